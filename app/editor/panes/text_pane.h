#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/document.h"

namespace tileproof::editor {

/// The level as its file would have it. What is typed becomes the level whenever it reads without fault.
class TextPane : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its text pane.")
    Q_PROPERTY(QString fault READ fault NOTIFY faultChanged)

public:
    explicit TextPane(Document& document);

    [[nodiscard]] Q_INVOKABLE QString text() const;
    /// Typing with no other edit between is one undo step.
    Q_INVOKABLE void type(const QString& text);
    [[nodiscard]] QString fault() const { return fault_; }

signals:
    /// The level has changed by other means, and `text` must be shown afresh.
    void outdated();
    void faultChanged();

private:
    Document& document_;
    QString fault_;
    bool isTyping_ = false;
    int stroke_ = Document::newStroke();
};

}  // namespace tileproof::editor

#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QPointer>

#include "app/editor/document/document.h"

namespace tileproof::editor {

/// Keeps a field or a text area in step with a place in the document (app/editor/document/typing.h).
class TypedText : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tileproof::editor::Document* document READ document WRITE setDocument NOTIFY outdated REQUIRED)
    Q_PROPERTY(QString place MEMBER place_ NOTIFY outdated REQUIRED)
    Q_PROPERTY(QString fault READ fault NOTIFY faultChanged)

public:
    [[nodiscard]] Document* document() const { return document_; }
    void setDocument(Document* document);

    [[nodiscard]] Q_INVOKABLE QString text() const;
    /// Typing with no other edit between is one undo step.
    Q_INVOKABLE void type(const QString& text);
    /// Ends that step.
    Q_INVOKABLE void finish();
    [[nodiscard]] QString fault() const { return document_ == nullptr ? QString() : document_->faultAt(place_); }

signals:
    /// `text` must be shown afresh.
    void outdated();
    void faultChanged();

private:
    QPointer<Document> document_;
    QString place_;
    bool isTyping_ = false;
    int stroke_ = Document::newStroke();
};

}  // namespace tileproof::editor

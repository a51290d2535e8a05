#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

namespace tileproof::editor {

/// What the editor's parts have to tell the user. They emit these signals, and the window shows them.
class Messages : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its messages.")

signals:
    /// Shown in a dialog.
    void failed(const QString& title, const QString& message);
    /// Shown for a moment on the status line.
    void noticed(const QString& message);
};

}  // namespace tileproof::editor

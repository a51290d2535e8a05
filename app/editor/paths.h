#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QUrl>

namespace tileproof::editor {

/// Help with the paths that the user types.
class Paths : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// From a folder or "~/", with the extension added unless it has one that can be written.
    /// The extension "/" makes it a folder.
    Q_INVOKABLE static QString resolve(const QUrl& folder, const QString& typed, const QString& extension);
    Q_INVOKABLE static QString withExtension(const QString& path, const QString& extension);
    Q_INVOKABLE static QString movedTo(const QString& path, const QUrl& folder);
    Q_INVOKABLE static bool exists(const QString& path);
};

}  // namespace tileproof::editor

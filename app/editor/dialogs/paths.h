#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

namespace tileproof::editor {

/// Whether two paths lead to one file, through symbolic links, hard links or `..`.
bool isSameFile(const QString& one, const QString& other);
/// An absolute path without `..` or linked folders. The file keeps its name, whose extension gives its format.
QString fullPathOf(const QString& path);

/// "Mind the gap!" gives "mind-the-gap", and no title "untitled".
QString fileNameFor(const QString& title);

/// Help with the paths that the user types.
class Paths : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// The path that typed text names. The text may be absolute, relative to `folder` or to "~", or a file URL.
    Q_INVOKABLE static QString resolve(const QString& folder, const QString& typed);
    /// The same, with `extension` added unless it has one that can be written. The extension "/" makes it a folder.
    /// Empty if the text gives the file no name.
    Q_INVOKABLE static QString resolveForWriting(const QString& folder, const QString& typed,
                                                 const QString& extension);
    Q_INVOKABLE static QString withExtension(const QString& path, const QString& extension);
    Q_INVOKABLE static QString movedTo(const QString& path, const QString& folder);
    Q_INVOKABLE static bool exists(const QString& path);
    Q_INVOKABLE static bool isFolder(const QString& path);
};

}  // namespace tileproof::editor

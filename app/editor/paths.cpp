#include "app/editor/paths.h"

#include <QDir>

#include "app/files/formats.h"

namespace tileproof::editor {

QString Paths::resolve(const QUrl& folder, const QString& typed, const QString& extension) {
    QString path = typed.trimmed();
    if (path.startsWith("~/")) path.replace(0, 1, QDir::homePath());
    path = QDir(folder.toLocalFile()).absoluteFilePath(path);
    return path.endsWith('/') || files::formatOf(path, files::Access::Write) ? path
                                                                             : withExtension(path, extension);
}

QString Paths::withExtension(const QString& path, const QString& extension) {
    const bool hasOne = files::formatOf(path, files::Access::Write).has_value();
    const QString base = hasOne ? path.left(path.lastIndexOf('.')) : path.chopped(path.endsWith('/') ? 1 : 0);
    return base + (extension == "/" ? "" : ".") + extension;
}

QString Paths::movedTo(const QString& path, const QUrl& folder) {
    return QDir(folder.toLocalFile()).filePath(QDir(path).dirName()) + (path.endsWith('/') ? "/" : "");
}

bool Paths::exists(const QString& path) {
    return QFileInfo::exists(path);
}

}  // namespace tileproof::editor

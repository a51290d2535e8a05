#include "app/editor/dialogs/paths.h"

#include <QDir>
#include <QUrl>
#include <filesystem>

#include <QRegularExpression>
#include "app/files/formats/formats.h"

namespace tileproof::editor {

bool isSameFile(const QString& one, const QString& other) {
    if (one == other) return true;
    std::error_code missing;
    const bool isSame = std::filesystem::equivalent(QFileInfo(one).filesystemFilePath(),
                                                    QFileInfo(other).filesystemFilePath(), missing);
    return missing ? fullPathOf(one) == fullPathOf(other) : isSame;
}

QString fileNameFor(const QString& title) {
    constexpr qsizetype kLongest = 60;
    static const QRegularExpression kBetweenWords(R"([^\p{L}\p{M}\p{N}]+)");
    const QString name =
        title.toLower().remove('\'').left(kLongest).split(kBetweenWords, Qt::SkipEmptyParts).join('-');
    return name.isEmpty() ? Paths::tr("untitled") : name;
}

QString fullPathOf(const QString& path) {
    const QFileInfo file(path);
    if (file.isDir()) return file.canonicalFilePath();
    // Qt's absolute paths drop "link/..", which leads elsewhere when the folder is a link.
    const QString folder = QFileInfo(file.path()).canonicalFilePath();
    return folder.isEmpty() ? file.absoluteFilePath() : QDir(folder).filePath(file.fileName());
}

QString Paths::resolve(const QString& folder, const QString& typed) {
    QString path = exists(QDir(folder).filePath(typed)) ? typed : typed.trimmed();
    if (path.startsWith("file://")) path = QUrl(path).toLocalFile();
    if (path == "~" || path.startsWith("~/")) path.replace(0, 1, QDir::homePath());
    return QDir(folder).absoluteFilePath(path);
}

QString Paths::resolveForWriting(const QString& folder, const QString& typed, const QString& extension) {
    if (typed.trimmed().isEmpty()) return {};
    QString path = resolve(folder, typed);
    if (path.endsWith('/') || files::formatOf(path, files::Access::Write)) return path;
    const bool hasName = typed.trimmed() != "~" && !path.endsWith("/.") && !path.endsWith("/..");
    return hasName || extension == "/" ? withExtension(path, extension) : QString();
}

QString Paths::withExtension(const QString& path, const QString& extension) {
    const bool hasOne = files::formatOf(path, files::Access::Write).has_value();
    const QString base = hasOne ? path.left(path.lastIndexOf('.')) : path.chopped(path.endsWith('/') ? 1 : 0);
    return base + (extension == "/" ? "" : ".") + extension;
}

QString Paths::movedTo(const QString& path, const QString& folder) {
    return QDir(folder).filePath(QDir(path).dirName()) + (path.endsWith('/') ? "/" : "");
}

bool Paths::exists(const QString& path) {
    return QFileInfo::exists(path);
}

bool Paths::isFolder(const QString& path) {
    return QFileInfo(path).isDir();
}

}  // namespace tileproof::editor

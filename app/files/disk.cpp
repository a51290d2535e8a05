#include "app/files/disk.h"

#include <fmt/format.h>
#include <zlib.h>

#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>
#include <QTextStream>
#include <array>
#include <memory>
#include <system_error>

namespace tileproof::files {

Result<QByteArray> readFile(const QString& path) {
    // zlib passes a file that is not gzipped straight through.
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(gzopen(QFile::encodeName(path).constData(), "rb"),
                                                          gzclose);
    const auto systemFailure = [] {
        return failure("cannot read the file: " + std::generic_category().message(errno));
    };
    if (!file) return systemFailure();

    QByteArray bytes;
    std::array<char, 1U << 16U> buffer{};
    for (int count = 0; (count = gzread(file.get(), buffer.data(), buffer.size())) > 0;) {
        bytes.append(buffer.data(), count);
        if (bytes.size() > kMaxFileBytes) {
            return failure(fmt::format("a file may be at most {} MB, once unzipped", kMaxFileBytes >> 20U));
        }
    }
    int code = Z_OK;
    gzerror(file.get(), &code);
    if (code == Z_ERRNO) return systemFailure();
    if (code != Z_OK) return failure("cannot unzip the file: it is damaged or cut short");
    return bytes;
}

Result<void> writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Before Qt 6.8.2, commit() alone can miss a full disk (QTBUG-132332).
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return {};
    return failure("cannot write the file: " + file.errorString().toStdString());
}

Result<void> writeFolder(const QString& path, const std::map<std::string, std::string>& files, bool mayReplace) {
    const auto writeInto = [&files](const QDir& folder) -> Result<void> {
        for (const auto& [name, bytes] : files) {
            const QString file = folder.filePath(QString::fromStdString(name));
            folder.mkpath(QFileInfo(file).path());
            if (auto written = writeFile(file, QByteArray::fromStdString(bytes)); !written) return written;
        }
        return {};
    };
    const QDir folder(QDir::cleanPath(QDir(path).absolutePath()));
    if (folder.exists()) {
        if (mayReplace || folder.isEmpty()) return writeInto(folder);
        return failure("the folder is not empty; choose another, or write over its files with --force");
    }
    const QTemporaryDir scratch(folder.path() + ".XXXXXX");
    if (!scratch.isValid()) return failure("cannot make the folder: " + scratch.errorString().toStdString());
    // The scratch folder is private, and one made inside it has the usual permissions.
    const QString draft = scratch.filePath("draft");
    if (auto written = writeInto(draft); !written) return written;
    if (!QDir().rename(draft, folder.path())) return failure("cannot make the folder: a file has its name");
    return {};
}

std::string decodeText(const QByteArray& bytes) {
    return QTextStream(bytes).readAll().toStdString();
}

}  // namespace tileproof::files

#include "app/files/disk/disk.h"

#include <fmt/format.h>
#include <zlib.h>

#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>
#include <array>
#include <csignal>
#include <memory>
#include <system_error>

namespace tileproof::files {
namespace {

struct Unzipped {
    QByteArray bytes;
    bool wasZipped = false;
};

gzFile openToRead(const QString& path) {
#ifdef _WIN32
    return gzopen_w(path.toStdWString().c_str(), "rb");
#else
    return gzopen(QFile::encodeName(path).constData(), "rb");
#endif
}

Result<Unzipped> readUnzipped(const QString& path) {
    // zlib passes a file that is not gzipped straight through.
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(openToRead(path), gzclose);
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
    return Unzipped{bytes, gzdirect(file.get()) == 0};
}

Result<QByteArray> gzip(QByteArray bytes) {
    constexpr int kGzipHeader = 16;
    z_stream stream{};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + kGzipHeader, MAX_MEM_LEVEL,
                 Z_DEFAULT_STRATEGY);
    QByteArray zipped(static_cast<qsizetype>(deflateBound(&stream, bytes.size())), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(zipped.data());
    stream.avail_out = static_cast<uInt>(zipped.size());
    const int code = deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    if (code != Z_STREAM_END) return failure("cannot zip the file");
    return zipped.left(static_cast<qsizetype>(stream.total_out));
}

}  // namespace

Result<QByteArray> readFile(const QString& path) {
    auto file = readUnzipped(path);
    if (!file) return std::unexpected(file.error());
    return std::move(file->bytes);
}

Result<void> writeFile(const QString& path, const QByteArray& bytes) {
#ifdef SIGXFSZ
    // So that a limit on the size of files is a failure to report, and does not end the program.
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
#endif
    const QFileInfo old(path);
    if (old.exists() && !old.isFile()) return failure("cannot write the file: a folder or device has its name");
    // QSaveFile follows a link by its text, which goes astray when `..` leads out of a linked folder.
    QSaveFile file(old.exists() ? old.canonicalFilePath() : path);
    // A write that is cut short gives no cause until the next one. With a buffer, commit() can even miss a full
    // disk (QTBUG-132332).
    bool isWell = file.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    for (QByteArrayView rest = bytes; isWell && !rest.empty();) {
        const qint64 count = file.write(rest.data(), rest.size());
        isWell = count > 0;
        if (isWell) rest = rest.sliced(count);
    }
    if (isWell && file.commit()) return {};
    return failure("cannot write the file: " + file.errorString().toStdString());
}

Result<void> changeFile(const QString& path, const std::function<Result<QByteArray>(const QByteArray&)>& change) {
    const auto old = readUnzipped(path);
    if (!old) return std::unexpected(old.error());
    auto bytes = change(old->bytes);
    if (bytes && *bytes == old->bytes) return {};
    if (bytes && bytes->size() > kMaxFileBytes)
        return failure(fmt::format("the file would grow past the limit of {} MB", kMaxFileBytes >> 20U));
    if (bytes && old->wasZipped) bytes = gzip(std::move(*bytes));
    if (!bytes) return std::unexpected(bytes.error());
    return writeFile(path, *bytes);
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

}  // namespace tileproof::files

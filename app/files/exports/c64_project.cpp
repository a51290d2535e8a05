#include "app/files/exports/c64_project.h"

#include <fmt/format.h>

#include <QCryptographicHash>
#include <QDir>
#include <QMap>

#include "app/files/disk/disk.h"

namespace tileproof::files {
namespace {

/// Its first line names the game. Each other has a source's hash as it was written, two spaces, and its path.
constexpr const char* kRecord = ".tileproof-export";

QByteArray hashOf(const QByteArray& bytes) {
    // A checkout or an editor may change the line endings, and that is no edit.
    return QCryptographicHash::hash(QByteArray(bytes).replace("\r\n", "\n"), QCryptographicHash::Sha256).toHex();
}

/// Works out what to write and what to move before it changes anything.
class Update {
public:
    Update(const QString& path, const c64::Program& program)
        : folder_(path), game_(QString::fromUtf8(program.runtime->game)), written_(program.generated()) {
        const QStringList lines = QString::fromUtf8(readFile(folder_.filePath(kRecord)).value_or("")).split('\n');
        oldGame_ = lines.front().trimmed();
        for (const QString& line : lines.mid(1))
            hashes_[line.section("  ", 1).trimmed()] = line.section(' ', 0, 0).toLatin1();

        const auto sources = program.sources();
        std::string record = game_.toStdString() + '\n';
        for (const auto& [name, bytes] : sources) {
            const QByteArray hash = hashOf(QByteArray::fromStdString(bytes));
            record += fmt::format("{}  {}\n", hash.toStdString(), name);
            planSource(QString::fromStdString(name), bytes, hash);
        }
        written_[kRecord] = record;
        for (const QString part : {"common/", "game/"}) {
            for (const QString& name : QDir(folder_.filePath(part)).entryList({"*.s", "*.inc"}, QDir::Files)) {
                if (!sources.contains((part + name).toStdString())) planOther(part + name);
            }
        }
    }

    [[nodiscard]] bool isOfAnExport() const { return !oldGame_.isEmpty(); }

    Result<std::vector<std::string>> apply() {
        for (const QString& name : setAside_) {
            QString aside = name + ".old";
            for (int number = 2; folder_.exists(aside); ++number) aside = name + ".old" + QString::number(number);
            if (!folder_.rename(name, aside)) return failure(fmt::format("cannot rename {}", name.toStdString()));
            remarks_.push_back(fmt::format("your {} is now {}", name.toStdString(), aside.toStdString()));
        }
        for (const QString& name : removed_) folder_.remove(name);
        if (const auto done = writeFolder(folder_.path(), written_, true); !done)
            return std::unexpected(done.error());
        return remarks_;
    }

private:
    [[nodiscard]] QByteArray hashOnDisk(const QString& name) const {
        return hashOf(readFile(folder_.filePath(name)).value_or(""));
    }

    /// Whether an edit of that file is still of use.
    [[nodiscard]] bool carriesOver(const QString& name) const {
        return isOfAnExport() && (oldGame_ == game_ || !name.startsWith("game/"));
    }

    void planSource(const QString& name, const std::string& bytes, const QByteArray& hash) {
        const bool isThere = folder_.exists(name);
        if (isThere && hashOnDisk(name) == hash) return;
        const bool isEdited = isThere && hashOnDisk(name) != hashes_.value(name);
        if (!isEdited || !carriesOver(name)) {
            if (isEdited) setAside_ << name;
            written_[name.toStdString()] = bytes;
        } else if (hash != hashes_.value(name)) {
            written_[name.toStdString() + ".new"] = bytes;
            remarks_.push_back(fmt::format("your {0} is kept, but this Tileproof has another; merge in {0}.new",
                                           name.toStdString()));
        }
    }

    /// `make` would build it too.
    void planOther(const QString& name) {
        if (hashOnDisk(name) == hashes_.value(name)) {
            removed_ << name;
        } else if (!carriesOver(name)) {
            setAside_ << name;
        }
    }

    QDir folder_;
    QString game_;
    QString oldGame_;
    QMap<QString, QByteArray> hashes_;
    std::map<std::string, std::string> written_;
    QStringList setAside_;
    QStringList removed_;
    std::vector<std::string> remarks_;
};

}  // namespace

Result<std::vector<std::string>> writeProject(const QString& path, const c64::Program& program, bool mayReplace) {
    Update update(path, program);
    if (!mayReplace && !update.isOfAnExport() && QDir(path).exists() && !QDir(path).isEmpty()) {
        return failure(
            "the folder is not empty, and has no record of an export; choose another, or add --force, "
            "which sets aside as .old the files that are in the way");
    }
    return update.apply();
}

}  // namespace tileproof::files

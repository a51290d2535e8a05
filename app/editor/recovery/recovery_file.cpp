#include "app/editor/recovery/recovery_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <algorithm>

#include "app/editor/settings/user_file.h"
#include "app/editor/support/text.h"
#include "app/files/disk/disk.h"

namespace tileproof::editor {
namespace {

/// A file that we may not remove gets a note beside it, which holds a hash of the drafts that were dismissed.
constexpr QLatin1String kDismissed(".dismissed");

QByteArray hashOf(std::span<const Draft> drafts) {
    return QCryptographicHash::hash(writeDrafts(drafts), QCryptographicHash::Sha256).toHex();
}

struct LockOwner {
    QString host;
    bool isThisComputer = false;
};

LockOwner ownerOfLock(const QString& path) {
    // The lines are a process, its name, the host's name and its id. QLockFile goes by the id, but does not give
    // it.
    const QList<QByteArray> lines = files::readFile(path + ".lock").value_or(QByteArray()).split('\n');
    const QString host = QString::fromUtf8(lines.value(2));
    const QByteArray id = lines.value(3);
    const bool hasIds = !id.isEmpty() && !QSysInfo::machineUniqueId().isEmpty();
    return {host, host == QSysInfo::machineHostName() && (!hasIds || id == QSysInfo::machineUniqueId())};
}

}  // namespace

std::unique_ptr<QLockFile> lockRecoveryFile(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    // Age says nothing: an editor may run for weeks.
    lock->setStaleLockTime(0);
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

QString RecoveryFile::dismiss(const Registry& games) const {
    if (!lock) {
        // If the note cannot be written, the drafts are only offered once more.
        std::ignore = files::writeFile(path + kDismissed, hashOf(drafts));
        return {};
    }
    const auto isReadable = [&](const Draft& draft) { return draft.isReadable(games); };
    if (!std::ranges::all_of(drafts, isReadable)) return setAside(path);
    QFile::remove(path);
    return {};
}

RecoveryFolder readRecoveryFolder(const QString& folder) {
    RecoveryFolder found;
    for (const QFileInfo& note : QDir(folder).entryInfoList({QString("*") + kDismissed}, QDir::Files)) {
        if (!QFileInfo::exists(note.filePath().chopped(kDismissed.size()))) QFile::remove(note.filePath());
    }
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        const QString path = file.filePath();
        auto lock = lockRecoveryFile(path);
        const LockOwner owner = lock ? LockOwner() : ownerOfLock(path);
        if (owner.isThisComputer || !QFileInfo::exists(path)) continue;
        if (auto drafts = readDrafts(path); !drafts) {
            found.remarks << toQt(files::describe(path, drafts.error()));
        } else if (drafts->empty()) {
            found.remarks << (lock ? setAside(path) : QObject::tr("%1 is damaged, and is locked.").arg(path));
        } else if (lock || files::readFile(path + kDismissed).value_or(QByteArray()) != hashOf(*drafts)) {
            found.files.push_back({path, std::move(*drafts), std::move(lock), owner.host});
        }
    }
    return found;
}

}  // namespace tileproof::editor

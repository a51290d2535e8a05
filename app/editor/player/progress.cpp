#include "app/editor/player/progress.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

#include "app/editor/kept_file.h"
#include "app/editor/places.h"
#include "app/editor/text.h"
#include "app/files/disk.h"
#include "app/files/loading.h"

namespace tileproof::editor {
namespace {

constexpr int kFormat = 1;

QString pathOfFile() {
    return userDataPath("progress.json");
}

QString unsaved(const Diagnostic& fault) {
    return QObject::tr("Progress cannot be saved. %1").arg(toQt(files::describe(pathOfFile(), fault)));
}

}  // namespace

QString Progress::load() {
    const auto remark = mergeFile();
    return remark ? *remark : unsaved(remark.error());
}

Result<QString> Progress::mergeFile() {
    const QString path = pathOfFile();
    if (!QFileInfo::exists(path)) return {};
    const auto root = readKeptJson(path, kFormat);
    if (!root) return std::unexpected(root.error());
    if (!root->value("levels").isObject()) return setAside(path);
    const QJsonObject levels = root->value("levels").toObject();
    for (auto level = levels.begin(); level != levels.end(); ++level) {
        const QJsonObject fields = level->toObject();
        merge(level.key(), {fields["pack"].toString(), fields["name"].toString(), fields["won"].toBool(),
                            fields["defeaters"].toVariant().toStringList()});
    }
    return {};
}

QString Progress::save() {
    QLockFile lock(pathOfFile() + ".lock");
    // Without the lock, saving is still better than not.
    lock.tryLock(2000);
    const auto remark = mergeFile();
    if (!remark) return unsaved(remark.error());
    QJsonObject levels;
    for (auto record = records_.cbegin(); record != records_.cend(); ++record) {
        levels[record.key()] = QJsonObject{{"pack", record->pack},
                                           {"name", record->name},
                                           {"won", record->isWon},
                                           {"defeaters", QJsonArray::fromStringList(record->defeaters)}};
    }
    const auto written =
        files::writeFile(pathOfFile(), QJsonDocument({{"format", kFormat}, {"levels", levels}}).toJson());
    return written ? *remark : unsaved(written.error());
}

void Progress::merge(const QString& fingerprint, const Record& record) {
    const auto known = records_.find(fingerprint);
    if (known == records_.end()) {
        records_.insert(fingerprint, record);
        return;
    }
    known->isWon = known->isWon || record.isWon;
    known->defeaters << record.defeaters;
    known->defeaters.removeDuplicates();
}

}  // namespace tileproof::editor

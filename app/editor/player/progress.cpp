#include "app/editor/player/progress.h"

#include <QFileInfo>
#include <QLockFile>
#include <nlohmann/json.hpp>

#include "app/editor/settings/places.h"
#include "app/editor/settings/user_file.h"
#include "app/editor/support/text.h"
#include "app/files/disk/disk.h"
#include "app/files/loading.h"

namespace tileproof::editor {
namespace {

using Json = nlohmann::json;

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
    const auto root = readUserJson(path, kFormat);
    if (!root) return std::unexpected(root.error());
    const Json& levels = memberOf(*root, "levels");
    if (!levels.is_object()) return setAside(path);
    for (auto level = levels.begin(); level != levels.end(); ++level) {
        Record record{.pack = stringOf(memberOf(*level, "pack")),
                      .name = stringOf(memberOf(*level, "name")),
                      .isWon = memberOf(*level, "won") == true,
                      .isFirstCopyOnly = memberOf(*level, "firstCopyOnly") == true};
        for (const Json& defeater : memberOf(*level, "defeaters")) record.defeaters << stringOf(defeater);
        merge(QString::fromStdString(level.key()), record);
    }
    return {};
}

QString Progress::save() {
    QLockFile lock(pathOfFile() + ".lock");
    // Without the lock, saving is still better than not.
    lock.tryLock(2000);
    const auto remark = mergeFile();
    if (!remark) return unsaved(remark.error());
    Json levels = Json::object();
    for (const auto& [key, record] : std::as_const(records_).asKeyValueRange()) {
        Json& fields = levels[key.toStdString()];
        fields = {{"pack", record.pack.toStdString()},
                  {"name", record.name.toStdString()},
                  {"won", record.isWon},
                  {"defeaters", Json::array()}};
        for (const QString& defeater : record.defeaters) fields["defeaters"].push_back(defeater.toStdString());
        if (record.isFirstCopyOnly) fields["firstCopyOnly"] = true;
    }
    const auto written =
        files::writeFile(pathOfFile(), bytesOfUserJson({{"format", kFormat}, {"levels", std::move(levels)}}));
    return written ? *remark : unsaved(written.error());
}

void Progress::merge(const QString& key, const Record& record) {
    const auto known = records_.find(key);
    if (known == records_.end()) {
        records_.insert(key, record);
        return;
    }
    known->isWon = known->isWon || record.isWon;
    known->isFirstCopyOnly = known->isFirstCopyOnly || record.isFirstCopyOnly;
    known->defeaters << record.defeaters;
    known->defeaters.removeDuplicates();
}

}  // namespace tileproof::editor

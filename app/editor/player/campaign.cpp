#include "app/editor/player/campaign.h"

#include <QDir>
#include <QSet>

#include "app/editor/play/fingerprint.h"
#include "app/editor/support/text.h"
#include "app/files/disk/disk.h"
#include "app/files/disk/encoding.h"
#include "app/files/formats/json/pack.h"
#include "app/files/loading.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/games/puzzlescript/game.h"

namespace tileproof::editor {
namespace {

Result<Level> playable(files::Entry& entry) {
    if (!entry.level) return failure(files::describe(entry.file, entry.level.error()));
    if (const auto objection = objectToPlaying(*entry.level))
        return failure(files::describe(entry.file, {entry.where, *objection}));
    return std::move(entry.level);
}

QString nameOf(const files::Entry& entry) {
    QString title = entry.level ? toQt(entry.level->property(key::kTitle)) : QString();
    if (!title.isEmpty()) return title;
    if (entry.pack.isEmpty() && !entry.packTitle.isEmpty()) return Campaign::tr("Level %1").arg(entry.number);
    const QString file = QFileInfo(entry.file).completeBaseName();
    return entry.number == 1 ? file : QString("%1 %2").arg(file, QString::number(entry.number));
}

QStringList traitsOf(const GameSpec& spec) {
    QStringList traits;
    if (spec.steering == Steering::Orders) traits << "orders";
    if (spec.hasMenus()) traits << (spec.steering == Steering::LiveMenus ? "live" : "turns");
    if (!spec.tools.empty()) traits << "tools";
    if (spec.needsItsFile) traits << "action";
    return traits;
}

}  // namespace

Campaign::Campaign(const QString& path, const Registry& games) {
    readLevels(path, games);
    readCompanions(path);
    notice_ = after(-1) < 0 ? toQt(items_.front().level.error().message) : progress_.load();
    separateCopies();
    adoptRevisedLevels();
    updateLists();
}

void Campaign::readLevels(const QString& path, const Registry& games) {
    std::vector<files::Entry> entries = files::load(path, games);
    title_ = toQt(files::titleOf(entries, path));
    QStringList authors;
    for (files::Entry& entry : entries) {
        const QString section = entry.section.isEmpty() ? tr("Levels") : entry.section;
        if (sections_.empty() || sections_.back().name != section)
            sections_.push_back({section, static_cast<int>(items_.size())});
        ++sections_.back().count;
        Item item{.level = failure({}), .name = nameOf(entry), .section = static_cast<int>(sections_.size()) - 1};
        const bool isAlone = entry.number == 1 && (&entry == &entries.back() || (&entry)[1].number == 1);
        item.hasOwnName = isAlone || (entry.level && !entry.level->property(key::kTitle).empty());
        item.level = playable(entry);
        if (item.level) {
            item.key = fingerprintOf(*item.level);
            traits_ << traitsOf(item.level->game().spec());
            const Game& game = item.level->game();
            authors << toQt(item.level->property(key::kAuthor));
            if (game.spec().needsItsFile) authors << toQt(puzzlescript::settingOf(game, "author"));
        }
        items_.push_back(std::move(item));
    }
    traits_.removeDuplicates();
    authors.removeDuplicates();
    authors.removeAll(QString());
    about_ = authors.isEmpty() ? title_ : tr("%1\n\nLevels by %2.").arg(title_, authors.join(", "));
}

void Campaign::readCompanions(const QString& path) {
    const QDir folder = QFileInfo(path).isDir() ? QDir(path) : QFileInfo(path).dir();
    // These filters match in any letter case.
    for (const QFileInfo& file : folder.entryInfoList({"About.txt"}, QDir::Files)) {
        if (const auto bytes = files::readFile(file.filePath()))
            about_ = toQt(files::decodeText(*bytes)).remove('\r').trimmed();
    }
    if (const auto pack = files::readPackOutline(path); pack && !(pack->about + pack->author).isEmpty()) {
        if (!pack->about.isEmpty() || folder.entryList({"About.txt"}, QDir::Files).isEmpty())
            about_ = (title_ + "\n\n" + pack->about).trimmed();
        if (!pack->author.isEmpty()) about_ += tr("\n\nBy %1.").arg(pack->author);
    }
    for (const QFileInfo& file : folder.entryInfoList({"Intro.png"}, QDir::Files))
        picture_ = QUrl::fromLocalFile(file.absoluteFilePath());
}

void Campaign::separateCopies() {
    QHash<QString, QList<Item*>> copiesOf;
    for (Item& item : items_) {
        if (item.level) copiesOf[item.key] << &item;
    }
    for (const auto& [fingerprint, copies] : copiesOf.asKeyValueRange()) {
        if (copies.size() == 1) continue;
        copies.front()->isFirstOfCopies = true;
        for (int copy = 1; copy < copies.size(); ++copy) copies[copy]->key += "-" + QString::number(copy + 1);
        // A record that was made without telling the copies apart counts for them all.
        Progress::Record record = progress_.records().value(fingerprint);
        if (!progress_.records().contains(fingerprint) || record.isFirstCopyOnly) continue;
        for (const Item* const copy : std::as_const(copies)) progress_.merge(copy->key, record);
        record.isFirstCopyOnly = true;
        progress_.merge(fingerprint, record);
    }
}

void Campaign::adoptRevisedLevels() {
    QSet<QString> present;
    QHash<QString, int> namesakes;
    for (const Item& item : items_) {
        present << item.key;
        ++namesakes[item.name];
    }
    QMultiHash<QString, Progress::Record> unclaimed;
    for (const auto& [key, record] : progress_.records().asKeyValueRange()) {
        if (record.pack == title_ && !present.contains(key)) unclaimed.insert(record.name, record);
    }
    for (const Item& item : items_) {
        // A name that is shared, or is only a number, may now be another level's.
        if (!item.level || !item.hasOwnName || namesakes[item.name] > 1) continue;
        for (const Progress::Record& record : unclaimed.values(item.name)) progress_.merge(item.key, record);
    }
}

bool Campaign::isWon(int index) const {
    return progress_.records().value(items_[index].key).isWon;
}

void Campaign::updateLists() {
    std::vector<Section> counted = sections_;
    std::vector<Row> rows;
    for (int index = 0; index < std::ssize(items_); ++index) {
        const Item& item = items_[index];
        rows.push_back({.title = item.name,
                        .section = item.section,
                        .defeaters = progress_.records().value(item.key).defeaters.join(", "),
                        .fault = item.level ? QString() : toQt(item.level.error().message),
                        .isOpen = level(index) != nullptr,
                        .isWon = isWon(index)});
        if (rows.back().isWon) ++counted[item.section].won;
    }
    if (after(-1) < 0) counted.clear();
    levelList_.setRows(std::move(rows));
    sectionList_.setRows(std::move(counted));
}

int Campaign::after(int index) const {
    for (++index; index < std::ssize(items_); ++index) {
        if (items_[index].level) return index;
    }
    return -1;
}

const Level* Campaign::level(int index) const {
    if (index < 0 || index >= std::ssize(items_) || !items_[index].level) return nullptr;
    const Item& item = items_[index];
    int before = index - 1;
    // A faulty level bars nobody's way.
    while (before >= 0 && !items_[before].level) --before;
    const bool isOpen =
        before < sections_[item.section].first || isWon(before) || progress_.records().contains(item.key);
    return isOpen ? &*item.level : nullptr;
}

void Campaign::noteProgress(int index, bool hasWon, const QStringList& defeaters) {
    const Item& item = items_[index];
    progress_.merge(item.key, {title_, item.name, hasWon, defeaters, item.isFirstOfCopies});
}

void Campaign::win(int index, const QString& defeater) {
    const QString name = defeater.simplified();
    noteProgress(index, true, name.isEmpty() ? QStringList() : QStringList{name});
    // With a record of its own, the next level stays open wherever it is moved to.
    if (const int next = after(index); next >= 0) noteProgress(next, false, {});
    notice_ = progress_.save();
    updateLists();
    emit changed();
}

}  // namespace tileproof::editor

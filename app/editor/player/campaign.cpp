#include "app/editor/player/campaign.h"

#include <QDir>
#include <QSet>

#include "app/editor/play/fingerprint.h"
#include "app/editor/text.h"
#include "app/files/disk.h"
#include "app/files/encoding.h"
#include "app/files/loading.h"
#include "core/game/replay.h"
#include "core/text/properties.h"
#include "core/text/stray_bytes.h"

namespace tileproof::editor {
namespace {

Result<Level> playable(files::Entry& entry) {
    if (!entry.level) return failure(files::describe(entry.file, entry.level.error()));
    if (const auto objection = objectToPlaying(*entry.level))
        return failure(files::describe(entry.file, {entry.where, *objection}));
    return std::move(entry.level);
}

QString nameOf(const files::Entry& entry) {
    QString title = entry.level ? toQt(withStrayBytesMarked(entry.level->property(key::kTitle))) : QString();
    if (!title.isEmpty()) return title;
    const QString file = QFileInfo(entry.file).completeBaseName();
    return entry.number == 1 ? file : QString("%1 %2").arg(file, QString::number(entry.number));
}

QStringList traitsOf(const GameSpec& spec) {
    QStringList traits;
    if (spec.givesOrders) traits << "orders";
    if (spec.hasMenus) traits << (spec.isLive ? "live" : "turns");
    if (!spec.tools.empty()) traits << "tools";
    return traits;
}

}  // namespace

Campaign::Campaign(const QString& path) {
    readLevels(path);
    readCompanions(path);
    notice_ = after(-1) < 0 ? row(0)["fault"].toString() : progress_.load();
    adoptRevisedLevels();
}

void Campaign::readLevels(const QString& path) {
    std::vector<files::Entry> entries = files::load(path);
    title_ = toQt(files::titleOf(entries, path));
    QStringList authors;
    for (files::Entry& entry : entries) {
        const QString section = entry.section.isEmpty() ? tr("Levels") : entry.section;
        if (sections_.empty() || sections_.back().name != section)
            sections_.push_back({section, static_cast<int>(items_.size())});
        ++sections_.back().count;
        Item item{.level = failure({}), .name = nameOf(entry), .section = static_cast<int>(sections_.size()) - 1};
        item.level = playable(entry);
        if (item.level) {
            item.fingerprint = fingerprintOf(*item.level);
            traits_ << traitsOf(item.level->game().spec());
            authors << toQt(item.level->property(key::kAuthor));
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
            about_ = toQt(withStrayBytesMarked(files::decodeText(*bytes))).remove('\r').trimmed();
    }
    for (const QFileInfo& file : folder.entryInfoList({"Intro.png"}, QDir::Files))
        picture_ = QUrl::fromLocalFile(file.absoluteFilePath());
}

void Campaign::adoptRevisedLevels() {
    QSet<QString> present;
    for (const Item& item : items_) present << item.fingerprint;
    QMultiHash<QString, Progress::Record> orphans;
    for (auto record = progress_.records().begin(); record != progress_.records().end(); ++record) {
        if (record->pack == title_ && !present.contains(record.key())) orphans.insert(record->name, *record);
    }
    for (const Item& item : items_) {
        if (!item.level) continue;
        for (const Progress::Record& record : orphans.values(item.name)) progress_.merge(item.fingerprint, record);
    }
}

bool Campaign::isWon(int index) const {
    return progress_.records().value(items_[index].fingerprint).isWon;
}

QVariantList Campaign::sections() const {
    QVariantList list;
    if (after(-1) < 0) return list;
    for (const auto& [name, first, count] : sections_) {
        int won = 0;
        for (int index = first; index < first + count; ++index) won += isWon(index) ? 1 : 0;
        list << QVariantMap{{"name", name}, {"first", first}, {"count", count}, {"won", won}};
    }
    return list;
}

QVariantMap Campaign::row(int index) const {
    index = std::clamp(index, 0, static_cast<int>(items_.size()) - 1);
    const Item& item = items_[index];
    return {{"title", item.name},
            {"section", item.section},
            {"defeaters", progress_.records().value(item.fingerprint).defeaters.join(", ")},
            {"fault", item.level ? QString() : toQt(item.level.error().message)},
            {"open", level(index) != nullptr},
            {"won", isWon(index)}};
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
        before < sections_[item.section].first || isWon(before) || progress_.records().contains(item.fingerprint);
    return isOpen ? &*item.level : nullptr;
}

void Campaign::win(int index, const QString& defeater) {
    const QString name = defeater.simplified();
    progress_.merge(items_[index].fingerprint,
                    {title_, items_[index].name, true, name.isEmpty() ? QStringList() : QStringList{name}});
    // With a record of its own, the next level stays open wherever it is moved to.
    if (const int next = after(index); next >= 0)
        progress_.merge(items_[next].fingerprint, {title_, items_[next].name});
    notice_ = progress_.save();
    emit changed();
}

}  // namespace tileproof::editor

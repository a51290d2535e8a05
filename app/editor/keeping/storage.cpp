#include "app/editor/keeping/storage.h"

#include <QDir>

#include "app/editor/text.h"
#include "app/files/pack.h"
#include "app/files/saving.h"
#include "core/games/game_table.h"
#include "core/text/level_text.h"
#include "core/text/properties.h"
#include "core/text/stray_bytes.h"

namespace tileproof::editor {
namespace {

bool isNative(const QString& path) {
    return files::formatOf(path, files::Access::Write).value_or(nullptr) == &files::nativeFormat();
}

bool isReadable(const files::Entry& entry) {
    return entry.level.has_value();
}

QString faultOf(const files::Entry& entry) {
    return entry.level ? QString() : toQt(files::describe(entry.file, entry.level.error()));
}

bool isSame(const std::optional<files::Entry>& one, const files::Entry& other) {
    return one && one->number == other.number && OpenPack::absolute(one->file) == OpenPack::absolute(other.file);
}

}  // namespace

Storage::Storage(Document& document, Preferences& preferences)
    : document_(document), preferences_(preferences), tabs_{{document.sheet()}} {
    connect(this, &Storage::changed, this, &Storage::tabsChanged);
    connect(&document, &Document::modifiedChanged, this, &Storage::tabsChanged);
    // A level without a file goes by its title.
    connect(&document, &Document::levelChanged, this, [this] {
        if (entry() == nullptr && std::exchange(shownName_, name()) != name()) emit changed();
    });
}

const files::Entry* Storage::entry() const {
    const std::optional<files::Entry>& origin = tab().origin;
    return origin ? &*origin : nullptr;
}

QString Storage::nameOf(const Tab& tab) {
    if (!tab.origin) {
        const QString title = toQt(tab.sheet->level.property(key::kTitle));
        return title.isEmpty() ? tr("Untitled") : title;
    }
    const QString file = QFileInfo(tab.origin->file).fileName();
    return tab.packIndex < 0 || isNative(file) ? file : tr("%1, level %2").arg(file).arg(tab.origin->number);
}

QString Storage::suggestedPath() const {
    QString base = entry() == nullptr ? tr("untitled") : QFileInfo(entry()->file).completeBaseName();
    if (levelNumber() > 0 && !isNative(entry()->file)) base += "-" + QString::number(entry()->number);
    return QDir(folder().toLocalFile()).filePath(base + ".level");
}

QUrl Storage::folder() const {
    return QUrl::fromLocalFile(entry() == nullptr ? QDir::currentPath() : QFileInfo(entry()->file).absolutePath());
}

bool Storage::savesInPlace() const {
    return entry() != nullptr && files::savesInPlace(*entry());
}

QVariantList Storage::tabs() const {
    QVariantList list;
    for (const Tab& open : tabs_)
        list << QVariantMap{{"name", nameOf(open)}, {"modified", !open.sheet->history.isClean()}};
    return list;
}

void Storage::setCurrentTab(int index) {
    current_ = std::clamp(index, 0, static_cast<int>(tabs_.size()) - 1);
    isAtStart_ = false;
    hasLevels_ = true;
    document_.show(tab().sheet);
    emit changed();
}

void Storage::closeTab() {
    const bool isLast = tabs_.size() == 1;
    if (isLast) tabs_.push_back(untitled(newLevel(*allGames().front(), {9, 7}, true)));
    tabs_.erase(tabs_.begin() + current_);
    setCurrentTab(current_);
    isAtStart_ = isLast;
    hasLevels_ = !isLast;
    emit changed();
}

void Storage::adopt(Tab opened, bool mayReplace) {
    const QUndoStack& history = tab().sheet->history;
    if (history.count() == 0 && history.isClean() && (mayReplace || entry() == nullptr)) {
        tabs_[current_] = std::move(opened);
    } else {
        current_ = static_cast<int>(tabs_.size());
        tabs_.push_back(std::move(opened));
    }
    linkTabsToPack();
    setCurrentTab(current_);
}

void Storage::linkTabsToPack() {
    for (Tab& open : tabs_) open.packIndex = open.origin ? pack_.indexOf(*open.origin) : -1;
}

std::vector<Storage::Tab>::iterator Storage::tabOf(const files::Entry& entry) {
    return std::ranges::find_if(tabs_, [&](const Tab& open) { return isSame(open.origin, entry); });
}

void Storage::create(const QString& game, int width, int height, bool withGround) {
    adopt(untitled(newLevel(*findGame(game.toStdString()), {width, height}, withGround)), false);
}

void Storage::openText(const QString& text) {
    if (auto level = readLevelText(text.toStdString())) adopt(untitled(std::move(*level)), false);
}

void Storage::openUnsaved(Level level, const files::Entry* origin) {
    const auto open = origin == nullptr ? tabs_.end() : tabOf(*origin);
    if (origin != nullptr && (open == tabs_.end() || open->sheet->history.isClean())) {
        show(*origin, files::FileStamp(origin->file), false);
        document_.edit(std::move(level), tr("Recover"));
        return;
    }
    adopt(untitled(std::move(level)), false);
    tab().sheet->history.resetClean();
}

bool Storage::openPath(const QString& path) {
    const files::FileStamp stamp(path);
    std::vector<files::Entry> entries = files::load(path);
    const auto readable = std::ranges::find_if(entries, isReadable);
    const auto unreadable = std::ranges::find_if_not(entries, isReadable);
    const QString fault = unreadable == entries.end() ? QString() : faultOf(*unreadable);
    if (readable == entries.end()) {
        emit failed(tr("The file could not be opened"), fault);
        return false;
    }
    preferences_.noteRecent(path);
    if (entries.size() == 1 && readable->pack.isEmpty()) {
        show(*readable, stamp, false);
        return true;
    }
    const auto index = readable - entries.begin();
    pack_ = {path, std::move(entries)};
    const files::Entry& first = pack_.entries()[index];
    linkTabsToPack();
    emit packOpened();
    show(first, pack_.stampOf(first.file), false);
    if (!fault.isEmpty()) emit failed(tr("Some levels could not be read"), fault);
    return true;
}

void Storage::show(const files::Entry& entry, const files::FileStamp& stamp, bool mayReplace) {
    if (!entry.level) {
        emit failed(tr("The level could not be read"), faultOf(entry));
        return;
    }
    const auto tabFor = [&] { return Tab{std::make_shared<Sheet>(*entry.level), entry, stamp}; };
    if (const auto open = tabOf(entry); open != tabs_.end()) {
        // The file may have been changed by something else.
        if (open->sheet->history.isClean() && open->sheet->level != *entry.level) *open = tabFor();
        linkTabsToPack();
        setCurrentTab(static_cast<int>(open - tabs_.begin()));
        return;
    }
    adopt(tabFor(), mayReplace);
    if (hasStrayBytes(writeLevelText(document_.level())))
        emit noticed(tr("Some text is not UTF-8, and shows as boxes. Saving keeps it."));
}

bool Storage::save() {
    return savesInPlace() && !refusesFaultyText() &&
           noteSaved(entry()->file, files::saveInPlace(*entry(), document_.level()));
}

bool Storage::saveAs(const QString& path) {
    return !refusesFaultyText() && noteSaved(path, files::saveAs(path, document_.level(), entry()));
}

bool Storage::refusesFaultyText() {
    if (document_.faultyTexts().isEmpty()) return false;
    const QString place = document_.faultyTexts().firstKey();
    emit failed(tr("The level was not saved"),
                tr("What you typed for its %1 has a fault. Mend it, or undo the typing.\n\n%2")
                    .arg(nameOfPlace(document_.level(), place), document_.faultAt(place)));
    return true;
}

bool Storage::noteSaved(const QString& path, const Result<files::Entry>& saved) {
    if (!saved) {
        emit failed(tr("The level was not saved"), toQt(files::describe(path, saved.error())));
        return false;
    }
    document_.edit(*saved->level, tr("Fit the file's format"));
    for (const Tab& other : tabs_) {
        // Another tab's level is no longer in that file.
        if (isSame(other.origin, *saved) && other.sheet->level != document_.level())
            other.sheet->history.resetClean();
    }
    tabs_[current_].origin = *saved;
    tabs_[current_].stamp = files::FileStamp(saved->file);
    pack_.noteSaved(*saved);
    linkTabsToPack();
    tab().sheet->history.setClean();
    preferences_.noteRecent(saved->file);
    emit changed();
    emit noticed(tr("Saved %1").arg(name()));
    return true;
}

std::vector<Storage::Unsaved> Storage::unsaved() const {
    std::vector<Unsaved> all;
    for (const Tab& open : tabs_) {
        if (!open.sheet->history.isClean())
            all.push_back({open.sheet.get(), open.origin ? &*open.origin : nullptr});
    }
    return all;
}

bool Storage::isStale() const {
    return entry() != nullptr && files::FileStamp(entry()->file) != tab().stamp;
}

void Storage::rebase(const files::Entry* now, const files::FileStamp& stamp) {
    Tab& open = tabs_[current_];
    open.stamp = stamp;
    const bool isUnchanged = now != nullptr && *now->level == *entry()->level;
    if (now != nullptr) open.origin = *now;
    if (now != nullptr && *now->level == open.sheet->level && open.sheet->faultyTexts.isEmpty()) {
        open.sheet->history.setClean();
    } else if (!isUnchanged) {
        open.sheet->history.resetClean();
    }
    if (levelNumber() > 0 && pack_.stampOf(entry()->file) != stamp) reloadPack();
    linkTabsToPack();
    emit changed();
}

void Storage::refreshPack() {
    if (pack_.isStale()) reloadPack();
}

void Storage::reloadPack() {
    pack_ = {pack_.path(), files::load(pack_.path())};
    linkTabsToPack();
    emit changed();
}

QString Storage::packTitle() const {
    return levelCount() == 0 ? QString() : toQt(files::titleOf(pack_.entries(), pack_.path()));
}

const Level* Storage::packLevel(int index) const {
    if (index < 0 || index >= levelCount()) return nullptr;
    if (const auto open = std::ranges::find(tabs_, index, &Tab::packIndex); open != tabs_.end())
        return &open->sheet->level;
    return packEntry(index).level ? &*packEntry(index).level : nullptr;
}

std::vector<Level> Storage::levels() const {
    std::vector<Level> all;
    for (int index = 0; index < levelCount(); ++index) {
        if (const Level* const level = packLevel(index)) all.push_back(*level);
    }
    return all;
}

void Storage::showLevel(int index) {
    if (index < 0 || index >= levelCount()) return;
    // Leafing through a pack does not pile up tabs.
    show(packEntry(index), pack_.stampOf(packEntry(index).file), levelNumber() > 0);
}

void Storage::browse(int step) {
    int index = tab().packIndex + step;
    while (index >= 0 && index < levelCount() && !isReadable(packEntry(index))) index += step;
    showLevel(index);
}

void Storage::reorder(int step) {
    if (!canReorder()) return;
    if (const auto moved = files::moveInPack(pack_.path(), tab().packIndex, step); !moved) {
        emit failed(tr("The pack was not changed"), toQt(files::describe(pack_.path(), moved.error())));
        return;
    }
    reloadPack();
}

std::string Storage::title() const {
    return levelNumber() > 0 ? packTitle().toStdString() : QFileInfo(name()).baseName().toStdString();
}

bool Storage::isSource(const QString& path) const {
    return files::isSourceOf(pack_.entries(), path) || std::ranges::any_of(tabs_, [&](const Tab& open) {
               return open.origin && files::isSourceOf({*open.origin}, path);
           });
}

bool Storage::isSavedAt(const QString& path) const {
    return savesInPlace() && isNative(path) && QFileInfo(path) == QFileInfo(entry()->file);
}

}  // namespace tileproof::editor

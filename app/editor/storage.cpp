#include "app/editor/storage.h"

#include <QDir>

#include "app/editor/text.h"
#include "app/files/disk.h"
#include "app/files/pack.h"
#include "app/files/saving.h"
#include "core/games/game_table.h"
#include "core/text/level_text.h"
#include "core/text/properties.h"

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
    return one && one->number == other.number &&
           QFileInfo(one->file).absoluteFilePath() == QFileInfo(other.file).absoluteFilePath();
}

}  // namespace

Level newLevel(const Game& game, Size size, bool withGround) {
    Level level(game, size);
    if (withGround) game.layGround(level);
    return level;
}

Storage::Storage(Document& document, Preferences& preferences)
    : document_(document), preferences_(preferences), tabs_{{document.sheet()}} {
    connect(this, &Storage::changed, this, &Storage::tabsChanged);
    connect(&document, &Document::modifiedChanged, this, &Storage::tabsChanged);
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
    if (levelNumber() > 0 && !savesInPlace()) base += "-" + QString::number(entry()->number);
    return QDir(folder().toLocalFile()).filePath(base + ".level");
}

QUrl Storage::folder() const {
    return QUrl::fromLocalFile(entry() == nullptr ? QDir::currentPath() : QFileInfo(entry()->file).absolutePath());
}

bool Storage::savesInPlace() const {
    return entry() != nullptr && isNative(entry()->file);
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
    document_.show(tab().sheet);
    emit changed();
}

void Storage::closeTab() {
    const bool isLast = tabs_.size() == 1;
    if (isLast) tabs_.push_back({std::make_shared<Sheet>(newLevel(*allGames().front(), {9, 7}, true))});
    tabs_.erase(tabs_.begin() + current_);
    setCurrentTab(current_);
    isAtStart_ = isLast;
    emit changed();
}

void Storage::adopt(Level level, std::optional<files::Entry> origin, bool mayReplace) {
    Tab opened{std::make_shared<Sheet>(std::move(level)), std::move(origin)};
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
    for (Tab& open : tabs_) {
        const auto found =
            std::ranges::find_if(pack_, [&](const files::Entry& listed) { return isSame(open.origin, listed); });
        open.packIndex = found == pack_.end() ? -1 : static_cast<int>(found - pack_.begin());
    }
}

void Storage::create(const QString& game, int width, int height, bool withGround) {
    adopt(newLevel(*findGame(game.toStdString()), {width, height}, withGround), {}, false);
}

void Storage::openText(const QString& text) {
    if (auto level = readLevelText(text.toStdString())) adopt(std::move(*level), {}, false);
}

void Storage::openUnsaved(Level level) {
    adopt(std::move(level), {}, false);
    tab().sheet->history.resetClean();
}

bool Storage::openPath(const QString& path) {
    const std::vector<files::Entry> entries = files::load(path);
    const auto readable = std::ranges::find_if(entries, isReadable);
    const auto unreadable = std::ranges::find_if_not(entries, isReadable);
    if (readable == entries.end()) {
        emit failed(tr("The file could not be opened"), faultOf(*unreadable));
        return false;
    }
    preferences_.noteRecent(path);
    if (entries.size() > 1 || !readable->pack.isEmpty()) {
        pack_ = entries;
        packPath_ = path;
        for (Tab& open : tabs_) open.packIndex = -1;
        emit packOpened();
    }
    show(*readable);
    if (unreadable != entries.end()) emit failed(tr("Some levels could not be read"), faultOf(*unreadable));
    return true;
}

void Storage::show(const files::Entry& entry) {
    if (!entry.level) {
        emit failed(tr("The level could not be read"), faultOf(entry));
        return;
    }
    const auto open = std::ranges::find_if(tabs_, [&](const Tab& other) { return isSame(other.origin, entry); });
    if (open != tabs_.end()) {
        // The file may have been changed by something else.
        if (open->sheet->history.isClean() && open->sheet->level != *entry.level)
            *open = {std::make_shared<Sheet>(*entry.level), entry};
        linkTabsToPack();
        setCurrentTab(static_cast<int>(open - tabs_.begin()));
        return;
    }
    // Leafing through a pack does not pile up tabs.
    adopt(*entry.level, entry, levelNumber() > 0 && std::ranges::any_of(pack_, [&](const files::Entry& listed) {
                                   return &listed == &entry;
                               }));
    if (toQt(writeLevelText(document_.level())).contains(QChar::ReplacementCharacter)) {
        emit failed(tr("Some text is not UTF-8"),
                    tr("%1 has characters in another encoding, shown as %2. Saving an edit writes them that way.")
                        .arg(name(), QString(QChar::ReplacementCharacter)));
    }
}

bool Storage::save() {
    return savesInPlace() && saveAs(entry()->file);
}

bool Storage::saveAs(const QString& path) {
    const QString title = tr("The level was not saved");
    if (!isNative(path)) {
        emit failed(title,
                    tr("%1: expected a name that ends in .level. Export writes the other formats.").arg(path));
        return false;
    }
    const auto bytes = files::encode(path, {&document_.level(), 1}, originalBytes());
    if (const auto written = bytes ? files::writeFile(path, *bytes) : std::unexpected(bytes.error()); !written) {
        emit failed(title, toQt(files::describe(path, written.error())));
        return false;
    }
    const files::Entry saved{path, 1, {1, 1}, document_.level(), *bytes};
    for (const Tab& other : tabs_) {
        // Another tab's level is no longer in that file.
        if (isSame(other.origin, saved) && other.sheet->level != document_.level())
            other.sheet->history.resetClean();
    }
    tabs_[current_].origin = saved;
    linkTabsToPack();
    if (levelNumber() > 0) {
        pack_[tab().packIndex].level = saved.level;
        pack_[tab().packIndex].nativeBytes = saved.nativeBytes;
    }
    tab().sheet->history.setClean();
    preferences_.noteRecent(path);
    emit changed();
    emit noticed(tr("Saved %1").arg(name()));
    return true;
}

QString Storage::packTitle() const {
    return pack_.empty() ? QString() : toQt(files::titleOf(pack_, packPath_));
}

const Level* Storage::packLevel(int index) const {
    if (index < 0 || index >= levelCount()) return nullptr;
    if (const auto open = std::ranges::find(tabs_, index, &Tab::packIndex); open != tabs_.end())
        return &open->sheet->level;
    return pack_[index].level ? &*pack_[index].level : nullptr;
}

std::vector<Level> Storage::levels() const {
    std::vector<Level> all;
    for (int index = 0; index < levelCount(); ++index) {
        if (const Level* const level = packLevel(index)) all.push_back(*level);
    }
    return all;
}

void Storage::showLevel(int index) {
    if (index >= 0 && index < levelCount()) show(pack_[index]);
}

void Storage::browse(int step) {
    int index = tab().packIndex + step;
    while (index >= 0 && index < levelCount() && !isReadable(pack_[index])) index += step;
    showLevel(index);
}

bool Storage::canReorder() const {
    return levelNumber() > 0 && std::ranges::all_of(pack_, [this](const files::Entry& listed) {
               return listed.pack == packPath_ && listed.number == 1;
           });
}

void Storage::reorder(int step) {
    if (!canReorder()) return;
    if (const auto moved = files::moveInPack(packPath_, tab().packIndex, step); !moved) {
        emit failed(tr("The pack was not changed"), toQt(files::describe(packPath_, moved.error())));
        return;
    }
    pack_ = files::load(packPath_);
    linkTabsToPack();
    emit changed();
}

std::string Storage::title() const {
    return levelNumber() > 0 ? packTitle().toStdString() : QFileInfo(name()).baseName().toStdString();
}

bool Storage::isSource(const QString& path) const {
    return files::isSourceOf(pack_, path) || std::ranges::any_of(tabs_, [&](const Tab& open) {
               return open.origin && files::isSourceOf({*open.origin}, path);
           });
}

bool Storage::isSavedAt(const QString& path) const {
    return savesInPlace() && QFileInfo(path) == QFileInfo(entry()->file);
}

}  // namespace tileproof::editor

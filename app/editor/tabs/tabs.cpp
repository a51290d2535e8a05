#include "app/editor/tabs/tabs.h"

#include <QDir>
#include <map>

#include "app/editor/dialogs/paths.h"
#include "app/editor/document/source_text.h"
#include "app/editor/support/text.h"
#include "core/game/properties.h"

namespace tileproof::editor {
namespace {

std::shared_ptr<EditedLevel> editedSource(const QString& text, int number) {
    Result<Level> level = levelOfSource(text, number);
    if (const auto& levels = readingOfSource(text).levels; !level && levels) {
        const auto readable =
            std::ranges::find_if(*levels, [](const CollectedLevel& one) { return one.level.has_value(); });
        if (readable != levels->end()) level = readable->level;
    }
    auto edited = std::make_shared<EditedLevel>(level ? *level : standInLevel());
    if (level) {
        edited->comparedRules = level->game().shared_from_this();
    } else {
        edited->faultyTexts[kWholeText] = text;
    }
    return edited;
}

}  // namespace

bool Tab::differsFromOrigin() const {
    if (gameLink) return edited->text() != gameLink->text();
    return !link || edited->level != *link->origin().entry.level || !edited->faultyTexts.isEmpty();
}

QString Tab::name() const {
    if (gameLink) return QFileInfo(gameLink->file()).fileName();
    if (!link) {
        const Game& game = edited->level.game();
        const QString title = game.spec().needsItsFile ? toQt(puzzlescript::settingOf(game, "title"))
                                                       : toQt(edited->level.property(key::kTitle));
        return title.isEmpty() ? Tabs::tr("Untitled") : title;
    }
    const Rank inFile = (link->onDisk() ? *link->onDisk() : link->origin()).place.inFile;
    if (!link->hasLeftItsCollection()) return nameOfLevel(link->file(), inFile);
    return Tabs::tr("%1, once level %2").arg(QFileInfo(link->file()).fileName(), QString::number(inFile.number));
}

QString nameOfLevel(const QString& file, Rank inFile) {
    const QString name = QFileInfo(file).fileName();
    return inFile.count == 1 ? name : Tabs::tr("%1, level %2").arg(name, QString::number(inFile.number));
}

Tabs::Tabs(Document& document) : document_(document), blank_(document.level()), tabs_{{document.edited()}} {
    connect(this, &Tabs::changed, this, &Tabs::updateList);
    connect(&document, &Document::modifiedChanged, this, &Tabs::updateList);
    // A level without a file goes by its title.
    connect(&document, &Document::levelChanged, this, [this] {
        if (link() == nullptr && current_ < list_.count() && list_.rows()[current_].name != name()) emit changed();
    });
    updateList();
}

void Tabs::updateList() {
    std::vector<Row> rows;
    rows.reserve(tabs_.size());
    for (const Tab& tab : tabs_) rows.push_back({tab.name(), tab.isModified()});
    list_.setRows(std::move(rows));
}

void Tabs::setCurrentIndex(int index) {
    current_ = std::clamp(index, 0, static_cast<int>(tabs_.size()) - 1);
    isAtStart_ = false;
    hasLevels_ = true;
    document_.show(current().edited);
    emit changed();
    emit activated();
}

int Tabs::nextModified(int from) const {
    for (int index = from; index < std::ssize(tabs_); ++index) {
        if (tabs_[index].isModified()) return index;
    }
    return -1;
}

const Tab* Tabs::tabOf(const files::Entry& entry) const {
    const auto found =
        std::ranges::find_if(tabs_, [&](const Tab& tab) { return tab.link && tab.link->leadsTo(entry); });
    return found == tabs_.end() ? nullptr : &*found;
}

QString Tabs::folder() const {
    if (!current().file().isEmpty()) return QFileInfo(fullPathOf(current().file())).path();
    return QFileInfo(lastFolder_).isDir() ? lastFolder_ : QDir::currentPath();
}

void Tabs::setLastFolder(const QString& folder) {
    if (std::exchange(lastFolder_, folder) != folder) emit changed();
}

const FileLink* Tabs::link() const {
    const std::optional<FileLink>& found = current().link;
    return found ? &*found : nullptr;
}

void Tabs::close() {
    const bool isLast = tabs_.size() == 1;
    if (isLast) tabs_.push_back({std::make_shared<EditedLevel>(blank_)});
    tabs_.erase(tabs_.begin() + current_);
    setCurrentIndex(current_);
    isAtStart_ = isLast;
    hasLevels_ = !isLast;
    emit changed();
}

void Tabs::add(Tab tab, bool mayReplace) {
    const bool isUntouched = current().edited->history.count() == 0 && !current().isModified();
    if (isUntouched && (mayReplace || current().file().isEmpty())) {
        tabs_[current_] = std::move(tab);
    } else {
        current_ = static_cast<int>(tabs_.size());
        tabs_.push_back(std::move(tab));
    }
    setCurrentIndex(current_);
}

void Tabs::openUntitled(Level level) {
    add({std::make_shared<EditedLevel>(std::move(level))}, false);
}

void Tabs::openUnsaved(Level level) {
    openUntitled(std::move(level));
    current().edited->history.resetClean();
}

void Tabs::openEdited(const std::shared_ptr<EditedLevel>& edited, bool mayReplace) {
    const auto tab = std::ranges::find(tabs_, edited, &Tab::edited);
    tab != tabs_.end() ? setCurrentIndex(static_cast<int>(tab - tabs_.begin())) : add({edited}, mayReplace);
}

void Tabs::relink(const EditedLevel& edited, std::optional<FileLink> link) {
    const auto tab = std::ranges::find(tabs_, &edited, [](const Tab& one) { return one.edited.get(); });
    if (tab == tabs_.end()) return;
    tab->link = std::move(link);
    emit changed();
}

void Tabs::open(const Origin& origin, const files::FileStamp& stamp, bool mayReplace) {
    followFiles();
    if (const Tab* const tab = tabOf(origin.entry)) {
        setCurrentIndex(static_cast<int>(tab - tabs_.data()));
    } else {
        add({std::make_shared<EditedLevel>(*origin.entry.level), FileLink(origin, stamp)}, mayReplace);
    }
}

Result<void> Tabs::openGame(const QString& file, std::optional<int> number) {
    const auto open =
        std::ranges::find_if(tabs_, [&](const Tab& tab) { return tab.gameLink && isSameFile(tab.file(), file); });
    if (open != tabs_.end()) {
        setCurrentIndex(static_cast<int>(open - tabs_.begin()));
        if (number) document_.showLevelOfGame(*number);
        return {};
    }
    Result<GameLink> link = GameLink::open(file);
    if (!link) return std::unexpected(link.error());
    add({.edited = editedSource(link->text(), number.value_or(1)), .gameLink = *link}, false);
    return {};
}

void Tabs::openSource(const QString& text, int number) {
    add({editedSource(text, number)}, false);
}

void Tabs::linkGame(std::optional<GameLink> link) {
    for (Tab& other : tabs_) {
        // Save as has replaced this tab's file, so its work is now only here.
        if (&other == &current() || !link || other.file().isEmpty() || !isSameFile(other.file(), link->file()))
            continue;
        other.link.reset();
        other.gameLink.reset();
        other.edited->history.resetClean();
    }
    Tab& tab = tabs_[current_];
    tab.gameLink = std::move(link);
    tab.differsFromOrigin() ? tab.edited->history.resetClean() : tab.edited->history.setClean();
    emit changed();
}

void Tabs::followFiles(const LoadedFile* known) {
    std::map<QString, LoadedFile> readings;
    bool hasFollowed = false;
    for (Tab& tab : tabs_) {
        if (!tab.link || !tab.link->isStale()) continue;
        const QString file = tab.link->file();
        const bool isKnown = known != nullptr && known->path == file && known->stamp == files::FileStamp(file);
        tab.link->follow(isKnown ? *known : readings.try_emplace(file, file, games()).first->second,
                         tab.differsFromOrigin());
        hasFollowed = true;
    }
    if (!hasFollowed) return;
    emit filesChanged();
    emit changed();
}

void Tabs::acceptChange() {
    Tab& tab = tabs_[current_];
    if (!tab.link) return;
    const bool isFound = tab.link->onDisk().has_value();
    const bool isUnchanged = isFound && *tab.link->onDisk()->entry.level == *tab.link->origin().entry.level;
    tab.link->acceptChange();
    if (isFound && !tab.differsFromOrigin()) {
        tab.edited->history.setClean();
    } else if (!isUnchanged) {
        tab.edited->history.resetClean();
    }
    emit changed();
}

void Tabs::noteSaved(const Origin& saved) {
    for (Tab& other : tabs_) {
        // Save as has replaced this tab's file, so its level is now only here.
        if (&other == &current() || !other.link || saved.place.inFile.count > 1) continue;
        if (!isSameFile(other.link->file(), saved.entry.file)) continue;
        other.link.reset();
        other.edited->history.resetClean();
    }
    // The save may have made the level a copy of another, which only reading the file will show.
    tabs_[current_].link.emplace(saved, std::nullopt);
    current().edited->history.setClean();
    emit changed();
}

}  // namespace tileproof::editor

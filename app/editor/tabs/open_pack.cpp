#include "app/editor/tabs/open_pack.h"

#include <QFileInfo>
#include <algorithm>

#include "app/editor/dialogs/paths.h"
#include "app/editor/support/text.h"
#include "app/files/formats/json/pack.h"

namespace tileproof::editor {

OpenPack::OpenPack(Tabs& tabs, GameLevels& game, Messages& messages)
    : tabs_(tabs), game_(game), messages_(messages) {
    connect(&game, &GameLevels::changed, this, &OpenPack::changed);
    connect(&tabs, &Tabs::changed, this, &OpenPack::findCurrent);
    connect(&tabs, &Tabs::filesChanged, this, &OpenPack::followAllFiles);
}

void OpenPack::open(LoadedFile file, int index) {
    emit opened();
    chosen_ = index;
    load(std::move(file));
    const files::FileStamp stamp = stamps_[file_.entries[index].file];
    openTab(file_.originAt(index), stamp, false);
}

void OpenPack::openTab(const Origin& origin, const files::FileStamp& stamp, bool mayReplace) {
    if (!isOfSource(origin.entry)) return tabs_.open(origin, stamp, mayReplace);
    if (const auto opened = tabs_.openGame(origin.entry.file, origin.entry.number); !opened)
        emit messages_.failed(tr("The game could not be read"),
                              toQt(files::describe(origin.entry.file, opened.error())));
}

void OpenPack::load(LoadedFile file) {
    file_ = std::move(file);
    stamps_ = {{file_.path, file_.stamp}};
    for (const QString& source : files::sourcesOf(file_.entries)) stamps_.try_emplace(source, source);
    isListOfFiles_ = std::ranges::all_of(
        file_.entries, [this](const files::Entry& entry) { return entry.pack == file_.path && entry.number == 1; });
    findCurrent();
}

void OpenPack::findCurrent() {
    const FileLink* const link = tabs_.link();
    const auto isCurrent = [link](const files::Entry& entry) { return link != nullptr && link->leadsTo(entry); };
    if (chosen_ >= 0 && chosen_ < std::ssize(file_.entries) && isCurrent(file_.entries[chosen_])) {
        current_ = chosen_;
    } else {
        const auto found = std::ranges::find_if(file_.entries, isCurrent);
        current_ = found == file_.entries.end() ? -1 : static_cast<int>(found - file_.entries.begin());
    }
    emit changed();
}

QString OpenPack::title() const {
    if (game_.isActive())
        return levelCount() == 0 || file().entries[0].packTitle.isEmpty() ? tabs_.name()
                                                                          : file().entries[0].packTitle;
    return levelCount() == 0 ? QString() : toQt(files::titleOf(file_.entries, file_.path));
}

std::string OpenPack::titleForExport() const {
    return (levelNumber() > 0 ? title() : QFileInfo(tabs_.name()).baseName()).toStdString();
}

const Level* OpenPack::levelAt(int index) const {
    if (game_.isActive()) return game_.levelAt(index);
    if (index < 0 || index >= levelCount()) return nullptr;
    const files::Entry& entry = file_.entries[index];
    if (const Tab* const tab = tabs_.tabOf(entry)) return &tab->edited->level;
    return entry.level ? &*entry.level : nullptr;
}

void OpenPack::showLevel(int index) {
    if (index < 0 || index >= levelCount()) return;
    if (game_.isActive()) return game_.show(index);
    // Leafing through a pack does not pile up tabs.
    const bool mayReplace = current_ >= 0;
    Origin origin = file_.originAt(index);
    const files::FileStamp stamp(origin.entry.file);
    if (origin.entry.level && stamp != stamps_[origin.entry.file]) {
        // The row shows the level as it was, and it may have moved or changed since.
        if (auto found = LoadedFile(origin.entry.file, tabs_.games()).find(origin, true)) {
            origin = std::move(*found);
        } else {
            origin.entry.level = std::unexpected(found.error());
        }
        followAllFiles();
    }
    if (!origin.entry.level) {
        emit messages_.failed(tr("The level could not be read"), faultOf(origin.entry));
        return;
    }
    chosen_ = index;
    openTab(origin, stamp, mayReplace);
}

void OpenPack::browse(int step) {
    int index = levelNumber() - 1 + step;
    while (index >= 0 && index < levelCount() && !file().entries[index].level) index += step;
    showLevel(index);
}

void OpenPack::reorder(int step) {
    if (game_.isActive()) return game_.move(step);
    // The level is moved by its place, which must be the one that the file has now.
    followOwnFile();
    if (!canReorder()) return;
    if (const auto moved = files::moveInPack(file_.path, current_, step); !moved) {
        emit messages_.failed(tr("The pack was not changed"), toQt(files::describe(file_.path, moved.error())));
        return;
    }
    // At the end of its section, a level joins the next section and keeps its number.
    const int next = std::clamp(current_ + step, 0, levelCount() - 1);
    chosen_ = file_.entries[next].section == file_.entries[current_].section ? next : current_;
    load(LoadedFile(file_.path, tabs_.games()));
}

void OpenPack::followOwnFile() {
    if (!file_.entries.empty() && files::FileStamp(file_.path) != file_.stamp)
        load(LoadedFile(file_.path, tabs_.games()));
}

void OpenPack::followAllFiles() {
    const auto isStale = [](const auto& known) { return files::FileStamp(known.first) != known.second; };
    if (std::ranges::any_of(stamps_, isStale)) load(LoadedFile(file_.path, tabs_.games()));
}

void OpenPack::noteSaved(const files::Entry& saved) {
    for (files::Entry& entry : file_.entries) {
        if (entry.number != saved.number || !isSameFile(entry.file, saved.file)) continue;
        entry.level = saved.level;
        entry.nativeBytes = saved.nativeBytes;
        // A collection stays stale and is read again, as the lines of its other levels have moved.
        if (!saved.nativeBytes.isEmpty()) stamps_[entry.file] = files::FileStamp(entry.file);
    }
}

}  // namespace tileproof::editor

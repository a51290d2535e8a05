#include "app/editor/tabs/open_pack.h"

#include <QFileInfo>
#include <algorithm>

#include "app/editor/dialogs/paths.h"
#include "app/editor/support/text.h"
#include "app/files/formats/json/pack.h"

namespace tileproof::editor {

OpenPack::OpenPack(Tabs& tabs, Messages& messages) : tabs_(tabs), messages_(messages) {
    connect(&tabs, &Tabs::changed, this, &OpenPack::findCurrent);
    connect(&tabs, &Tabs::filesChanged, this, &OpenPack::followAllFiles);
}

void OpenPack::open(LoadedFile file, int index) {
    emit opened();
    chosen_ = index;
    load(std::move(file));
    const files::FileStamp stamp = stamps_[file_.entries[index].file];
    tabs_.open(file_.originAt(index), stamp, false);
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
    if (chosen_ >= 0 && chosen_ < levelCount() && isCurrent(file_.entries[chosen_])) {
        current_ = chosen_;
    } else {
        const auto found = std::ranges::find_if(file_.entries, isCurrent);
        current_ = found == file_.entries.end() ? -1 : static_cast<int>(found - file_.entries.begin());
    }
    emit changed();
}

QString OpenPack::title() const {
    return levelCount() == 0 ? QString() : toQt(files::titleOf(file_.entries, file_.path));
}

std::string OpenPack::titleForExport() const {
    return (current_ >= 0 ? title() : QFileInfo(tabs_.name()).baseName()).toStdString();
}

const Level* OpenPack::levelAt(int index) const {
    if (index < 0 || index >= levelCount()) return nullptr;
    const files::Entry& entry = file_.entries[index];
    if (const Tab* const tab = tabs_.tabOf(entry)) return &tab->edited->level;
    return entry.level ? &*entry.level : nullptr;
}

void OpenPack::showLevel(int index) {
    if (index < 0 || index >= levelCount()) return;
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
    tabs_.open(origin, stamp, mayReplace);
}

void OpenPack::browse(int step) {
    int index = current_ + step;
    while (index >= 0 && index < levelCount() && !file_.entries[index].level) index += step;
    showLevel(index);
}

void OpenPack::reorder(int step) {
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
    if (levelCount() > 0 && files::FileStamp(file_.path) != file_.stamp)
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

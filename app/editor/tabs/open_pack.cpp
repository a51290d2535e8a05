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

void OpenPack::openNew(PackDraft draft) {
    emit opened();
    load({});
    kind_ = Kind::Pack;
    setDraft(std::move(draft));
    // A game's tab would hide the pack.
    const Member first = memberAt(0);
    first && first->unsaved ? tabs_.openEdited(first->unsaved, false) : showLevel(0);
}

void OpenPack::openTab(const Origin& origin, const files::FileStamp& stamp, bool mayReplace) {
    if (!isOfSource(origin.entry)) return tabs_.open(origin, stamp, mayReplace);
    if (const auto opened = tabs_.openGame(origin.entry.file, origin.entry.number); !opened)
        emit messages_.failed(tr("The game could not be read"),
                              toQt(files::describe(origin.entry.file, opened.error())));
}

void OpenPack::load(LoadedFile file) {
    emit draftEnding();
    file_ = std::move(file);
    draft_.reset();
    written_ = {};
    wasEdited_ = isModified_ = false;
    kind_ = Kind::Other;
    const files::Entry* const first = file_.entries.empty() ? nullptr : &file_.entries.front();
    if (const auto outline =
            first != nullptr && first->pack == file_.path ? files::readPackOutline(file_.path) : failure({})) {
        kind_ = Kind::Pack;
        written_ = *outline;
        draft_ = PackDraft::of(written_);
    } else if (first != nullptr && first->file == file_.path && first->format != nullptr &&
               first->format->rearrange != nullptr) {
        kind_ = Kind::Collection;
    }
    stampFiles();
    arrange();
}

void OpenPack::reload() {
    if (kind_ == Kind::Pack && wasEdited_) {
        file_.stamp = files::FileStamp(file_.path);
        const auto outline = files::readPackOutline(file_.path);
        if (outline && std::exchange(written_, *outline) != *outline) {
            emit changedOnDisk(PackDraft::of(written_));
        } else {
            setDraft(draft());
        }
        return;
    }
    LoadedFile now(file_.path, tabs_.games());
    const auto isSame = [](const files::Entry& one, const files::Entry& other) {
        return one.level ? other.level && *one.level == *other.level : !other.level;
    };
    if (!wasEdited_ || !std::ranges::equal(now.entries, file_.entries, isSame)) return load(std::move(now));
    file_ = std::move(now);
    stampFiles();
    arrange();
}

void OpenPack::stampFiles() {
    stamps_ = {{file_.path, file_.stamp}};
    for (const QString& source : files::sourcesOf(file_.entries)) stamps_.try_emplace(source, source);
}

const PackDraft& OpenPack::draft() {
    if (draft_) return *draft_;
    const PackDraft& made = draft_.emplace(PackDraft::ofCollection(file_.entries.size()));
    arrange();
    return made;
}

void OpenPack::setDraft(PackDraft draft) {
    const Member shown = memberAt(current_);
    wasEdited_ = true;
    if (kind_ == Kind::Pack) {
        std::vector<files::PackItem> items;
        for (const auto& [name, paths, keys] : draft.outline().sections) {
            for (const QString& path : paths) items.push_back({path, name, {}, draft.title});
        }
        file_.entries = files::loadPack(file_.path, items, tabs_.games());
        stampFiles();
    }
    draft_ = std::move(draft);
    arrange();
    // A pack may list one file twice.
    if (const int index = indexOf(shown); index >= 0 && memberAt(current_) != shown) {
        chosen_ = index;
        findCurrent();
    }
}

void OpenPack::revert() {
    load(file_.path.isEmpty() ? LoadedFile() : LoadedFile(file_.path, tabs_.games()));
}

void OpenPack::noteWritten(const QString& path) {
    if (kind_ == Kind::Collection) {
        file_ = LoadedFile(path, tabs_.games());
        stampFiles();
    }
    file_.path = path;
    file_.stamp = files::FileStamp(path);
    written_ = draft().outline();
    setDraft(draft());
}

void OpenPack::arrange() {
    rows_.clear();
    arranged_.clear();
    int item = 0;
    int next = 0;
    const PackDraft draft = draft_.value_or(PackDraft());
    for (const auto& [name, members, keys] : draft.sections) {
        for (const Member& member : members) {
            if (member->unsaved) {
                rows_.push_back({member});
                arranged_.push_back({.level = member->unsaved->level, .section = name, .packTitle = draft.title});
            } else if (kind_ == Kind::Pack) {
                for (; next < std::ssize(file_.entries) && file_.entries[next].packItem == item; ++next)
                    rows_.push_back({member, next});
                ++item;
            } else if (const std::size_t index = member->index.value_or(SIZE_MAX); index < file_.entries.size()) {
                rows_.push_back({member, static_cast<int>(index)});
            }
            while (arranged_.size() < rows_.size())
                arranged_.push_back(file_.entries[rows_[arranged_.size()].entry]);
        }
    }
    findCurrent();
}

const std::vector<files::Entry>& OpenPack::entries() const {
    if (game_.isActive()) return game_.file().entries;
    return draft_ ? arranged_ : file_.entries;
}

Member OpenPack::memberAt(int index) const {
    return index >= 0 && index < std::ssize(rows_) ? rows_[index].member : nullptr;
}

int OpenPack::indexOf(const Member& member) const {
    const auto found = std::ranges::find(rows_, member, &Row::member);
    return found == rows_.end() ? -1 : static_cast<int>(found - rows_.begin());
}

bool OpenPack::holds(const EditedLevel& edited) const {
    return std::ranges::any_of(rows_, [&](const Row& row) { return row.member->unsaved.get() == &edited; });
}

void OpenPack::findCurrent() {
    const FileLink* const link = tabs_.link();
    const auto isCurrent = [&](int index) {
        if (entryAt(index) < 0) return rows_[index].member->unsaved == tabs_.current().edited;
        return link != nullptr && link->leadsTo(file_.entries[entryAt(index)]);
    };
    const auto count = static_cast<int>(draft_ ? rows_.size() : file_.entries.size());
    current_ = chosen_ >= 0 && chosen_ < count && isCurrent(chosen_) ? chosen_ : -1;
    for (int index = 0; index < count && current_ < 0; ++index) {
        if (isCurrent(index)) current_ = index;
    }
    emit changed();
}

QString OpenPack::title() const {
    if (levelCount() == 0) return game_.isActive() ? tabs_.name() : QString();
    if (game_.isActive()) return entries()[0].packTitle.isEmpty() ? tabs_.name() : entries()[0].packTitle;
    return toQt(files::titleOf(entries(), file_.path.isEmpty() ? tr("Untitled") : file_.path));
}

std::string OpenPack::titleForExport() const {
    return (levelNumber() > 0 ? title() : QFileInfo(tabs_.name()).baseName()).toStdString();
}

std::optional<files::PackOutline> OpenPack::outlineInView() const {
    if (game_.isActive() || kind_ != Kind::Pack || current_ < 0 || !draft_) return std::nullopt;
    return draft_->outline();
}

const Level* OpenPack::levelAt(int index) const {
    if (game_.isActive()) return game_.levelAt(index);
    if (index < 0 || index >= levelCount()) return nullptr;
    if (entryAt(index) < 0) return rows_[index].member->unsaved ? &rows_[index].member->unsaved->level : nullptr;
    const files::Entry& entry = file_.entries[entryAt(index)];
    if (const Tab* const tab = tabs_.tabOf(entry)) return &tab->edited->level;
    return entry.level ? &*entry.level : nullptr;
}

void OpenPack::showLevel(int index) {
    if (index < 0 || index >= levelCount()) return;
    if (game_.isActive()) return game_.show(index);
    // Leafing through a pack does not pile up tabs.
    const bool mayReplace = current_ >= 0;
    if (entryAt(index) < 0) return tabs_.openEdited(rows_[index].member->unsaved, mayReplace);
    Origin origin = file_.originAt(entryAt(index));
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
    while (index >= 0 && index < levelCount() && !entries()[index].level) index += step;
    showLevel(index);
}

void OpenPack::followOwnFile() {
    if (!file_.path.isEmpty() && files::FileStamp(file_.path) != file_.stamp) reload();
}

void OpenPack::followAllFiles() {
    const auto isStale = [](const auto& known) { return files::FileStamp(known.first) != known.second; };
    if (std::ranges::any_of(stamps_, isStale)) reload();
}

void OpenPack::noteSaved(const files::Entry& saved) {
    for (files::Entry& entry : file_.entries) {
        if (entry.number != saved.number || !isSameFile(entry.file, saved.file)) continue;
        entry.level = saved.level;
        entry.nativeBytes = saved.nativeBytes;
        // A collection stays stale and is read again, as the lines of its other levels have moved.
        if (!saved.nativeBytes.isEmpty()) stamps_[entry.file] = files::FileStamp(entry.file);
    }
    if (draft_) arrange();
}

}  // namespace tileproof::editor

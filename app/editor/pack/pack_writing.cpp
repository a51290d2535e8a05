#include "app/editor/pack/pack_writing.h"

#include <QDir>
#include <set>

#include "app/editor/dialogs/paths.h"
#include "app/editor/support/busy.h"
#include "app/editor/support/text.h"
#include "app/files/saving.h"
#include "core/game/properties.h"

namespace tileproof::editor {
namespace {

QString freeNameIn(const QDir& folder, const Level& level) {
    const QString base = fileNameFor(toQt(level.property(key::kTitle)));
    const auto isTaken = [&](const QString& name) {
        return folder.exists(name) || QFileInfo(folder.filePath(name)).isSymLink();
    };
    QString name = base + ".level";
    for (int number = 2; isTaken(name); ++number) name = QString("%1-%2.level").arg(base, QString::number(number));
    return name;
}

Result<void> rearrange(const OpenPack& pack, const std::vector<Member>& members) {
    std::vector<files::Slot> places;
    places.reserve(members.size());
    for (const Member& member : members)
        places.push_back({member->index, member->unsaved ? std::optional(member->unsaved->level) : std::nullopt});
    Result<void> result;
    Busy::run(Busy::tr("Saving %1").arg(QFileInfo(pack.file().path).fileName()),
              [&] { result = files::rearrange(pack.file().entries, places); });
    return result;
}

}  // namespace

Result<void> writePackDraft(OpenPack& pack, Tabs& tabs, const QString& path) {
    const QDir folder = QFileInfo(fullPathOf(path)).dir();
    const QStringList named = [&] {
        QStringList paths;
        for (const auto& section : files::readPackOutline(path).value_or(files::PackOutline()).sections)
            paths << section.paths;
        return paths;
    }();
    std::vector<std::pair<std::shared_ptr<EditedLevel>, files::Entry>> made;
    std::map<Member, QString> paths;
    Result<void> result;
    for (const Member& member : pack.draft().members()) {
        if (!member->unsaved) {
            const bool staysAsItIs = QDir::isRelativePath(member->path) || named.contains(member->path);
            paths[member] = staysAsItIs ? member->path : folder.relativeFilePath(member->path);
            continue;
        }
        paths[member] = freeNameIn(folder, member->unsaved->level);
        auto saved = files::saveAs(folder.filePath(paths[member]), member->unsaved->level, nullptr);
        if (!saved) {
            result = std::unexpected(saved.error());
            break;
        }
        made.emplace_back(member->unsaved, std::move(*saved));
    }

    files::PackOutline outline = pack.draft().outline();
    for (std::size_t section = 0; section < outline.sections.size(); ++section) {
        outline.sections[section].paths.clear();
        for (const Member& member : pack.draft().sections[section].members)
            outline.sections[section].paths << paths[member];
    }
    if (result) result = files::writePack(path, outline);
    if (!result) {
        // They are this save's own, and their levels are still in the draft.
        for (const auto& [edited, entry] : made) QFile::remove(entry.file);
        return result;
    }
    for (const auto& [member, name] : paths) *member = {name};
    pack.noteWritten(path);
    for (const auto& [edited, entry] : made) {
        edited->history.setClean();
        tabs.relink(*edited, FileLink({entry}, files::FileStamp(entry.file)));
    }
    return {};
}

Result<void> writeCollectionDraft(OpenPack& pack, Tabs& tabs, const PackDraft& written) {
    const QString path = pack.file().path;
    std::vector<Member> members = pack.draft().members();
    std::erase_if(members, [](const Member& member) { return !member->index && !member->unsaved; });
    if (Result<void> result = rearrange(pack, members); !result) return result;

    // The tabs go with their members, as a level may have a twin or a namesake.
    const std::set<Member> kept(members.begin(), members.end());
    std::map<Member, std::shared_ptr<EditedLevel>> inTabs;
    std::vector<std::shared_ptr<EditedLevel>> leftOut;
    for (const Member& member : written.members()) {
        const std::optional<std::size_t> index = member->index;
        if (!index) continue;
        const files::Entry& entry = pack.file().entries.at(*index);
        const Tab* const tab = tabs.tabOf(entry);
        if (kept.contains(member)) {
            if (tab != nullptr) inTabs[member] = tab->edited;
            continue;
        }
        *member = entry.level ? *unsavedMember(*entry.level) : PackMember();
        if (tab != nullptr) member->unsaved = leftOut.emplace_back(tab->edited);
    }
    std::vector<std::shared_ptr<EditedLevel>> added;
    for (std::size_t index = 0; index < members.size(); ++index) {
        if (members[index]->unsaved) inTabs[members[index]] = added.emplace_back(members[index]->unsaved);
        *members[index] = {.index = index};
    }

    pack.noteWritten(path);
    for (const auto& edited : added) edited->history.setClean();
    for (const auto& edited : leftOut) tabs.relink(*edited, std::nullopt);
    for (const auto& [member, edited] : inTabs) {
        const auto index = static_cast<int>(member->index.value_or(0));
        if (index < std::ssize(pack.file().entries) && pack.file().entries[index].level)
            tabs.relink(*edited, FileLink(pack.file().originAt(index), pack.file().stamp));
    }
    return {};
}

}  // namespace tileproof::editor

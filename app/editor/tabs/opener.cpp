#include "app/editor/tabs/opener.h"

#include "core/game/game.h"
#include "core/game/level_text.h"

namespace tileproof::editor {

void Opener::create(const QString& game, int width, int height, bool withGround) {
    tabs_.openUntitled(newLevel(tabs_.games().require({game.toStdString()}), {width, height}, withGround));
}

void Opener::openText(const QString& text) {
    if (auto level = readLevelText(text.toStdString(), tabs_.games())) tabs_.openUntitled(std::move(*level));
}

bool Opener::openPath(const QString& path) {
    LoadedFile file(path, tabs_.games());
    if (file.wasStopped) return false;
    if (!file.namesOtherFiles() && isOfSource(file.entries.front()) && tabs_.openGame(path)) {
        preferences_.noteRecent(path);
        return true;
    }
    const auto isReadable = [](const files::Entry& entry) { return entry.level.has_value(); };
    const auto readable = std::ranges::find_if(file.entries, isReadable);
    const auto unreadable = std::ranges::find_if_not(file.entries, isReadable);
    const QString fault = unreadable == file.entries.end() ? QString() : faultOf(*unreadable);
    if (readable == file.entries.end()) {
        emit messages_.failed(tr("The file could not be opened"), fault);
        return false;
    }
    const bool isAlone = file.entries.size() == 1 && readable->pack.isEmpty();
    if (!isAlone && pack_.isModified()) {
        emit packInTheWay(path);
        return false;
    }
    preferences_.noteRecent(path);
    QStringList warnings;
    for (const files::Entry& entry : file.entries) warnings << entry.warnings;
    warnings.removeDuplicates();
    const int index = static_cast<int>(readable - file.entries.begin());
    if (isAlone) {
        // It may be a level of the open pack, and newer than the pack's reading of it.
        pack_.followAllFiles();
        tabs_.open(file.originAt(0), file.stamp, false);
    } else {
        pack_.open(std::move(file), index);
    }
    if (!warnings.empty()) emit messages_.noticed(warnings.join('\n'));
    if (!fault.isEmpty()) emit messages_.failed(tr("Some levels could not be read"), fault);
    return true;
}

}  // namespace tileproof::editor

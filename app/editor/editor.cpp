#include "app/editor/editor.h"

#include "core/games/game_table.h"

namespace tileproof::editor {

Editor::Editor() : document_(newLevel(*allGames().front(), {9, 7}, true)) {
    connect(&document_, &Document::levelChanged, this, &Editor::followDocument);
    connect(&document_, &Document::replaced, &stage_, &Stage::fit);
    connect(&playtest_, &Playtest::activeChanged, this, [this] {
        toolbox_.release();
        if (!playtest_.isActive()) followDocument();
    });
    followDocument();
}

void Editor::followDocument() {
    playtest_.stop();
    const Level& level = document_.level();
    const bool isResized = level.size() != stage_.relief().terrain.size();
    stage_.setTerrain(level.game().terrain(level));
    stage_.show(level.game().scene(level));
    preview_.follow();
    // The camera stays put through other edits, or the next click would land elsewhere.
    if (isResized) stage_.fit();
}

}  // namespace tileproof::editor

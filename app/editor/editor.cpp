#include "app/editor/editor.h"

#include "core/games/game_table.h"

namespace tileproof::editor {

Editor::Editor() : document_(newLevel(*allGames().front(), {9, 7}, true)) {
    connect(&document_, &Document::replaced, &stage_, &Stage::fit);
    connect(&preferences_, &Preferences::changed, this, &Editor::followPreferences);
    connect(&playtest_, &Playtest::activeChanged, this, [this] {
        pen_.abandonStroke();
        if (!playtest_.isActive()) showLevel();
        followPreferences();
    });
    followDocument();
    followPreferences();
}

void Editor::followPreferences() {
    stage_.setRings(std::clamp(preferences_["rings"].toInt(), 10, 40));
    if (!playtest_.isActive()) trails_.setPosition(0);
    trails_.setVisible(preferences_["trail"].toBool() && !playtest_.isActive());
}

void Editor::followDocument() {
    // Trails are of the level as it was, until the verdict has heard of the edit.
    trails_.forget();
    showLevel();
    playtest_.stop();
}

void Editor::showLevel() {
    const Level& level = document_.level();
    const bool isResized = level.size() != stage_.relief().terrain.size();
    stage_.camera()->setTabletop(level.game().spec().isTabletop);
    stage_.setTerrain(level.game().terrain(level));
    stage_.show(level.game().scene(level));
    // The camera stays put through other edits, or the next click would land elsewhere.
    if (isResized) stage_.fit();
}

}  // namespace tileproof::editor

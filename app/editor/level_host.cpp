#include "app/editor/level_host.h"

#include "core/games/game_table.h"

namespace tileproof::editor {

LevelHost::LevelHost(const QString& keyGroup)
    : preferences_(keyGroup), document_(newLevel(*allGames().front(), {9, 7}, true)) {
    connect(&document_, &Document::replaced, &stage_, &Stage::fit);
    connect(&preferences_, &Preferences::changed, this, &LevelHost::followPreferences);
    connect(&playtest_, &Playtest::activeChanged, this, [this] {
        if (!playtest_.isActive()) showLevel();
    });
    followPreferences();
}

void LevelHost::followPreferences() {
    stage_.setRings(std::clamp(preferences_["rings"].toInt(), 10, 40));
    effects_.setVolume(preferences_["effectsVolume"].toInt());
}

void LevelHost::showLevel() {
    const Level& level = document_.level();
    const bool isResized = level.size() != stage_.relief().terrain.size();
    stage_.camera()->setTabletop(level.game().spec().isTabletop);
    stage_.setTerrain(level.game().terrain(level));
    stage_.show(level.game().scene(level));
    // The camera stays put through other edits, or the next click would land elsewhere.
    if (isResized) stage_.fit();
}

}  // namespace tileproof::editor

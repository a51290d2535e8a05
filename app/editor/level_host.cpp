#include "app/editor/level_host.h"

#include "core/game/game.h"

namespace tileproof::editor {

LevelHost::LevelHost(const QString& keyGroup, Registry games)
    : preferences_(keyGroup), document_(std::move(games)) {
    connect(&document_, &Document::switched, &stage_, &Stage::fit);
    connect(&preferences_, &Preferences::changed, this, &LevelHost::followPreferences);
    connect(&playtest_, &Playtest::activeChanged, this, [this] {
        if (!playtest_.isActive()) showLevel();
    });
    connect(this, &LevelHost::attendedChanged, this, [this] { playtest_.setAttended(isAttended_); });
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
    stage_.camera()->setSprites(level.game().spec().hasSprites);
    stage_.setTerrain(level);
    stage_.show(level.game().looks().scene(level));
    // The camera stays put through other edits, or the next click would land elsewhere.
    if (isResized) stage_.fit();
}

}  // namespace tileproof::editor

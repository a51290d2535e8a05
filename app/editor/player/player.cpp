#include "app/editor/player/player.h"

#include "app/editor/settings/places.h"

namespace tileproof::editor {

Player::Player(const QString& pack, Registry games)
    : LevelHost("player-keys", std::move(games)),
      campaign_(pack.isEmpty() ? bundledPath("slinkers/pack.json") : pack, document()->games()) {
    const auto followVolume = [this] { music_.setVolume((*preferences())["musicVolume"].toInt()); };
    connect(preferences(), &Preferences::changed, this, followVolume);
    connect(document(), &Document::levelChanged, this, &Player::showLevel);
    // A win is saved before it is animated or signed, so that leaving early cannot lose it.
    connect(playtest(), &Playtest::positionChanged, this, [this] {
        if (hasWon()) campaign_.win(current_, {});
    });
    followVolume();
    show(campaign_.after(-1));
}

bool Player::hasWon() {
    return playtest()->isActive() && playtest()->session().status() == Status::Won;
}

void Player::show(int index) {
    playtest()->stop();
    const Level* const level = campaign_.level(index);
    if (level == nullptr) return;
    current_ = index;
    stage()->leave();
    // The squares of the editor's table would look like more ground to walk on.
    stage()->setTable(level->game().spec().isTabletop ? "table" : "sea");
    document()->show(std::make_shared<EditedLevel>(*level));
    emit currentChanged();
}

void Player::sign(const QString& name) {
    if (!hasWon()) return;
    campaign_.win(current_, name);
    preferences()->set("playerName", name.simplified());
}

}  // namespace tileproof::editor

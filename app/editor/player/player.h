#pragma once

#include <QtQmlIntegration/qqmlintegration.h>

#include "app/editor/level_host.h"
#include "app/editor/player/campaign.h"
#include "app/editor/sound/music.h"

namespace tileproof::editor {

/// Plays a pack as a finished game.
class Player : public tileproof::editor::LevelHost {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The program makes the player and hands it to the window.")
    Q_PROPERTY(tileproof::editor::Campaign* campaign READ campaign CONSTANT)
    Q_PROPERTY(tileproof::editor::Music* music READ music CONSTANT)
    /// The campaign's level that is on the stage, or -1.
    Q_PROPERTY(int current READ current NOTIFY currentChanged)

public:
    /// An empty path stands for the bundled Slinkers pack.
    Player(const QString& pack, Registry games);

    Campaign* campaign() { return &campaign_; }
    Music* music() { return &music_; }
    [[nodiscard]] int current() const { return current_; }

    /// Ends any game, and puts a level on the stage if it is open.
    Q_INVOKABLE void show(int index);
    /// Names the defeater of the level just won.
    Q_INVOKABLE void sign(const QString& name);

signals:
    void currentChanged();

private:
    [[nodiscard]] bool hasWon();

    Campaign campaign_;
    Music music_;
    int current_ = -1;
};

}  // namespace tileproof::editor

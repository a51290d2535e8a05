#include "app/editor/play/turn_clock.h"

namespace tileproof::editor {

TurnClock::TurnClock(Document& document, Playtest& playtest, Menus& menus)
    : document_(document), playtest_(playtest), menus_(menus) {
    setSpeed(1);
    connect(&timer_, &QTimer::timeout, this, &TurnClock::pass);
    connect(&playtest, &Playtest::changed, this, &TurnClock::follow);
    connect(&playtest, &Playtest::started, this, [this] {
        movesSeen_ = 0;
        // A puzzle has no turn to waste.
        setRunning(document_.level().property("turn-limit").empty());
    });
}

bool TurnClock::isAvailable() const {
    return playtest_.isActive() && document_.level().game().spec().steering == Steering::LiveMenus;
}

void TurnClock::setRunning(bool isRunning) {
    if (isRunning && isAvailable() && playtest_.session().status() == Status::Playing) {
        timer_.start();
    } else {
        timer_.stop();
    }
    emit changed();
}

void TurnClock::setSpeed(qreal speed) {
    constexpr qreal kTurnMilliseconds = 1600;
    speed_ = std::clamp(speed, 0.5, 8.0);
    timer_.setInterval(qRound(kTurnMilliseconds / speed_));
    emit changed();
}

void TurnClock::step() {
    setRunning(false);
    pass();
}

void TurnClock::follow() {
    const int moves = playtest_.moveCount();
    const int before = std::exchange(movesSeen_, moves);
    // Undoing pauses it, and a move gives the player a whole interval for the next.
    if (moves < before || playtest_.isWatching() || !isAvailable()) {
        setRunning(false);
    } else if (moves > before) {
        setRunning(isRunning());
    }
}

}  // namespace tileproof::editor

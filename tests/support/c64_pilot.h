#pragma once

#include <QStringList>

#include "core/game/game.h"

namespace tileproof::test {

enum class Controls : std::uint8_t { Keyboard, Joystick };

/// What a player presses to make some moves in a C64 game, from the level's start: UP, RIGHT, DOWN, LEFT and
/// FIRE and, on the keyboard, letters and digits.
QStringList pressesFor(const Level& level, std::string_view moves, Controls controls);

}  // namespace tileproof::test

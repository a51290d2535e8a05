#pragma once

// Which of a game's SOUNDS are heard when.

#include "core/games/puzzlescript/compile/compiler.h"
#include "core/games/puzzlescript/run/recorder.h"
#include "core/rules/scene.h"

namespace tileproof::puzzlescript {

/// Those of an event that has no object, such as `undo` or `sfx1`.
std::vector<Sound> soundsOf(const Compiled& game, std::string_view event);
/// Those of the turn's commands, and of the objects that moved, were blocked, acted, came or went in it.
std::vector<Sound> soundsOf(const Compiled& game, const TurnRecord& turn);

/// The rule on a line that has one.
const RuleSyntax& ruleAt(const Compiled& game, int line);

}  // namespace tileproof::puzzlescript

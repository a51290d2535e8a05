#pragma once

// For tests that hold the solver or the 6502 code to a game's own rules, and so need their type.

#include <stdexcept>
#include <type_traits>

#include "core/game/game.h"
#include "core/games/colony/rules.h"
#include "core/games/duel/rules.h"
#include "core/games/puzzlescript/run/rules.h"
#include "core/games/skirmish/rules.h"
#include "core/games/slinkers/rules.h"
#include "core/games/sokoban/rules.h"

namespace tileproof::test {

/// Calls `visit(std::type_identity<Rules>())`. Throws for any other game.
template <class Visit>
auto visitRules(const Game& game, Visit visit) {
    const std::string& id = game.spec().id;
    if (id == "colony") return visit(std::type_identity<colony::ColonyRules>());
    if (id == "duel") return visit(std::type_identity<duel::DuelRules>());
    if (id == "puzzlescript") return visit(std::type_identity<puzzlescript::PuzzleRules>());
    if (id == "skirmish") return visit(std::type_identity<skirmish::SkirmishRules>());
    if (id == "slinkers") return visit(std::type_identity<slinkers::SlinkersRules>());
    if (id == "sokoban") return visit(std::type_identity<sokoban::SokobanRules>());
    throw std::invalid_argument("the tests do not know the rules of " + id);
}

}  // namespace tileproof::test

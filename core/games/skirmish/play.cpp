// What keeps a Skirmish level from being played, and what its player is offered.

#include <fmt/format.h>

#include <algorithm>

#include "core/games/skirmish/parts.h"
#include "core/text/wording.h"

namespace tileproof::skirmish {

std::vector<Problem> SkirmishPlay::problems(const Level& level) const {
    std::array<int, kMaxWaves + 1> counts{};
    std::array<Point, kMaxWaves + 1> lastCells{};
    for (const Actor& actor : level.actors()) {
        ++counts[recruitOf(actor.type).band];
        lastCells[recruitOf(actor.type).band] = actor.cell;
    }
    const auto room = std::ranges::count(level.layer(kWalls).values(), kOpen) - counts[kPlayerBand];

    std::vector<Problem> found;
    if (counts[kPlayerBand] == 0) found.emplace_back("it has no player unit");
    if (counts[1] == 0) found.emplace_back("it has no enemy");
    for (int band = kPlayerBand; band <= kMaxWaves; ++band) {
        const std::string who =
            band <= 1 ? std::array{"the player", "the enemy"}[band] : fmt::format("wave {}", band);
        if (counts[band] > kMaxUnits) {
            found.emplace_back(
                fmt::format("{} has {} units, and may have at most {}", who, counts[band], kMaxUnits),
                lastCells[band]);
        } else if (band > 1 && counts[band] > room) {
            found.emplace_back(fmt::format("the board has no room for {} beside the player's units", who),
                               lastCells[band]);
        }
    }
    return found;
}

std::vector<Choice> SkirmishControls::choices(const Level& position, std::optional<Point> cell) const {
    static constexpr std::array kNames{"Wait", "may-walk", "may-attack", "may-heal", "Defend"};
    const SkirmishRules rules(position);
    SilentSink sink;
    std::vector<Move> moves;
    rules.listMoves(rules.start(sink), moves);

    std::vector<Choice> found;
    for (const Move move : moves) {
        const auto [verb, from, to] = orderOf(move);
        if (verb != Verb::Wait && from != cell) continue;
        const bool isAimed = verb != Verb::Wait && verb != Verb::Defend;
        found.push_back({move, kNames[static_cast<std::size_t>(verb)], isAimed ? std::optional(to) : std::nullopt});
    }
    return found;
}

Shortfall SkirmishPlay::shortfall(const Level& position) const {
    Shortfall lack;
    for (const Actor& actor : position.actors()) {
        if (recruitOf(actor.type).band != kPlayerBand) lack.distance += recruitOf(actor.type).health;
    }
    lack.text = fmt::format("the enemy still has {}", counted(lack.distance, "hit point"));
    return lack;
}

}  // namespace tileproof::skirmish

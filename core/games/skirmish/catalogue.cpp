#include "core/games/skirmish/catalogue.h"

#include <fmt/format.h>

namespace tileproof::skirmish {
namespace {

void addUnits(GameSpec& spec, int band, bool hasBow) {
    static constexpr std::array kLooks{"swordsman",   "archer",        "raider",
                                       "crossbowman", "coming-raider", "coming-crossbowman"};
    static constexpr std::array kGroups{"Player", "Enemy", "Wave 2", "Wave 3", "Wave 4"};
    static constexpr std::array kNames{"player", "enemy", "wave2", "wave3", "wave4"};
    const std::string name = fmt::format("{}{}", kNames[band], hasBow ? "-archer" : "");
    const Look look{kLooks[(2 * std::min(band, 2)) + (hasBow ? 1 : 0)]};
    for (int health = 1; health <= kMaxHealth; ++health)
        spec.actors.push_back({fmt::format("{}-{}", name, health), look, name});
    spec.brushes.push_back({name, fmt::format("{} {}", kGroups[band], hasBow ? "archer" : "fighter"), kGroups[band],
                            typeOf({band, hasBow})});
    spec.brushes.back().tip =
        fmt::format("{} {}",
                    band == kPlayerBand ? "You give it orders."
                    : band == 1         ? "It goes for the nearest player unit."
                                        : "It enters when the wave before it has fallen.",
                    hasBow ? "It shoots up to 3 cells in a straight line." : "It strikes a unit beside it.");
}

}  // namespace

GameSpec makeSpec() {
    GameSpec spec{.id = "skirmish", .name = "Skirmish", .c64Code = 3, .maxSide = kMaxSide};
    spec.raises = Raises::Health;
    spec.steering = Steering::Orders;
    spec.hasPieces = false;
    spec.hasSharpBound = true;
    spec.moveSeparator = " ";
    spec.layers = {{"walls", ".#"}};
    spec.settings = {{"turn-limit", "Win in", {}, 1, 9999},
                     {"diagonal", "Diagonal", {"no", "yes"}},
                     {"defend", "Defend", {"no", "yes"}},
                     {"heals", "Heals", {}, 0, 9},
                     {"difficulty", "Difficulty", {"normal", "hard"}}};
    spec.brushes = {{"wall", "Wall", "Ground", std::nullopt, kWalls, kWall, true},
                    {"open", "Open ground", "Ground", std::nullopt, kWalls, kOpen}};
    for (int band = kPlayerBand; band <= kMaxWaves; ++band) {
        for (const bool hasBow : {false, true}) addUnits(spec, band, hasBow);
    }
    addTips(spec, {{"wall", "It stops units and arrows."}, {"open", "Units can walk here."}});
    return spec;
}

}  // namespace tileproof::skirmish

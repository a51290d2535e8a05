#include "core/games/colony/catalogue.h"

#include <fmt/format.h>

namespace tileproof::colony {
namespace {

constexpr const char* kScriptHelp =
    "Each turn the enemy obeys the first line that applies and can be done.\n"
    "A line is an order, or conditions, a colon and an order:\n"
    "    from 20 and every 3: advance with 30\n"
    "Conditions: turn N, from N, until N, every N, ants > N, ants < N\n"
    "Orders: attack, forage, advance, advance X,Y, spread X,Y, gather, gather X,Y, wait\n"
    "'with N' moves only if N ants would go. '#' starts a comment.";

void addAmounts(GameSpec& spec, Layer layer, const std::string& group, std::string_view noun) {
    for (const int amount : {0, 10, 25, 50, 100, kMaxAmount}) {
        spec.brushes.push_back({fmt::format("{}-{}", noun, amount),
                                amount == 0 ? fmt::format("No {}", noun) : fmt::format("{} {}", amount, noun),
                                group, std::nullopt, layer, static_cast<char>(amount)});
    }
}

}  // namespace

GameSpec makeSpec() {
    GameSpec spec{.id = "colony", .name = "Colony", .c64Code = 4, .maxSide = kMaxSide};
    spec.usualSize = {kMaxSide, kMaxSide};
    spec.steering = Steering::LiveMenus;
    spec.isTabletop = true;
    spec.hasPieces = false;
    spec.hasSharpBound = true;
    spec.moveSeparator = " ";
    spec.layers = {{"tiles", ".#FH"},
                   {"owners"},
                   {"ants"},
                   {"food"},
                   {"flags", std::string(kFlagMarks)},
                   {"graphics", ".GSL", "", true}};
    spec.settings = {{"turn-limit", "Win in", {}, 1, 9999},
                     {"regrowth", "Food regrown", {}, 0, kMaxAmount, 3},
                     {"harvest", "Food collected", {}, 1, kMaxAmount, 1},
                     {"food-per-ant", "Food for an ant", {}, 1, kMaxAmount, 5},
                     {"starvation", "% that starve", {}, 0, 100, 6},
                     {"share", "% sent to spread", {}, 1, 100, 75},
                     {"brood", "Ants in a hive", {}, 1, kMaxAmount, 40},
                     {"tiles-per-frame", "Tiles in a frame", {}, 1, kMaxSide * kMaxSide, 100},
                     {"turn", "Turn", {}, 1, 60'000, 1, true}};
    spec.listing = {"script", kScriptHelp, 200};
    spec.brushes = {{"ground", "Ground", "Tile", std::nullopt, kTiles, kGround},
                    {"rock", "Rock", "Tile", std::nullopt, kTiles, kRock, true},
                    {"food", "Food tile", "Tile", std::nullopt, kTiles, kFoodTile, true},
                    {"hive", "Hive", "Tile", std::nullopt, kTiles, kHive},
                    {"nobody", "Nobody", "Owner", std::nullopt, kOwners, kNobody},
                    {"player", "Player", "Owner", std::nullopt, kOwners, kPlayer},
                    {"enemy", "Enemy", "Owner", std::nullopt, kOwners, kEnemy},
                    {"wild", "Wild", "Owner", std::nullopt, kOwners, kWild}};
    addAmounts(spec, kAnts, "Ants", "ants");
    addAmounts(spec, kFood, "Food", "food");
    spec.brushes.insert(spec.brushes.end(),
                        {{"no-flags", "No flags", "Flags", std::nullopt, kFlags, '.'},
                         {"barren", "Barren", "Flags", std::nullopt, kFlags, 'B'},
                         {"fortified", "Fortified", "Flags", std::nullopt, kFlags, 'W'},
                         {"barren-fort", "Barren and fortified", "Flags", std::nullopt, kFlags, 'X'},
                         {"soil", "Soil", "Graphic", std::nullopt, kGraphics, '.'},
                         {"grass", "Grass", "Graphic", std::nullopt, kGraphics, 'G'},
                         {"sand", "Sand", "Graphic", std::nullopt, kGraphics, 'S'},
                         {"leaves", "Leaves", "Graphic", std::nullopt, kGraphics, 'L'}});
    addTips(spec, {{"ground", "Ants can spread onto it."},
                   {"rock", "No ants can hold it."},
                   {"food-", "How much food lies on the tile."},
                   {"food", "It regrows food, which the tiles beside it collect."},
                   {"hive", "A side that loses its hive loses the game. Each side needs one."},
                   {"nobody", "Nobody holds the tile."},
                   {"player", "Your ants hold the tile."},
                   {"enemy", "The enemy's ants hold the tile. They follow its script."},
                   {"wild", "Wild insects hold the tile. They only defend it."},
                   {"ants", "How many ants stand on the tile."},
                   {"no-flags", "Neither barren nor fortified."},
                   {"barren-fort", "Nothing grows here, and its defenders count double."},
                   {"barren", "No food regrows here, and no ants are born."},
                   {"fortified", "Its defenders count double."},
                   {"", "It changes only the look."}});
    return spec;
}

}  // namespace tileproof::colony

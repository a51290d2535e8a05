#include "core/games/duel/catalogue.h"

#include <fmt/format.h>

namespace tileproof::duel {
namespace {

constexpr const char* kCardsHelp =
    "To summon a card, the resource row must hold as many cards as its cost. As many as it needs must be unused "
    "and of its faction, and become used.";

}  // namespace

GameSpec makeSpec() {
    GameSpec spec{.id = "duel", .name = "Duel", .c64Code = 5, .maxSide = kMaxSide};
    spec.usualSize = {7, kRows};
    spec.steering = Steering::Menus;
    spec.isTabletop = true;
    spec.hasPieces = false;
    spec.hasSharpBound = true;
    spec.moveSeparator = " ";
    spec.layers = {{"table", ".HRSF1234"}, {"tapped", ".T"}};
    spec.settings = {{"turn-limit", "Win in", {}, 1, 9999},
                     {"shields-per-turn", "Shields a turn", {}, 0, kMaxCapacity, 1},
                     {"resources-per-turn", "Resources a turn", {}, 0, kMaxCapacity, 1},
                     {"hidden", "Hidden", {"no", "yes"}},
                     {"shields-added", "Shields added", {}, 0, kMaxCapacity, 0, true},
                     {"resources-added", "Resources added", {}, 0, kMaxCapacity, 0, true}};
    spec.listing = {"cards",
                    kCardsHelp,
                    kMaxKinds,
                    {{"faction", "Faction", {kFactions.begin(), kFactions.end()}},
                     {"cost", "Cost", {}, 0, kMaxCapacity, 1},
                     {"power", "Power", {}, 0, 99, 1},
                     {"needs", "Needs", {}, 1, kMaxCapacity, 1}},
                    "card"};
    for (Row row = 0; row < kRows; ++row) {
        const bool isPlayers = sideOf(row) == kPlayer;
        const std::string_view zone = kZoneNames[zoneOf(row)];
        spec.brushes.push_back({fmt::format("{}-{}", isPlayers ? "player" : "opponent", zone),
                                fmt::format("{} {}", isPlayers ? "Player's" : "Opponent's", zone),
                                isPlayers ? "Player's rows" : "Opponent's rows", std::nullopt, kTable,
                                kRowMarks[row], row == rowOf(kPlayer, kField)});
    }
    spec.brushes.insert(spec.brushes.end(),
                        {{"no-tile", "No tile", "State", std::nullopt, kTable, kNoTile},
                         {"tapped", "Tapped or used", "State", std::nullopt, kTapped, kIsTapped},
                         {"untapped", "Untapped", "State", std::nullopt, kTapped, kUntapped}});
    for (ActorType kind = 0; kind < kMaxKinds; ++kind) {
        spec.actors.push_back({fmt::format("card-{}", kind + 1), {"card-back"}});
        spec.brushes.push_back({spec.actors.back().name, "Card", "Cards", kind});
    }
    addTips(spec, {{"player-hand", "A place for a card that can be played."},
                   {"player-resources", "A place for a card that pays for summons."},
                   {"player-shields", "A place for a shield. A side that loses its last one loses."},
                   {"player-field", "A place for a unit, which can attack."},
                   {"opponent-hand", "A place for a card that can be played."},
                   {"opponent-resources", "A place for a card that pays for summons."},
                   {"opponent-shields", "A place for a shield. A side that loses its last one loses."},
                   {"opponent-field", "A place for a unit, which can attack."},
                   {"no-tile", "Takes the place away."},
                   {"tapped", "A tapped unit cannot attack, and a tapped shield falls at the next blow."},
                   {"untapped", "Makes a card ready again."},
                   {"card", "Puts this card on a tile. Its row says what it does there."}});
    return spec;
}

std::string nameOfRow(Row row) {
    constexpr std::array<std::string_view, kZones> kNames{"hand", "resource row", "shield row", "field"};
    return fmt::format("the {}'s {}", sideOf(row) == kPlayer ? "player" : "opponent", kNames[zoneOf(row)]);
}

std::optional<Row> rowAt(const Level& level, Point cell) {
    const std::size_t row = kRowMarks.find(level.mark(kTable, cell));
    return row == std::string_view::npos ? std::nullopt : std::optional(static_cast<Row>(row));
}

std::vector<Point> tilesOf(const Level& level, Row row) {
    std::vector<Point> tiles = level.size().cells();
    std::erase_if(tiles, [&](Point cell) { return level.mark(kTable, cell) != kRowMarks[row]; });
    return tiles;
}

}  // namespace tileproof::duel

#include "core/games/duel/looks.h"

#include <fmt/format.h>

#include "core/games/duel/parts.h"

namespace tileproof::duel {
namespace {

/// Enough to see, and little enough to read the card.
constexpr int kTappedTilt = 14;

}  // namespace

Terrain DuelLooks::terrain(const Level& level) const {
    constexpr std::array kLooks{"player-hand",   "player-resources",   "player-shields",   "player-field",
                                "opponent-hand", "opponent-resources", "opponent-shields", "opponent-field"};
    Terrain terrain(level.size());
    for (const Point cell : level.size().cells()) {
        if (const auto row = rowAt(level, cell)) terrain[cell] = {{}, {kLooks[*row]}};
    }
    return terrain;
}

Figure figureOf(const Card& card, const Kind* kind, Row row, Point cell) {
    constexpr std::array kLooks{"card-fire", "card-water", "card-leaf", "card-stone", "card-sun", "card-moon"};
    Figure figure{
        card.id, {kind == nullptr ? "card-back" : kLooks[kind->faction], card.isTapped ? kTappedTilt : 0}, {cell}};
    if (kind == nullptr) return figure;
    const std::string faction(kFactions[kind->faction]);
    const std::string turned = zoneOf(row) == kResources ? "used" : "tapped";
    const std::string state = card.isTapped ? turned : "";
    figure.inscription = {
        .middle = kind->name,
        .topLeft = std::to_string(kind->cost),
        .topRight = faction,
        .bottomLeft = state,
        .bottomRight = std::to_string(kind->power),
        .spoken = fmt::format("{}: {}, cost {}, power {} {}", kind->name, faction, kind->cost, kind->power, state),
        .isDimmed = card.isTapped};
    return figure;
}

Scene DuelLooks::scene(const Level& level) const {
    const std::vector<Kind> kinds = kindsOf(level);
    Scene scene;
    for (const auto& [kind, cell, origin] : level.actors()) {
        const Card card{static_cast<KindId>(kind), level.mark(kTapped, cell) == kIsTapped,
                        static_cast<std::uint8_t>(scene.figures.size())};
        scene.figures.push_back(figureOf(card, &kinds[kind], rowAt(level, cell).value_or(0), cell));
    }
    for (const Point cell : level.size().cells()) {
        if (level.mark(kTapped, cell) == kIsTapped && level.stackAt(cell).empty())
            scene.decals.push_back({{"tap-mark"}, cell});
    }
    return scene;
}

}  // namespace tileproof::duel

#include "core/games/duel/looks.h"

namespace tileproof::duel {
namespace {

/// Enough to see, and little enough to read the card.
constexpr int kTappedTilt = 14;

}  // namespace

Terrain terrainOf(const Level& level) {
    constexpr std::array<std::string_view, kRows> kLooks{
        "player-hand",   "player-resources",   "player-shields",   "player-field",
        "opponent-hand", "opponent-resources", "opponent-shields", "opponent-field"};
    Terrain terrain(level.size());
    for (const Point cell : level.size().cells()) {
        if (const auto row = rowAt(level, cell)) terrain[cell] = {{}, {kLooks[*row]}};
    }
    return terrain;
}

Figure figureOf(const Card& card, const Kind* kind, Row row, Point cell) {
    constexpr std::array<std::string_view, kFactions.size()> kLooks{"card-fire",  "card-water", "card-leaf",
                                                                    "card-stone", "card-sun",   "card-moon"};
    Figure figure{
        card.id, {kind == nullptr ? "card-back" : kLooks[kind->faction], card.isTapped ? kTappedTilt : 0}, {cell}};
    const std::string_view turned = zoneOf(row) == kResources ? "used" : "tapped";
    if (kind != nullptr)
        figure.face = {kind->name, kFactions[kind->faction], kind->cost, kind->power, card.isTapped ? turned : ""};
    return figure;
}

Scene sceneOf(const Level& level) {
    const std::vector<Kind> kinds = kindsOf(level);
    Scene scene;
    for (const auto& [kind, cell, origin] : level.actors()) {
        const Card card{kind, level.mark(kTapped, cell) == kIsTapped,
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

#include "core/games/skirmish/looks.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/games/skirmish/parts.h"

namespace tileproof::skirmish {
namespace {

/// `number` counts from 0 within the band.
void addFigure(const GameSpec& spec, Scene& scene, int id, Recruit recruit, int number, Point cell) {
    const auto depth =
        std::ranges::count(scene.figures, cell, [](const Figure& figure) { return figure.place.cell; });
    Figure figure{id, spec.actors[typeOf(recruit)].look, {cell, static_cast<int>(depth)}};
    figure.health = recruit.health;
    if (recruit.band == kPlayerBand) figure.walker = number;
    figure.label = recruit.isPresent() ? fmt::format("{} {}", figure.walker ? "PLAYER" : "ENEMY", number + 1)
                                       : fmt::format("WAVE {}", recruit.band);
    scene.figures.push_back(std::move(figure));
}

}  // namespace

Terrain SkirmishLooks::terrain(const Level& level) const {
    Terrain terrain(level.size());
    for (const Point cell : level.size().cells()) {
        const bool isWall = level.mark(kWalls, cell) == kWall;
        const char* const turf = (cell.x + cell.y) % 2 == 0 ? "light-turf" : "dark-turf";
        terrain[cell] = {{isWall ? 1 : 0}, {isWall ? "rampart" : turf}};
    }
    return terrain;
}

Scene SkirmishLooks::scene(const Level& level) const {
    Scene scene;
    std::array<int, kMaxWaves + 1> counts{};
    for (const Actor& actor : level.actors()) {
        const Recruit recruit = recruitOf(actor.type);
        addFigure(level.game().spec(), scene, static_cast<int>(scene.figures.size()), recruit,
                  counts[recruit.band]++, actor.cell);
    }
    return scene;
}

Scene sceneOf(const GameSpec& spec, const State& state, std::span<const Band> wavesToCome) {
    Scene scene;
    const auto addBand = [&](const Band& band, int number, int firstFigure) {
        for (int slot = 0; slot < kMaxUnits; ++slot) {
            const Unit& unit = band[slot];
            if (unit.isAlive())
                addFigure(spec, scene, firstFigure + slot, {number, unit.hasBow, unit.health}, slot,
                          pointOf(unit.cell));
        }
    };
    addBand(state.players, kPlayerBand, 0);
    addBand(state.enemies, 1, kFirstEnemyFigure);
    if (!wavesToCome.empty()) addBand(wavesToCome.front(), state.wave + 2, 2 * kMaxUnits);
    if (state.turnsLeft > 0) scene.counters.push_back({"Turns left", state.turnsLeft});
    if (state.heals > 0) scene.counters.push_back({"Heals left", state.heals});
    if (!wavesToCome.empty()) scene.counters.push_back({"Waves to come", static_cast<int>(wavesToCome.size())});
    return scene;
}

}  // namespace tileproof::skirmish

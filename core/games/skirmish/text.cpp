// The sections of a Skirmish level file: for each wave, a grid of units and a grid of their hit points.

#include <fmt/format.h>

#include <algorithm>
#include "core/game/grid_text.h"
#include "core/games/skirmish/parts.h"

namespace tileproof::skirmish {
namespace {

constexpr std::string_view kFirstWaveMarks = ".#PAEX";
constexpr std::string_view kLaterWaveMarks = ".EX";
constexpr std::string_view kHealthMarks = ".123456789";

std::string unitsSection(int wave) {
    return wave == 1 ? "units" : fmt::format("wave-{}", wave);
}

std::string healthSection(int wave) {
    return wave == 1 ? "hp" : fmt::format("hp-{}", wave);
}

char markOf(Recruit recruit) {
    return (recruit.band == kPlayerBand ? "PA" : "EX")[recruit.hasBow ? 1 : 0];
}

void readWave(std::span<const Section> sections, int wave, Level& level) {
    const Section* const units = findSection(sections, unitsSection(wave));
    const Section* const health = findSection(sections, healthSection(wave));
    const auto gridOf = [&](const Section* section, std::string_view marks) {
        return section == nullptr ? Grid<char>(level.size(), kOpen) : readGrid(*section, level.size(), marks);
    };
    const Grid<char> marks = gridOf(units, wave == 1 ? kFirstWaveMarks : kLaterWaveMarks);
    const Grid<char> digits = gridOf(health, kHealthMarks);
    for (const Point cell : level.size().cells()) {
        const char mark = marks[cell];
        if (mark == kWall) level.setMark(kWalls, cell, kWall);
        if (units != nullptr && mark != kOpen && mark != kWall) {
            const Recruit recruit{mark == 'P' || mark == 'A' ? kPlayerBand : wave, mark == 'A' || mark == 'X',
                                  digits[cell] == kOpen ? kUsualHealth : digits[cell] - '0'};
            readActor({typeOf(recruit), cell}, positionOf(*units, cell), level);
        } else if (health != nullptr && digits[cell] != kOpen) {
            reject(positionOf(*health, cell),
                   fmt::format("[{}] has no unit at {} for these hit points; expected '.'", unitsSection(wave),
                               toText(cell)));
        }
    }
}

}  // namespace

Level SkirmishText::readSections(const Game& game, std::span<const Section> sections, TextPosition end) const {
    std::vector<std::string> names;
    for (int wave = 1; wave <= kMaxWaves; ++wave)
        names.insert(names.end(), {unitsSection(wave), healthSection(wave)});
    requireKnownSections(sections, names);
    Level level(game, measureGrid(game, requireSection(sections, names.front(), end)));
    for (int wave = 1; wave <= kMaxWaves; ++wave) readWave(sections, wave, level);
    return level;
}

std::vector<WrittenSection> SkirmishText::writeSections(const Level& level) const {
    const Grid<char> blank(level.size(), kOpen);
    std::vector<WrittenSection> sections;
    for (int wave = 1; wave <= kMaxWaves; ++wave) {
        Grid<char> marks = wave == 1 ? level.layer(kWalls) : blank;
        Grid<char> digits = blank;
        bool isUsual = true;
        for (const Actor& actor : level.actors()) {
            const Recruit recruit = recruitOf(actor.type);
            if (std::max(1, recruit.band) != wave) continue;
            marks[actor.cell] = markOf(recruit);
            digits[actor.cell] = kHealthMarks[recruit.health];
            isUsual &= recruit.health == kUsualHealth;
        }
        if (wave == 1 || marks != blank) sections.push_back({unitsSection(wave), rowsOf(marks)});
        if (!isUsual) sections.push_back({healthSection(wave), rowsOf(digits)});
    }
    return sections;
}

std::vector<WrittenMove> SkirmishText::readMoves(Snippet text) const {
    return readOrders(text, kSpellings, kMaxSide);
}

std::string SkirmishText::describeDeed(const Level& /*level*/, Deed deed) const {
    return writeMove(deed);
}

std::string SkirmishText::tellMove(const Scene& before, Move move) const {
    const auto unitAt = [&](Point cell) {
        const auto isIt = [&](const Figure& figure) { return figure.walker && figure.place.cell == cell; };
        const auto unit = std::ranges::find_if(before.figures, isIt);
        return unit == before.figures.end() ? 0 : unit->walker.value_or(0) + 1;
    };
    const auto [verb, from, to] = orderOf(move);
    switch (verb) {
    case Verb::Walk: return fmt::format("Unit {} moves to {}", unitAt(from), toText(to));
    case Verb::Attack: return fmt::format("Unit {} attacks the enemy at {}", unitAt(from), toText(to));
    case Verb::Heal: return fmt::format("Unit {} heals unit {}", unitAt(from), unitAt(to));
    case Verb::Defend: return fmt::format("Unit {} defends", unitAt(from));
    case Verb::Wait: break;
    }
    return "Wait";
}

std::string SkirmishText::tellDeed(const Level& /*level*/, const Scene& before, Move move, Deed /*deed*/) const {
    return tellMove(before, move);
}

}  // namespace tileproof::skirmish

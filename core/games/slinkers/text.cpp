// The sections of a Slinkers level file.

#include <fmt/format.h>
#include "core/game/grid_text.h"
#include "core/game/properties.h"
#include "core/games/slinkers/parts.h"

namespace tileproof::slinkers {
namespace {

constexpr std::string_view kActors = "actors";
constexpr std::string_view kPickups = "pickups";

void readActors(const Section& section, Level& level) {
    const Grid<char> grid = readGrid(section, level.size(), kNone + std::string(kActorMarks));
    for (const Point cell : level.size().cells()) {
        if (grid[cell] == kNone) continue;
        readActor({static_cast<ActorType>(kActorMarks.find(grid[cell])), cell}, positionOf(section, cell), level);
    }
}

void readPickups(const Section& section, Level& level) {
    for (const Snippet& line : section.rows) {
        const Snippet row = line.trimmed();
        const std::size_t space = row.text.find_last_of(" \t");
        const auto cell = space == std::string_view::npos ? std::nullopt : parsePoint(row.text.substr(0, space));
        if (!cell) reject(row.where, "expected a cell and a tool, as in '3,4 match'");
        const auto code = static_cast<std::uint8_t>(readTool(level.game().spec().tools, row.part(space + 1)));
        readActor({typeOf({Kind::Pickup, code}), *cell}, row.where, level);
    }
}

}  // namespace

Level SlinkersText::readSections(const Game& game, std::span<const Section> sections, TextPosition end) const {
    Level level = readLayerSections(game, sections, end, {kActors, kPickups});
    for (const Section& section : sections) {
        if (section.name == kActors) readActors(section, level);
    }
    if (const Section* const section = findSection(sections, kPickups)) readPickups(*section, level);
    return level;
}

std::vector<WrittenSection> SlinkersText::writeSections(const Level& level) const {
    std::vector<WrittenSection> sections = writeLayerSections(level);
    std::vector<Grid<char>> tiers;
    Grid<std::size_t> depths(level.size());
    WrittenSection pickups{std::string(kPickups), {}};
    for (const Actor& actor : level.actors()) {
        if (const Species species = speciesOf(actor.type); species.kind == Kind::Pickup) {
            pickups.rows.push_back(toText(actor.cell) + " " + tools_[species.variant].name);
            continue;
        }
        if (depths[actor.cell] == tiers.size()) tiers.emplace_back(level.size(), kNone);
        tiers[depths[actor.cell]++][actor.cell] = kActorMarks[actor.type];
    }
    for (const Grid<char>& tier : tiers) sections.push_back({std::string(kActors), rowsOf(tier)});
    if (!pickups.rows.empty()) sections.push_back(std::move(pickups));
    return sections;
}

std::vector<WrittenMove> SlinkersText::readMoves(Snippet text) const {
    return readMoveText(tools_, text);
}

std::string SlinkersText::describeDeed(const Level& level, Deed deed) const {
    return writeDeed(tools_, deed, level.size());
}

std::string SlinkersText::tellMove(const Scene& /*before*/, Move move) const {
    if (isToolUse(move)) return fmt::format("{}: use it at {}", tools_[toolOf(move)].label, toText(targetOf(move)));
    const std::string_view way = nameOf(directionOf(move));
    return numberOf(move) > 1 ? fmt::format("Slinker {} walks {}", numberOf(move), way)
                              : fmt::format("Walk {}", way);
}

std::string SlinkersText::tellDeed(const Level& level, const Scene& before, Move move, Deed deed) const {
    const bool isOfTool = static_cast<DeedSort>(deed >> 24U) == DeedSort::ToolOnCell;
    return isOfTool ? tellMove(before, move) : GameText::tellDeed(level, before, move, deed);
}

}  // namespace tileproof::slinkers

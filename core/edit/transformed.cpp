#include "core/edit/transformed.h"

#include <set>

#include "core/edit/edit.h"
#include "core/edit/patch.h"
#include "core/game/properties.h"

namespace tileproof {
namespace {

/// Carries the cells that keys name along with the area, and forgets those that it covers or takes off the map.
void moveNamedCells(const Level& before, const Transform& transform, Level& after) {
    const auto placeOf = [&](Point cell) -> std::optional<Point> {
        const bool isCovered = !transform.from.contains(cell) && transform.to().contains(cell);
        if (isCovered || !after.size().contains(transform.of(cell))) return std::nullopt;
        return transform.of(cell);
    };
    const std::vector<Point> wasLocked = lockedCells(before);
    std::set<Point> locked;
    for (const Point cell : wasLocked) {
        if (const auto place = placeOf(cell)) locked.insert(*place);
    }
    std::vector<std::string> words;
    std::ranges::transform(locked, std::back_inserter(words), toText);
    if (locked != std::set(wasLocked.begin(), wasLocked.end())) setWords(after, key::kLocked, words);

    std::vector<std::string> decoys;
    for (const std::string& decoy : decoysOf(before)) {
        const std::size_t name = decoy.find('@') + 1;
        const auto cell = parsePoint(decoy.substr(name));
        if (!cell || !before.size().contains(*cell)) {
            decoys.push_back(decoy);
        } else if (const auto place = placeOf(*cell)) {
            decoys.push_back(decoy.substr(0, name) + toText(*place));
        }
    }
    if (decoys != decoysOf(before)) setWords(after, key::kDecoys, decoys);
}

/// A laser that faced north faces east on the turned map, in the inventory as among the decoys.
void turnTools(Level& level, Orientation orientation) {
    const std::vector<ToolSpec>& tools = level.game().spec().tools;
    const std::vector<int> counts = inventoryOf(level);
    std::vector<int> turnedCounts(counts.size());
    for (std::size_t tool = 0; tool < counts.size(); ++tool)
        turnedCounts[turnedKind(tools, static_cast<ActorType>(tool), orientation)] = counts[tool];
    if (turnedCounts != counts) setInventory(level, turnedCounts);

    std::vector<std::string> decoys = decoysOf(level);
    for (std::string& decoy : decoys) {
        if (decoy.contains('@')) continue;
        decoy = tools[turnedKind(tools, static_cast<ActorType>(readTool(tools, {decoy})), orientation)].name;
    }
    if (decoys != decoysOf(level)) setWords(level, key::kDecoys, decoys);
}

}  // namespace

Result<Level> transformed(const Level& level, const Transform& transform) {
    Level result = level;
    clear(result, transform.from);
    const bool movesAll = differingCells(result, Level(level.game(), level.size())).empty();
    if (transform.from == Area{{}, level.size()} && transform.corner == Point())
        result = result.resized(transform.to().size);
    if (auto objection =
            paste(result, turned(patchOf(level, transform.from), transform.orientation), transform.corner))
        return failure(std::move(*objection));
    moveNamedCells(level, transform, result);
    if (movesAll) {
        turnTools(result, transform.orientation);
        const auto follow = [&] {
            level.game().editing().follow(level, transform, result);
            level.game().text().checkMoves({result.property(key::kSolution)});
        };
        // A cell off the map cannot always be written. The solution then fails either way, but the level must read.
        if (!attempt(follow)) result.setProperty(key::kSolution, std::string(level.property(key::kSolution)));
    }
    return result;
}

}  // namespace tileproof

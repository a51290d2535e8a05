#include "core/edit/edit.h"

#include <algorithm>

#include "core/game/listing.h"
#include "core/game/properties.h"

namespace tileproof {

Objection apply(Level& level, const Edit& edit, Point cell) {
    const Game& game = level.game();
    switch (edit.verb) {
    case Edit::Verb::Paint: {
        if (!edit.brush->actor) return game.editing().paint(level, *edit.brush, cell);
        Level painted = level;
        if (auto objection = game.editing().paint(painted, *edit.brush, cell)) return objection;
        level = std::move(painted);
        break;
    }
    case Edit::Verb::Erase: game.editing().erase(level, cell); break;
    case Edit::Verb::Raise: game.editing().raise(level, cell, 1); break;
    case Edit::Verb::Lower: game.editing().raise(level, cell, -1); break;
    case Edit::Verb::Level:
        // Raising makes a tile where there is none, and lowering stops at 0.
        for (const int steps : {1, -1000, edit.elevation}) game.editing().raise(level, cell, steps);
        break;
    case Edit::Verb::Slope: game.editing().slope(level, cell); break;
    }
    return std::nullopt;
}

Objection movePiece(Level& level, Point from, Point to) {
    if (level.stackAt(from).empty()) return "there is no piece at " + toText(from);
    const GameEditing& editing = level.game().editing();
    const Actor piece{level.stackAt(from).back().type, to};
    Level moved = level;
    moved.removeTop(from);
    if (auto objection = editing.objectToActor(moved, piece)) return objection;
    moved.putOnTop(piece);
    editing.mend(moved);

    std::vector<std::string> decoys = decoysOf(level);
    const std::string& name = level.game().spec().actors[piece.type].name;
    for (std::string& decoy : decoys) {
        const std::string kind = decoy.substr(0, decoy.find('@'));
        if (decoy == kind + '@' + toText(from) && name.starts_with(kind)) decoy = kind + '@' + toText(to);
    }
    if (decoys != decoysOf(level)) setWords(moved, key::kDecoys, decoys);
    level = std::move(moved);
    return std::nullopt;
}

std::string describe(const Level& level, const Edit& edit) {
    const bool isHealth = level.game().spec().raises == Raises::Health;
    switch (edit.verb) {
    case Edit::Verb::Paint: return "Paint: " + labelOf(level, *edit.brush);
    case Edit::Verb::Erase: return "Erase";
    case Edit::Verb::Raise: return isHealth ? "Add a hit point" : "Raise";
    case Edit::Verb::Lower: return isHealth ? "Take a hit point" : "Lower";
    case Edit::Verb::Level: return "Level";
    case Edit::Verb::Slope: break;
    }
    return "Slope";
}

std::string labelOf(const Level& level, const Brush& brush) {
    if (!brush.actor || level.game().spec().records() == nullptr) return brush.label;
    return *brush.actor < level.listing().size() ? recordsOf(level)[*brush.actor].name : "";
}

std::string labelOf(const Level& level, ActorType type) {
    const GameSpec& spec = level.game().spec();
    const auto brush = std::ranges::find_if(spec.brushes, [&](const Brush& one) {
        return (one.actor == type && one.stack.empty()) || one.id == spec.actors[type].brush;
    });
    return brush == spec.brushes.end() ? spec.actors[type].name : labelOf(level, *brush);
}

void removeRecord(Level& level, ActorType type) {
    std::vector<ListingRow> rows = level.listing();
    rows.erase(rows.begin() + type);
    level.setListing(std::move(rows));
    level.removeAll(type);
    const std::vector<Actor> actors = level.actors();
    level.clearActors();
    for (const Actor& actor : actors)
        level.putOnTop({static_cast<ActorType>(actor.type - (actor.type > type ? 1 : 0)), actor.cell});
}

bool areAlike(const Level& one, Point oneCell, const Level& other, Point otherCell) {
    for (int layer = 0; layer < std::ssize(one.game().spec().layers); ++layer) {
        if (one.mark(layer, oneCell) != other.mark(layer, otherCell)) return false;
    }
    return std::ranges::equal(one.stackAt(oneCell), other.stackAt(otherCell), {}, &Actor::type, &Actor::type);
}

std::vector<Point> differingCells(const Level& one, const Level& other) {
    std::vector<Point> cells = one.size().cells();
    std::erase_if(cells, [&](Point cell) { return areAlike(one, cell, other, cell); });
    return cells;
}

std::vector<Point> regionAround(const Level& level, const Edit& edit, Point cell) {
    const bool paints = edit.verb == Edit::Verb::Paint;
    Level ground = level;
    if (paints ? !edit.brush->actor && edit.brush->layer > 0
               : edit.verb != Edit::Verb::Erase && level.game().spec().raises == Raises::Elevation)
        ground.clearActors();
    std::vector<Point> region{cell};
    Grid<char> seen(level.size());
    seen[cell] = 1;
    for (std::size_t next = 0; next < region.size(); ++next) {
        for (const Direction way : kDirections) {
            const Point beside = region[next] + way;
            if (level.size().contains(beside) && std::exchange(seen[beside], 1) == 0 &&
                areAlike(ground, cell, ground, beside))
                region.push_back(beside);
        }
    }
    return region;
}

Objection restack(Level& level, Point cell, const std::vector<ActorType>& stack) {
    while (!level.stackAt(cell).empty()) level.removeTop(cell);
    for (const ActorType type : stack) {
        if (auto objection = level.game().editing().objectToActor(level, {type, cell})) return objection;
        level.putOnTop({type, cell});
    }
    return std::nullopt;
}

std::vector<ActorType> typesAt(const Level& level, Point cell) {
    std::vector<ActorType> types;
    for (const Actor& actor : level.stackAt(cell)) types.push_back(actor.type);
    return types;
}

}  // namespace tileproof

#include "core/edit/patch.h"

#include "core/edit/edit.h"
#include "core/text/listing.h"

namespace tileproof {
namespace {

/// Every turning is some quarter turns clockwise, and then perhaps a mirror from left to right.
struct Steps {
    int quarters;
    bool mirrors;
};

Steps stepsOf(Turning turning) {
    return std::array<Steps, 4>{{{1, false}, {3, false}, {0, true}, {2, true}}}[static_cast<std::size_t>(turning)];
}

char turnedMark(const LayerSpec& layer, char mark, Steps steps) {
    const std::size_t way = layer.compass.find(mark);
    if (way == std::string_view::npos) return mark;
    const std::size_t rotated = (way + steps.quarters) % 4;
    return layer.compass[steps.mirrors ? (4 - rotated) % 4 : rotated];
}

ActorType turnedType(const GameSpec& spec, ActorType type, Steps steps) {
    for (int quarter = 0; quarter < steps.quarters; ++quarter) type = spec.actors[type].clockwise.value_or(type);
    return steps.mirrors ? spec.actors[type].mirrored.value_or(type) : type;
}

/// Where records define the actors, those of a patch go by name, and bring the records that the level lacks.
Objection adopt(Level& level, const Level& patch, std::vector<ActorType>& types) {
    if (level.game().spec().records() == nullptr) return std::nullopt;
    for (ActorType& type : types) {
        std::vector<Record> records = recordsOf(level);
        const Record record = recordsOf(patch)[type];
        type = findRecord(records, record.name).value_or(records.size());
        if (type < records.size()) continue;
        records.push_back(record);
        if (const auto added = attempt([&] { setRecords(level, records); }); !added) return added.error().message;
    }
    return std::nullopt;
}

}  // namespace

std::vector<Point> Area::cells() const {
    std::vector<Point> all = size.cells();
    for (Point& cell : all) cell = {cell.x + corner.x, cell.y + corner.y};
    return all;
}

Area Area::within(Size map) const {
    return {{std::clamp(corner.x, 0, map.width - size.width), std::clamp(corner.y, 0, map.height - size.height)},
            size};
}

Level patchOf(const Level& level, Area area) {
    Level patch(level.game(), area.size);
    // A part of a well-formed level is well formed.
    std::ignore = paste(patch, level, {-area.corner.x, -area.corner.y});
    return patch;
}

Objection paste(Level& level, const Level& patch, Point corner) {
    std::vector<Point> cells = Area{corner, patch.size()}.cells();
    std::erase_if(cells, [&](Point cell) { return !level.size().contains(cell); });
    // All that goes is taken away first, so that it does not count toward a limit.
    for (const Point cell : cells) std::ignore = restack(level, cell, {});
    for (const Point cell : cells) {
        const Point source{cell.x - corner.x, cell.y - corner.y};
        for (int layer = 0; layer < std::ssize(level.game().spec().layers); ++layer)
            level.setMark(layer, cell, patch.mark(layer, source));
        std::vector<ActorType> types = typesAt(patch, source);
        if (auto objection = adopt(level, patch, types)) return objection;
        if (auto objection = restack(level, cell, types)) return objection;
    }
    return std::nullopt;
}

void clear(Level& level, Area area) {
    std::ignore = paste(level, Level(level.game(), area.size), area.corner);
}

Level turned(const Level& patch, Turning turning) {
    const GameSpec& spec = patch.game().spec();
    const Steps steps = stepsOf(turning);
    const Size before = patch.size();
    Level result(patch.game(), steps.quarters % 2 == 0 ? before : Size{before.height, before.width});
    result.setListing(patch.listing());
    for (const Point cell : before.cells()) {
        const Point far{before.width - 1 - cell.x, before.height - 1 - cell.y};
        Point to = std::array<Point, 4>{{cell, {far.y, cell.x}, far, {cell.y, far.x}}}[steps.quarters];
        if (steps.mirrors) to.x = result.size().width - 1 - to.x;
        for (int layer = 0; layer < std::ssize(spec.layers); ++layer)
            result.setMark(layer, to, turnedMark(spec.layers[layer], patch.mark(layer, cell), steps));
        for (const Actor& actor : patch.stackAt(cell)) result.putOnTop({turnedType(spec, actor.type, steps), to});
    }
    return result;
}

const Brush& turned(const GameSpec& spec, const Brush& brush, Turning turning) {
    const Steps steps = stepsOf(turning);
    const auto found = std::ranges::find_if(spec.brushes, [&](const Brush& other) {
        if (brush.actor) return other.actor == turnedType(spec, *brush.actor, steps);
        return !other.actor && other.layer == brush.layer &&
               other.mark == turnedMark(spec.layers[brush.layer], brush.mark, steps);
    });
    return found == spec.brushes.end() ? brush : *found;
}

}  // namespace tileproof

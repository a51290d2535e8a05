#include "core/edit/patch.h"

#include "core/edit/edit.h"
#include "core/game/listing.h"

namespace tileproof {
namespace {

char turnedMark(const LayerSpec& layer, char mark, Orientation orientation) {
    const std::size_t way = layer.compass.find(mark);
    return way == std::string_view::npos ? mark : layer.compass[indexOf(orientation.of(kDirections[way]))];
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

Level turned(const Level& patch, Orientation orientation) {
    const GameSpec& spec = patch.game().spec();
    const Transform transform{{{}, patch.size()}, {}, orientation};
    Level result(patch.game(), transform.to().size);
    result.setListing(patch.listing());
    for (const Point cell : patch.size().cells()) {
        const Point to = transform.of(cell);
        for (int layer = 0; layer < std::ssize(spec.layers); ++layer)
            result.setMark(layer, to, turnedMark(spec.layers[layer], patch.mark(layer, cell), orientation));
        for (const Actor& actor : patch.stackAt(cell))
            result.putOnTop({turnedKind(spec.actors, actor.type, orientation), to});
    }
    return result;
}

Level turned(const Level& patch, Turning turning) {
    return turned(patch, Orientation().then(turning));
}

const Brush& turned(const GameSpec& spec, const Brush& brush, Turning turning) {
    if (!brush.stack.empty()) return brush;
    const Orientation orientation = Orientation().then(turning);
    const auto found = std::ranges::find_if(spec.brushes, [&](const Brush& other) {
        if (brush.actor)
            return other.stack.empty() && other.actor == turnedKind(spec.actors, *brush.actor, orientation);
        return !other.actor && other.layer == brush.layer &&
               other.mark == turnedMark(spec.layers[brush.layer], brush.mark, orientation);
    });
    return found == spec.brushes.end() ? brush : *found;
}

}  // namespace tileproof

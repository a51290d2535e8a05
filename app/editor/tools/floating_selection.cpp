#include "app/editor/tools/floating_selection.h"

#include "core/edit/edit.h"
#include "core/edit/transformed.h"
#include "core/game/properties.h"

namespace tileproof::editor {
namespace {

/// Along one side of the map: the nearest start from which as much as can be is on the map.
int mostlyOn(int start, int length, int side) {
    return std::clamp(start, std::min(0, side - length), std::max(0, side - length));
}

bool followsCells(std::string_view name) {
    return name == key::kDecoys || name == key::kLocked || name == key::kSolution || name == key::kTools;
}

}  // namespace

FloatingSelection::FloatingSelection(Level before, Level patch, std::optional<Area> source, Point corner)
    : before_(std::move(before)), patch_(std::move(patch)), source_(source), rest_{corner, patch_.size()} {}

FloatingSelection FloatingSelection::lifted(const Level& level, Area area) {
    return {level, patchOf(level, area), area, area.corner};
}

FloatingSelection FloatingSelection::pasted(const Level& level, Level patch, Point corner) {
    return {level, std::move(patch), std::nullopt, corner};
}

Area FloatingSelection::area() const {
    const Size size = turnedSize();
    if (size == rest_.size) return rest_;
    const Size map = mapSize();
    return {{mostlyOn(rest_.corner.x + ((rest_.size.width - size.width) / 2), size.width, map.width),
             mostlyOn(rest_.corner.y + ((rest_.size.height - size.height) / 2), size.height, map.height)},
            size};
}

Result<Level> FloatingSelection::level() const {
    const Point corner = area().corner;
    if (!source_) {
        Level level = before_;
        if (auto objection = paste(level, cells(), corner)) return failure(std::move(*objection));
        return level;
    }
    if (corner == source_->corner && orientation_ == Orientation()) return before_;
    if (!isWholeMap()) return transformed(before_, {*source_, corner, orientation_});
    // The map takes its turned size first, and then its cells shift on it.
    auto level = transformed(before_, {*source_, {}, orientation_});
    if (!level || corner == Point()) return level;
    return transformed(*level, {{{}, level->size()}, corner, {}});
}

Level FloatingSelection::levelWithout() const {
    Level level = before_;
    if (source_) clear(level, *source_);
    return level.resized(mapSize());
}

FloatingSelection FloatingSelection::movedBy(Point step) const {
    const auto [corner, size] = area();
    const Size map = mapSize();
    FloatingSelection moved = *this;
    moved.rest_ = {{std::clamp(corner.x + step.x, 1 - size.width, map.width - 1),
                    std::clamp(corner.y + step.y, 1 - size.height, map.height - 1)},
                   size};
    return moved;
}

FloatingSelection FloatingSelection::turnedBy(Turning turning) const {
    FloatingSelection result = *this;
    result.orientation_ = orientation_.then(turning);
    return result;
}

std::optional<FloatingSelection> FloatingSelection::after(const Level& shown, const Level& edited) const {
    if (edited.game() != shown.game() || edited.size() != shown.size() || edited.listing() != shown.listing() ||
        !differingCells(shown, edited).empty())
        return std::nullopt;
    FloatingSelection kept = *this;
    kept.before_.setComments(edited.comments());
    for (const Level* const side : {&shown, &edited}) {
        for (const Property& property : side->properties()) {
            const std::string_view value = edited.property(property.key);
            if (value == shown.property(property.key)) continue;
            // It was typed for the cells as they lie now, and would be wrong for them as they were lifted.
            if (followsCells(property.key)) return std::nullopt;
            kept.before_.setProperty(property.key, std::string(value));
            if (value.empty()) kept.before_.removeProperty(property.key);
        }
    }
    return kept;
}

}  // namespace tileproof::editor

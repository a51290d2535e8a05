#include "app/editor/tools/floating_selection.h"

#include "core/edit/edit.h"
#include "core/text/properties.h"

namespace tileproof::editor {
namespace {

/// Along one side of the map: the nearest start from which as much as can be is on the map.
int mostlyOn(int start, int length, int side) {
    return std::clamp(start, std::min(0, side - length), std::max(0, side - length));
}

}  // namespace

FloatingSelection::FloatingSelection(Level before, Level patch, std::optional<Area> source, Point corner)
    : before_(std::move(before)), patch_(std::move(patch)), source_(source), rest_{corner, patch_.size()} {}

FloatingSelection FloatingSelection::lifted(const Level& level, Area area) {
    FloatingSelection floating(level, patchOf(level, area), area, area.corner);
    floating.holdsAll_ = std::ranges::all_of(differingCells(level, Level(level.game(), level.size())),
                                             [&](Point cell) { return area.contains(cell); });
    return floating;
}

FloatingSelection FloatingSelection::pasted(const Level& level, Level patch, Point corner) {
    return {level, std::move(patch), std::nullopt, corner};
}

Size FloatingSelection::turnedSize() const {
    const Size size = patch_.size();
    return quarters_ % 2 == 0 ? size : Size{size.height, size.width};
}

std::vector<Turning> FloatingSelection::turnings() const {
    std::vector<Turning> all(quarters_, Turning::Clockwise);
    if (isFlipped_) all.push_back(Turning::LeftToRight);
    return all;
}

Area FloatingSelection::area() const {
    const Size size = turnedSize();
    if (size == rest_.size) return rest_;
    const Size map = mapSize();
    return {{mostlyOn(rest_.corner.x + ((rest_.size.width - size.width) / 2), size.width, map.width),
             mostlyOn(rest_.corner.y + ((rest_.size.height - size.height) / 2), size.height, map.height)},
            size};
}

Level FloatingSelection::cells() const {
    Level patch = patch_;
    for (const Turning turning : turnings()) patch = turned(patch, turning);
    return patch;
}

std::optional<Point> FloatingSelection::placeOf(Point cell) const {
    const Area now = area();
    if (!source_ || !source_->contains(cell)) return now.contains(cell) ? std::nullopt : std::optional(cell);
    const Size size = source_->size;
    const Point inside{cell.x - source_->corner.x, cell.y - source_->corner.y};
    const Point far{size.width - 1 - inside.x, size.height - 1 - inside.y};
    const Point to = std::array<Point, 4>{{inside, {far.y, inside.x}, far, {inside.y, far.x}}}[quarters_];
    const Point place{now.corner.x + (isFlipped_ ? now.size.width - 1 - to.x : to.x), now.corner.y + to.y};
    return mapSize().contains(place) ? std::optional(place) : std::nullopt;
}

std::string FloatingSelection::movedSolution() const {
    const Area from = source_.value_or(rest_);
    const Area to = area();
    const Size map = mapSize();
    Level moved = shiftedMap(before_, {-from.corner.x, -from.corner.y}).resized(from.size);
    for (const Turning turning : turnings()) moved = turnedMap(moved, turning);
    moved = moved.resized({std::max(map.width, to.size.width), std::max(map.height, to.size.height)});
    return std::string(shiftedMap(moved, to.corner).property(key::kSolution));
}

std::expected<Level, std::string> FloatingSelection::level() const {
    if (source_ == area() && turnings().empty()) return before_;
    Level level = before_;
    if (source_) clear(level, *source_);
    level = level.resized(mapSize());
    if (auto objection = paste(level, cells(), area().corner)) return std::unexpected(std::move(*objection));
    moveCellKeys(level, [this](Point cell) { return placeOf(cell); });
    if (holdsAll_ && !before_.property(key::kSolution).empty()) {
        level.setProperty(key::kSolution, movedSolution());
        if (level.property(key::kSolution).empty()) level.removeProperty(key::kSolution);
    }
    return level;
}

Level FloatingSelection::levelWithout() const {
    Level level = before_;
    if (!source_) return level;
    clear(level, *source_);
    moveCellKeys(level, [from = *source_](Point cell) {
        return from.contains(cell) ? std::nullopt : std::optional(cell);
    });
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
    if (turning == Turning::Clockwise || turning == Turning::Anticlockwise) {
        // Seen in a mirror, a turn goes the other way.
        result.quarters_ += (turning == Turning::Clockwise) == isFlipped_ ? 3 : 1;
    } else {
        result.quarters_ += turning == Turning::TopToBottom ? 2 : 0;
        result.isFlipped_ = !isFlipped_;
    }
    result.quarters_ %= 4;
    return result;
}

bool FloatingSelection::carries(std::string_view name) const {
    return name == key::kDecoys || name == key::kLocked || (holdsAll_ && name == key::kSolution);
}

std::optional<FloatingSelection> FloatingSelection::after(const Level& shown, const Level& edited) const {
    if (&edited.game() != &shown.game() || edited.size() != shown.size() || edited.listing() != shown.listing() ||
        !differingCells(shown, edited).empty())
        return std::nullopt;
    FloatingSelection kept = *this;
    kept.before_.setComments(edited.comments());
    for (const Level* const side : {&shown, &edited}) {
        for (const Property& property : side->properties()) {
            const std::string_view value = edited.property(property.key);
            if (value == shown.property(property.key)) continue;
            if (carries(property.key)) return std::nullopt;
            kept.before_.setProperty(property.key, std::string(value));
            if (value.empty()) kept.before_.removeProperty(property.key);
        }
    }
    return kept;
}

}  // namespace tileproof::editor

#pragma once

#include "core/edit/patch.h"

namespace tileproof::editor {

/// Cells that have been lifted or pasted, and not yet put down.
///
/// It keeps the level as it was beneath them and the cells as they were taken, and works out the edited level from
/// those each time. So what the cells pass over comes back, and so does a part that has hung off the map.
class FloatingSelection {
public:
    /// The area must lie on the map.
    static FloatingSelection lifted(const Level& level, Area area);
    static FloatingSelection pasted(const Level& level, Level patch, Point corner);

    /// It may hang off the map, but always has a cell on it.
    [[nodiscard]] Area area() const;
    /// As they are turned now, with any that hang off the map.
    [[nodiscard]] Level cells() const { return turned(patch_, orientation_); }
    /// The level with the cells where they are, or why they cannot be there.
    [[nodiscard]] Result<Level> level() const;
    /// The level with the cells taken away.
    [[nodiscard]] Level levelWithout() const;

    [[nodiscard]] FloatingSelection movedBy(Point step) const;
    /// About its middle. If it is the whole map, the map turns with it.
    [[nodiscard]] FloatingSelection turnedBy(Turning turning) const;
    /// What floats after another edit has made `edited` of `shown`. An edit of the map puts the cells down, and one
    /// of the title, say, does not.
    [[nodiscard]] std::optional<FloatingSelection> after(const Level& shown, const Level& edited) const;

private:
    FloatingSelection(Level before, Level patch, std::optional<Area> source, Point corner);

    [[nodiscard]] bool isWholeMap() const { return source_ && source_->size == before_.size(); }
    [[nodiscard]] Size mapSize() const { return isWholeMap() ? turnedSize() : before_.size(); }
    [[nodiscard]] Size turnedSize() const { return orientation_.of(patch_.size()); }

    Level before_;
    Level patch_;
    /// Where the patch was lifted from, unless it was pasted.
    std::optional<Area> source_;
    /// Where the last move left it. Turns are reckoned from here, so that they cannot make it drift.
    Area rest_;
    Orientation orientation_;
};

}  // namespace tileproof::editor

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/games/slinkers/board.h"
#include "core/rules/rules.h"

namespace tileproof::slinkers {

using BodyId = std::uint16_t;
inline constexpr BodyId kNobody = 0xFFFF;

/// An actor in play. One that is destroyed, or that a tool has yet to make, is nowhere.
struct Body {
    Species species;
    CellId cell = kNowhere;
    BodyId below = kNobody;
    std::uint16_t depth = 0;
    std::optional<Direction> heading;

    bool operator==(const Body&) const = default;
    [[nodiscard]] Kind kind() const { return species.kind; }
    [[nodiscard]] bool inPlay() const { return cell != kNowhere; }
};

/// A position. Stacks are lists linked from the top down, and bodies keep their slots, so that copying one
/// state over another allocates nothing.
struct State {
    /// Grouped by kind. A Slinker's id is its number less one.
    std::vector<Body> bodies;
    std::vector<BodyId> tops;
    std::array<int, tool::kCount> tools{};
    Status status = Status::Playing;

    [[nodiscard]] bool isTop(BodyId id) const { return tops[bodies[id].cell] == id; }

    [[nodiscard]] int heightOf(CellId cell) const {
        return tops[cell] == kNobody ? 0 : bodies[tops[cell]].depth + 1;
    }

    /// The flag or pickup on a cell, or kNobody.
    [[nodiscard]] BodyId coverOf(CellId cell) const {
        return tops[cell] != kNobody && isCover(bodies[tops[cell]].kind()) ? tops[cell] : kNobody;
    }

    /// The height that a newcomer must clear.
    [[nodiscard]] int solidHeightOf(CellId cell) const {
        return heightOf(cell) - (coverOf(cell) == kNobody ? 0 : 1);
    }

    /// The body that spans a height, given in halves above the tile.
    [[nodiscard]] BodyId spanning(CellId cell, int halvesUp) const {
        if (halvesUp < 0) return kNobody;
        return topmost(cell, [halvesUp](const Body& body) { return body.depth == halvesUp / 2; });
    }

    template <class Predicate>
    [[nodiscard]] BodyId topmost(CellId cell, Predicate matches) const {
        BodyId id = tops[cell];
        while (id != kNobody && !matches(bodies[id])) id = bodies[id].below;
        return id;
    }

    /// Those at that depth and above rise to make room.
    void insert(BodyId id, CellId cell, int depth) {
        BodyId* link = &tops[cell];
        for (; *link != kNobody && bodies[*link].depth >= depth; link = &bodies[*link].below) ++bodies[*link].depth;
        bodies[id].cell = cell;
        bodies[id].below = *link;
        bodies[id].depth = static_cast<std::uint16_t>(depth);
        *link = id;
    }

    void putOnTop(BodyId id, CellId cell) { insert(id, cell, heightOf(cell)); }

    /// Those above sink.
    void remove(BodyId id) {
        BodyId* link = &tops[bodies[id].cell];
        for (; *link != id; link = &bodies[*link].below) --bodies[*link].depth;
        *link = bodies[id].below;
        bodies[id] = {bodies[id].species};
    }
};

/// Which ids each kind has: the level's own actors, then a spare for each that tools can make.
class Roster {
public:
    explicit Roster(const Level& level);

    [[nodiscard]] BodyId first(Kind kind) const { return starts_[indexOf(kind)]; }
    [[nodiscard]] BodyId end(Kind kind) const { return starts_[indexOf(kind) + 1]; }
    [[nodiscard]] int count(Kind kind) const { return end(kind) - first(kind); }
    /// The most of a tool that the player can ever hold.
    [[nodiscard]] int mostOf(int code) const { return mostTools_[code]; }

    /// The level as it is drawn, before it settles.
    [[nodiscard]] State stateOf(const Level& level) const;

private:
    std::array<BodyId, kKindCount + 1> starts_{};
    std::array<int, tool::kCount> mostTools_{};
};

}  // namespace tileproof::slinkers

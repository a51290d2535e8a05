#pragma once

#include "core/games/slinkers/state.h"

namespace tileproof::slinkers {

/// Follows a cannon's beam, passing each straight stretch to `stretch`. Gives the body that it sets on fire.
/// It always ends: a beam's path can be run backward, so it can only come round through its own cannon.
template <class OnStretch>
BodyId traceBeam(const Board& board, const State& state, const Body& cannon, OnStretch stretch) {
    const int height = board[cannon.cell].shape.middle() + (2 * cannon.depth);
    Direction way = cannon.species.facing();
    Point corner = board.pointOf(cannon.cell);
    Point point = corner + way;
    for (; board.size().contains(point); point = point + way) {
        const CellId cell = board.idOf(point);
        if (!board[cell].present) continue;
        const int clearance = height - board[cell].shape.middle();
        if (clearance < 0) break;
        const BodyId met = state.spanning(cell, clearance);
        if (met == kNobody) continue;

        stretch(Beam{corner, point, height, false});
        if (state.bodies[met].kind() != Kind::Mirror) return met;
        switch (static_cast<MirrorAngle>(state.bodies[met].species.variant)) {
        case MirrorAngle::Slash: way = turned(way, indexOf(way) % 2 == 0 ? 1 : -1); break;
        case MirrorAngle::Backslash: way = turned(way, indexOf(way) % 2 == 0 ? -1 : 1); break;
        case MirrorAngle::Upright:
        case MirrorAngle::Flat: return kNobody;
        }
        corner = point;
    }
    stretch(Beam{corner, point, height, true});
    return kNobody;
}

}  // namespace tileproof::slinkers

#pragma once

#include "app/drawing/plan.h"

namespace tileproof {

/// A picture of one cell with only what a brush's mark or actor adds to it, so that a cell's swatches, laid on each
/// other, look like the cell. The level gives the game, and the records that define its actors.
QImage swatchOf(const Level& level, const Brush& brush, int side, PlanPainter& plans);

}  // namespace tileproof

#include "app/editor/aids/dead_squares.h"

#include "core/game/replay.h"
#include "solver/aids/blame.h"

namespace tileproof::editor {
namespace {

/// Among sprites the walls and the floor are actors too.
bool hasPiece(const Level& level, Point cell) {
    if (!level.game().spec().hasSprites) return !level.stackAt(cell).empty();
    return std::ranges::count(level.game().play().offers(level), std::optional(cell), &Offer::cell) > 0;
}

}  // namespace

DeadSquares::DeadSquares(Document& document, Stage& stage, Selection& selection)
    : document_(document), stage_(stage), selection_(selection) {
    connect(&document, &Document::levelChanged, this, &DeadSquares::follow);
    connect(&selection, &Selection::changed, this, &DeadSquares::follow);
}

void DeadSquares::follow() {
    worker_.cancel();
    show({});
    const std::optional<Area> area = selection_.area();
    if (!area || area->size.area() != 1 || !document_.level().size().contains(area->corner)) return;
    worker_.start([this, level = document_.level(), cell = area->corner](const Worker::Line& line) {
        if (objectToPlaying(level) || !hasPiece(level, cell)) return;
        const solver::Budget budget{.seconds = 3, .states = 300'000, .cancel = line.cancel};
        line.post([this, cells = solver::deadCellsOf(level, cell, budget)] { show(cells); });
    });
}

void DeadSquares::show(const std::vector<Point>& cells) {
    if (!std::exchange(isShown_, !cells.empty()) && cells.empty()) return;
    stage_.mark(Stage::DeadSquares, marksOn("dead", cells));
    emit changed();
}

}  // namespace tileproof::editor

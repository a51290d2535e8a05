#include "app/editor/tools/pen.h"

#include "app/editor/support/text.h"

namespace tileproof::editor {
namespace {

Point stepBetween(Point from, Point to) {
    return {to.x - from.x, to.y - from.y};
}

}  // namespace

Pen::Pen(Document& document, Stage& stage, Toolbox& toolbox, Selection& selection)
    : document_(document), stage_(stage), toolbox_(toolbox), selection_(selection) {
    connect(&document, &Document::replaced, this, [this] {
        stroke_.reset();
        lineStart_.reset();
    });
    connect(&toolbox, &Toolbox::choiceChanged, this, &Pen::abandonStroke);
    connect(&document, &Document::levelChanged, this, &Pen::follow);
    connect(&stage, &Stage::hoverChanged, this, &Pen::follow);
    connect(&toolbox, &Toolbox::choiceChanged, this, &Pen::follow);
    connect(this, &Pen::drawsLineChanged, this, &Pen::follow);
}

QString Pen::hoveredCell() const {
    const auto cell = stage_.hovered();
    const Level& level = document_.level();
    if (!cell || !level.size().contains(*cell)) return {};
    QStringList facts{toQt(toText(*cell))};
    if (const auto& tile = stage_.relief().terrain[*cell]) {
        const GameSpec& spec = level.game().spec();
        if (spec.raises == Raises::Elevation) facts << tr("Elevation %1").arg(tile->shape.elevation);
        for (const Brush* const brush : brushesAt(level, *cell)) {
            if (!spec.layers[brush->layer].holdsAmounts()) facts << toQt(labelOf(level, *brush));
        }
        for (int layer = 0; layer < std::ssize(spec.layers); ++layer) {
            if (spec.layers[layer].holdsAmounts() && level.amount(layer, *cell) > 0)
                facts << QString("%1 %2").arg(toQt(spec.layers[layer].name)).arg(level.amount(layer, *cell));
        }
    }
    return facts.join("  ·  ");
}

bool Pen::spansCorners() const {
    return toolbox_.tool() == Toolbox::Rectangle || toolbox_.tool() == Toolbox::Select ||
           toolbox_.tool() == Toolbox::Move;
}

Area Pen::stampArea(Point cell) const {
    const std::optional<Level>& stamp = toolbox_.stamp();
    const Size size = stamp ? stamp->size() : Size();
    return {{cell.x - ((size.width - 1) / 2), cell.y - ((size.height - 1) / 2)}, size};
}

std::vector<Point> Pen::cellsFor(Point cell) const {
    if (toolbox_.tool() == Toolbox::Rectangle) return Area::between(stroke_ ? stroke_->start : cell, cell).cells();
    if (toolbox_.tool() != Toolbox::Fill) return cellsBetween(drawsLine_ ? lineStart_.value_or(cell) : cell, cell);
    const auto area = selection_.area();
    return area && area->contains(cell) ? area->cells() : regionAround(document_.level(), toolbox_.edit(), cell);
}

std::pair<Level, Objection> Pen::edited(const std::vector<Point>& cells, Point anchor) const {
    std::pair<Level, Objection> result{document_.level(), std::nullopt};
    const Terrain& terrain = (stroke_ ? stroke_->relief : stage_.relief()).terrain;
    Edit edit = toolbox_.edit();
    if (terrain.size().contains(anchor)) edit.elevation = terrain[anchor].value_or(TerrainTile()).shape.elevation;
    for (const Point cell : cells) {
        if (!result.first.size().contains(cell)) continue;
        result.second = apply(result.first, edit, cell);
        // An objection is a limit, which the other cells would meet too.
        if (result.second) break;
    }
    return result;
}

std::optional<Level> Pen::proposal() const {
    // A fill of actors over a huge map is too slow to work out at each move of the mouse.
    constexpr std::size_t kMostCells = 1000;
    const auto cell = stage_.hovered();
    // The toolbox hears of another level before the stage does.
    if (!cell || document_.level().size() != stage_.relief().terrain.size()) return std::nullopt;
    if (const std::optional<Level>& stamp = toolbox_.stamp()) {
        Level level = document_.level();
        return paste(level, *stamp, stampArea(*cell).corner) ? std::nullopt : std::optional(level);
    }
    if (stroke_ && stroke_->movesSelection) return selection_.movedBy(stepBetween(stroke_->start, *cell));
    if (toolbox_.tool() == Toolbox::Move) {
        Level level = document_.level();
        return !stroke_ || movePiece(level, stroke_->start, *cell) ? std::nullopt : std::optional(level);
    }
    if (toolbox_.tool() == Toolbox::Select || toolbox_.tool() == Toolbox::Edges || (stroke_ && !spansCorners()))
        return std::nullopt;
    std::vector<Point> cells = cellsFor(*cell);
    cells.resize(std::min(cells.size(), kMostCells));
    return edited(cells, cells.front()).first;
}

void Pen::follow() {
    const auto cell = stage_.hovered();
    if (stroke_ && cell && spansCorners()) stroke_->last = *cell;
    if (stroke_ && toolbox_.tool() == Toolbox::Select && !stroke_->movesSelection)
        selection_.select(Area::between(stroke_->start, stroke_->last));
    stage_.showGhost(document_.level(), proposal());
    emit hoveredCellChanged();
}

void Pen::commit(const std::vector<Point>& cells, Point anchor) {
    auto [level, objection] = edited(cells, anchor);
    if (objection) emit objected(sentence(*objection));
    document_.edit(std::move(level), toolbox_.action(), strokeId_);
}

void Pen::putStamp(Point cell) {
    const std::optional<Level>& stamp = toolbox_.stamp();
    if (stamp && selection_.paste(*stamp, stampArea(cell).corner)) toolbox_.setTool(Toolbox::Select);
}

void Pen::dropPiece(Point from, Point to) {
    Level level = document_.level();
    const Objection objection = from == to ? std::nullopt : movePiece(level, from, to);
    if (objection) emit objected(sentence(*objection));
    selection_.deselect();
    if (from != to) document_.edit(std::move(level), tr("Move a piece"));
    selection_.select(Area{objection ? from : to, {1, 1}});
}

void Pen::press() {
    const auto cell = stage_.hovered();
    if (!cell || toolbox_.tool() == Toolbox::Edges) {
        if (toolbox_.tool() == Toolbox::Select) selection_.deselect();
        return;
    }
    if (toolbox_.tool() == Toolbox::Stamp) {
        putStamp(*cell);
        return;
    }
    strokeId_ = Document::newStroke();
    stage_.pin(cell);
    stroke_ = {stage_.relief(), *cell, *cell};
    if (const auto area = selection_.area(); toolbox_.tool() == Toolbox::Select && area && area->contains(*cell))
        stroke_->movesSelection = true;
    if (!spansCorners()) {
        const std::vector<Point> cells = cellsFor(*cell);
        stroke_->start = cells.front();
        stroke_->touched.insert(cells.begin(), cells.end());
        commit(cells, cells.front());
    }
    follow();
}

void Pen::drag(QPointF pixel) {
    const auto cell = stroke_ ? stage_.cellAt(pixel, stroke_->relief) : std::nullopt;
    if (!cell || !stroke_) return;
    std::vector<Point> cells = cellsBetween(std::exchange(stroke_->last, *cell), *cell);
    std::erase_if(cells, [&touched = stroke_->touched](Point passed) { return !touched.insert(passed).second; });
    const Point start = stroke_->start;
    stage_.pin(cell);
    if (!spansCorners() && toolbox_.tool() != Toolbox::Fill && !cells.empty()) commit(cells, start);
}

void Pen::release() {
    if (!stroke_) return;
    const Stroke ended = *stroke_;
    if (toolbox_.tool() == Toolbox::Rectangle) commit(cellsFor(ended.last), ended.start);
    stroke_.reset();
    lineStart_ = ended.last;
    if (toolbox_.tool() == Toolbox::Move) {
        dropPiece(ended.start, ended.last);
    } else if (ended.movesSelection && ended.last == ended.start) {
        selection_.select(Area{ended.start, {1, 1}});
    } else if (ended.movesSelection) {
        selection_.moveBy(stepBetween(ended.start, ended.last));
    }
    follow();
}

void Pen::tap() {
    const bool wasDown = stroke_.has_value();
    if (!wasDown) press();
    if (wasDown || !spansCorners()) release();
}

void Pen::pick() {
    if (const auto cell = stage_.hovered()) toolbox_.setBrush(toQt(brushesAt(document_.level(), *cell).back()->id));
}

void Pen::cancel() {
    if (stroke_) {
        stroke_.reset();
    } else if (toolbox_.stamp()) {
        toolbox_.setTool(Toolbox::Select);
    } else {
        selection_.deselect();
    }
    follow();
}

void Pen::turn(int turning) {
    if (selection_.exists() && toolbox_.tool() == Toolbox::Select) {
        selection_.turn(static_cast<Turning>(turning));
    } else {
        toolbox_.turn(static_cast<Turning>(turning));
    }
}

}  // namespace tileproof::editor

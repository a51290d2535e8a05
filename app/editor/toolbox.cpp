#include "app/editor/toolbox.h"

#include "app/editor/drawing/icons.h"
#include "app/editor/text.h"

namespace tileproof::editor {

Toolbox::Toolbox(Document& document, Stage& stage) : document_(document), stage_(stage) {
    followGame();
    connect(&document, &Document::replaced, this, &Toolbox::followGame);
    connect(&stage, &Stage::hoverChanged, this, &Toolbox::hoveredCellChanged);
}

void Toolbox::followGame() {
    stroke_.reset();
    const GameSpec& spec = document_.level().game().spec();
    if (std::exchange(spec_, &spec) == &spec) return;
    brush_ = &spec.brushes.front();
    tool_ = Paint;
    emit paletteChanged();
    emit choiceChanged();
}

void Toolbox::setTool(Tool tool) {
    tool_ = tool;
    emit choiceChanged();
}

QString Toolbox::brushId() const {
    return toQt(brush_->id);
}

QString Toolbox::brushLabel() const {
    return toQt(brush_->label);
}

void Toolbox::setBrush(const QString& id) {
    const auto found = std::ranges::find(spec_->brushes, id.toStdString(), &Brush::id);
    if (found == spec_->brushes.end()) return;
    brush_ = &*found;
    setTool(Paint);
}

QVariantList Toolbox::groups() const {
    QVariantList groups;
    QVariantList members;
    const auto& brushes = spec_->brushes;
    for (std::size_t index = 0; index < brushes.size(); ++index) {
        members << QVariantMap{{"id", toQt(brushes[index].id)},
                               {"label", toQt(brushes[index].label)},
                               {"icon", iconId(*spec_, brushes[index])}};
        if (index + 1 < brushes.size() && brushes[index + 1].group == brushes[index].group) continue;
        groups << QVariantMap{{"name", toQt(brushes[index].group)}, {"brushes", std::exchange(members, {})}};
    }
    return groups;
}

std::vector<const Brush*> Toolbox::brushesAt(Point cell) const {
    const Level& level = document_.level();
    const GameSpec& spec = level.game().spec();
    std::vector<const Brush*> found;
    const auto add = [&](const auto& matches) {
        if (const auto brush = std::ranges::find_if(spec.brushes, matches); brush != spec.brushes.end())
            found.push_back(&*brush);
    };
    for (int layer = 0; layer < std::ssize(spec.layers); ++layer) {
        const char mark = level.mark(layer, cell);
        if (layer > 0 && mark == spec.layers[layer].blank()) continue;
        add([&](const Brush& brush) { return !brush.actor && brush.layer == layer && brush.mark == mark; });
    }
    if (found.empty()) found.push_back(&spec.brushes.front());
    for (const Actor& actor : level.stackAt(cell))
        add([&](const Brush& brush) {
            return brush.actor == actor.type || brush.id == spec.actors[actor.type].brush;
        });
    return found;
}

QString Toolbox::hoveredCell() const {
    const auto cell = stage_.hovered();
    if (!cell || !document_.level().size().contains(*cell)) return {};
    QStringList facts{toQt(toText(*cell))};
    if (const auto& tile = stage_.relief().terrain[*cell]) {
        if (spec_->raises == Raises::Elevation) facts << tr("Elevation %1").arg(tile->shape.elevation);
        for (const Brush* const brush : brushesAt(*cell)) facts << toQt(brush->label);
    }
    return facts.join("  ·  ");
}

void Toolbox::pick(QPointF pixel) {
    if (const auto cell = stage_.cellAt(pixel, stage_.relief())) setBrush(toQt(brushesAt(*cell).back()->id));
}

void Toolbox::press(QPointF pixel) {
    stroke_ = {stage_.relief(), {}, {}};
    ++strokeNumber_;
    drag(pixel);
}

void Toolbox::drag(QPointF pixel) {
    if (!stroke_) return;
    const auto aimedAt = stage_.cellAt(pixel, stroke_->relief);
    const auto last = std::exchange(stroke_->last, aimedAt);
    stage_.pin(aimedAt);
    if (!aimedAt) return;

    Level level = document_.level();
    for (const Point cell : cellsBetween(last.value_or(*aimedAt), *aimedAt)) {
        if (!level.size().contains(cell) || !stroke_->touched.insert(cell).second) continue;
        Level edited = level;
        if (const auto objection = applyTo(edited, cell)) {
            emit objected(sentence(*objection));
        } else {
            level = std::move(edited);
        }
    }
    document_.edit(std::move(level), strokeNumber_);
}

Objection Toolbox::applyTo(Level& level, Point cell) const {
    if (tool_ == Paint) return level.game().paint(level, *brush_, cell);
    if (tool_ == Erase) {
        level.game().erase(level, cell);
    } else {
        level.game().raise(level, cell, tool_ == Raise ? 1 : -1);
    }
    return std::nullopt;
}

}  // namespace tileproof::editor

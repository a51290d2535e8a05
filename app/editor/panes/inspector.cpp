#include "app/editor/panes/inspector.h"

#include "app/editor/support/text.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/icons.h"
#include "core/game/properties.h"

namespace tileproof::editor {
namespace {

const Brush* brushOf(const GameSpec& spec, int layer, char mark) {
    const auto found = std::ranges::find_if(spec.brushes, [&](const Brush& brush) {
        return !brush.actor && brush.layer == layer && brush.mark == mark;
    });
    return found == spec.brushes.end() ? nullptr : &*found;
}

}  // namespace

Inspector::Inspector(Document& document, Selection& selection) : document_(document), selection_(selection) {
    connect(&document, &Document::levelChanged, this, &Inspector::followCell);
    connect(&document, &Document::replaced, this, &Inspector::listActorKinds);
    connect(&document, &Document::levelChanged, this, [this] {
        if (document_.level().game().spec().records() != nullptr) listActorKinds();
    });
    connect(&selection, &Selection::changed, this, &Inspector::followCell);
    listActorKinds();
}

void Inspector::followCell() {
    const auto here = cell();
    stack_.setRows(here ? actorsAt(*here) : std::vector<ActorRow>());
    layers_.setRows(here ? layersAt(*here) : std::vector<LayerRow>());
    emit changed();
}

std::optional<Point> Inspector::cell() const {
    const auto area = selection_.area();
    return area && document_.level().size().contains(area->corner) ? std::optional(area->corner) : std::nullopt;
}

QString Inspector::title() const {
    const auto here = cell();
    return here ? tr("Cell %1").arg(toQt(toText(*here))) : QString();
}

std::vector<Inspector::ActorRow> Inspector::actorsAt(Point here) const {
    const Level& level = document_.level();
    const GameSpec& spec = level.game().spec();
    const std::vector<const Brush*> brushes = brushesAt(level, here);
    const std::vector<std::string> decoys = decoysOf(level);
    std::vector<std::string> unnamed = spec.pieceKinds;
    std::vector<ActorRow> rows;
    const auto stack = level.stackAt(here);
    for (int depth = static_cast<int>(stack.size()) - 1; depth >= 0; --depth) {
        const Brush& brush = *brushes[brushes.size() - stack.size() + depth];
        // Only the topmost of a kind on a cell has a name.
        const auto kind = std::ranges::find_if(unnamed, [&](const std::string& name) {
            return spec.hasSprites ? brush.id == name : brush.id.starts_with(name);
        });
        const std::string piece = kind == unnamed.end() ? "" : *kind + "@" + toText(here);
        if (kind != unnamed.end()) unnamed.erase(kind);
        rows.push_back({toQt(labelOf(level, brush)), iconId(level, brush), depth, toQt(piece),
                        std::ranges::count(decoys, piece) > 0});
    }
    return rows;
}

std::vector<Inspector::LayerRow> Inspector::layersAt(Point here) const {
    const GameSpec& spec = document_.level().game().spec();
    std::vector<LayerRow> rows;
    if (spec.hasSprites) return rows;
    for (int layer = 0; layer < std::ssize(spec.layers); ++layer) {
        QStringList labels;
        for (const char mark : spec.layers[layer].marks) {
            const Brush* const brush = spec.layers[layer].isElevation() ? nullptr : brushOf(spec, layer, mark);
            const QString height = labels.isEmpty() ? tr("No tile") : tr("Elevation %1").arg(labels.size() - 1);
            labels << (brush != nullptr ? toQt(brush->label) : height);
        }
        const std::size_t index = spec.layers[layer].holdsAmounts()
                                      ? document_.level().amount(layer, here)
                                      : spec.layers[layer].marks.find(document_.level().mark(layer, here));
        rows.push_back({toQt(spec.layers[layer].name), labels, static_cast<int>(index)});
    }
    return rows;
}

void Inspector::listActorKinds() {
    std::vector<KindRow> kinds;
    for (const Brush& brush : document_.level().game().spec().brushes) {
        const std::string label = brush.actor && brush.stack.empty() ? labelOf(document_.level(), brush) : "";
        if (!label.empty()) kinds.push_back({toQt(brush.id), toQt(label)});
    }
    actorKinds_.setRows(std::move(kinds));
}

void Inspector::change(const QString& label, const std::function<Objection(Level&, Point)>& edit) {
    const auto here = cell();
    if (!here) return;
    Level level = document_.level();
    if (const Objection objection = edit(level, *here)) {
        emit objected(sentence(*objection));
    } else {
        document_.edit(std::move(level), label);
    }
}

void Inspector::setMark(int layer, int index) {
    change(tr("Edit a cell"), [=](Level& level, Point here) -> Objection {
        const GameSpec& spec = level.game().spec();
        if (spec.layers[layer].holdsAmounts())
            return level.game().editing().paint(level, {.layer = layer, .mark = static_cast<char>(index)}, here);
        if (!spec.layers[layer].isElevation())
            return apply(level, {Edit::Verb::Paint, brushOf(spec, layer, spec.layers[layer].marks[index])}, here);
        if (index > 0) return apply(level, {Edit::Verb::Level, nullptr, index - 1}, here);
        clear(level, {here, {1, 1}});
        return std::nullopt;
    });
}

void Inspector::add(const QString& brush) {
    change(tr("Add an actor"), [&](Level& level, Point here) {
        return apply(
            level,
            {Edit::Verb::Paint, &*std::ranges::find(level.game().spec().brushes, brush.toStdString(), &Brush::id)},
            here);
    });
}

void Inspector::remove(int depth) {
    change(tr("Remove an actor"), [depth](Level& level, Point here) -> Objection {
        level.removeActor(here, depth);
        return std::nullopt;
    });
}

void Inspector::lift(int depth) {
    change(tr("Reorder a stack"), [depth](Level& level, Point here) {
        std::vector<ActorType> types = typesAt(level, here);
        std::swap(types.at(depth), types.at(depth + 1));
        return restack(level, here, types);
    });
}

void Inspector::setDecoy(const QString& piece, bool isDecoy) {
    Level level = document_.level();
    std::vector<std::string> decoys = decoysOf(level);
    std::erase(decoys, piece.toStdString());
    if (isDecoy) decoys.push_back(piece.toStdString());
    setWords(level, key::kDecoys, decoys);
    document_.edit(std::move(level), tr("Set decoys"));
}

}  // namespace tileproof::editor

#include "app/editor/tools/toolbox.h"

#include <QClipboard>
#include <QGuiApplication>
#include <map>

#include "app/editor/support/text.h"
#include "app/editor/view/icons.h"
#include "core/game/level_text.h"

namespace tileproof::editor {

std::vector<const Brush*> brushesAt(const Level& level, Point cell) {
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
    if (found.empty() && (!spec.hasSprites || level.stackAt(cell).empty())) found.push_back(&spec.brushes.front());
    for (const Actor& actor : level.stackAt(cell))
        add([&](const Brush& brush) {
            return (brush.actor == actor.type && brush.stack.empty()) || brush.id == spec.actors[actor.type].brush;
        });
    return found;
}

Toolbox::Toolbox(Document& document) : document_(document) {
    followGame();
    connect(&document, &Document::levelChanged, this, &Toolbox::followGame);
}

void Toolbox::followGame() {
    const Game& game = document_.level().game();
    const GameSpec& spec = game.spec();
    const bool isOtherGame = game_.get() != &game;
    const std::string held = isOtherGame && game_ && game_->spec().id == spec.id ? brush_->id : "";
    game_ = game.shared_from_this();
    const bool hasOtherRecords =
        spec.records() != nullptr &&
        std::exchange(records_, document_.level().listing()) != document_.level().listing();
    if (!isOtherGame && !hasOtherRecords) return;
    if (const auto same = std::ranges::find(spec.brushes, held, &Brush::id); same != spec.brushes.end()) {
        // Typing a rule must not take the brush away. A stamp's actors are numbered by the old rules.
        brush_ = &*same;
        stamp_.reset();
        if (tool_ == Stamp) setTool(Select);
    } else if (isOtherGame || labelOf(document_.level(), *brush_).empty()) {
        brush_ = &spec.brushes.front();
        setTool(Paint);
    }
    listBrushes();
    emit paletteChanged();
}

void Toolbox::setTool(Tool tool) {
    static const std::map<Tool, Edit::Verb> kVerbs{{Paint, Edit::Verb::Paint},   {Erase, Edit::Verb::Erase},
                                                   {Raise, Edit::Verb::Raise},   {Lower, Edit::Verb::Lower},
                                                   {Flatten, Edit::Verb::Level}, {Slope, Edit::Verb::Slope}};
    if (const auto verb = kVerbs.find(tool); verb != kVerbs.end()) verb_ = verb->second;
    if (tool != Stamp) stamp_.reset();
    tool_ = tool;
    emit choiceChanged();
}

QString Toolbox::brushId() const {
    return toQt(brush_->id);
}

QString Toolbox::action() const {
    return toQt(describe(document_.level(), edit()));
}

void Toolbox::setBrush(const QString& id) {
    const auto found = std::ranges::find(game_->spec().brushes, id.toStdString(), &Brush::id);
    if (found == game_->spec().brushes.end()) return;
    brush_ = &*found;
    verb_ = Edit::Verb::Paint;
    setTool(tool_ == Fill || tool_ == Rectangle ? tool_ : Paint);
}

void Toolbox::listBrushes() {
    std::vector<GroupRow> groups;
    std::vector<BrushRow> members;
    const auto& brushes = game_->spec().brushes;
    for (std::size_t index = 0; index < brushes.size(); ++index) {
        const Brush& brush = brushes[index];
        if (const std::string label = labelOf(document_.level(), brush); !label.empty()) {
            members.push_back({toQt(brush.id), toQt(label), iconId(document_.level(), brush),
                               game_->spec().records() != nullptr ||
                                   (game_->spec().hasSprites && brush.stack.empty()) ||
                                   game_->spec().layers[brush.layer].holdsAmounts(),
                               toQt(brush.tip)});
        }
        if (index + 1 < brushes.size() && brushes[index + 1].group == brushes[index].group) continue;
        if (groups.size() == brushLists_.size()) {
            brushLists_.emplace_back(new ListOf<BrushRow>{{"brush", &BrushRow::id},
                                                          {"label", &BrushRow::label},
                                                          {"iconId", &BrushRow::icon},
                                                          {"needsLabel", &BrushRow::needsLabel},
                                                          {"effect", &BrushRow::tip}});
        }
        ListOf<BrushRow>& list = *brushLists_[groups.size()];
        list.setRows(std::exchange(members, {}));
        groups.push_back({toQt(brush.group), &list});
    }
    groups_.setRows(std::move(groups));
}

void Toolbox::paste() {
    Registry games = document_.games();
    games.add(game_);
    const auto patch = readLevelText(QGuiApplication::clipboard()->text().toStdString(), games);
    if (!patch) {
        emit objected(sentence("the clipboard holds no level text: " + patch.error().message));
    } else if (patch->game() != document_.level().game()) {
        emit objected(tr("The clipboard holds a piece of a %1 level.").arg(toQt(patch->game().spec().name)));
    } else {
        stamp_ = *patch;
        setTool(Stamp);
    }
}

void Toolbox::turn(Turning turning) {
    if (stamp_) {
        stamp_ = turned(*stamp_, turning);
    } else {
        brush_ = &turned(game_->spec(), *brush_, turning);
    }
    emit choiceChanged();
}

}  // namespace tileproof::editor

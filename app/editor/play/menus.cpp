#include "app/editor/play/menus.h"

#include "app/drawing/terrain_mesh.h"
#include "app/editor/support/text.h"

namespace tileproof::editor {
namespace {

QStringList namesOf(const std::vector<Choice>& choices) {
    QStringList names;
    for (const Choice& choice : choices) {
        if (!choice.cell) names << toQt(choice.name);
    }
    return names;
}

}  // namespace

Menus::Menus(Document& document, Playtest& playtest, Stage& stage)
    : document_(document), playtest_(playtest), stage_(stage) {
    connect(&playtest, &Playtest::started, this, &Menus::cancel);
    connect(&playtest, &Playtest::positionChanged, this, &Menus::follow);
    connect(&playtest, &Playtest::changed, this, &Menus::changed);
    connect(&stage, &Stage::hoverChanged, this, &Menus::factsChanged);
    connect(stage.camera(), &Camera::moved, this, &Menus::anchorChanged);
}

QString Menus::status() const {
    if (!isActive()) return {};
    if (playtest_.isWon() || playtest_.isLost()) return tr("Game over");
    if (document_.level().game().spec().steering == Steering::LiveMenus)
        return tr("Turn %1").arg(playtest_.moveCount() + 1);
    if (isAiming()) return tr("Choose a target");
    return hasPassed_ && playtest_.isAnimating() ? tr("Opponent's turn") : tr("Your turn");
}

QPointF Menus::anchor() const {
    const Terrain& terrain = stage_.relief().terrain;
    // The stage hears of another level first.
    if (!selected_ || !terrain.size().contains(*selected_)) return {};
    const Camera& camera = *stage_.camera();
    return camera.pixelOf(ontoCell(terrain, *selected_).map(camera.orientation() * QVector3D(0.55F, 0, 0)));
}

QStringList Menus::facts() const {
    const std::optional<Point> cell = stage_.hovered() ? stage_.hovered() : selected_;
    // A game that has ended need not be playable.
    if (!position_ || !cell || buttons_.isEmpty() || !position_->size().contains(*cell)) return {};
    return toQt(position_->game().controls().facts(*position_, *cell));
}

std::vector<Choice> Menus::choicesFor(std::optional<Point> cell) const {
    if (!position_ || !playtest_.isActive() || playtest_.session().status() != Status::Playing) return {};
    return position_->game().controls().choices(*position_, cell);
}

void Menus::follow() {
    const bool isOn = playtest_.isActive() && document_.level().game().spec().hasMenus();
    if (!isOn && !position_) return;
    position_ = isOn ? std::optional(playtest_.session().position()) : std::nullopt;
    counters_.clear();
    for (const Counter& counter : isOn ? playtest_.session().scene().counters : std::vector<Counter>()) {
        if (counter.look.empty()) counters_ << tr("%1: %2").arg(toQt(counter.name)).arg(counter.value);
    }
    const QStringList buttons = namesOf(choicesFor(std::nullopt));
    if (std::exchange(buttons_, buttons) != buttons) emit buttonsChanged();
    // A menu stays open while turns pass by themselves.
    select(selected_);
}

void Menus::select(std::optional<Point> cell) {
    choices_ = cell ? choicesFor(cell) : std::vector<Choice>();
    selected_ = choices_.empty() ? std::nullopt : cell;
    inspected_.setRows({});
    std::vector<Mark> marks;
    if (selected_) marks.push_back({"chosen", *selected_});
    for (const Choice& choice : choices_) {
        if (choice.cell) marks.push_back({choice.name, *choice.cell});
    }
    stage_.mark(Stage::Menu, std::move(marks));
    emit anchorChanged();
    if (const QStringList items = namesOf(choices_); std::exchange(items_, items) != items) emit itemsChanged();
    emit factsChanged();
    emit changed();
}

void Menus::click() {
    if (inspected_.count() > 0) return;
    const std::optional<Point> cell = stage_.hovered();
    if (cell == selected_) {
        cancel();
    } else if (!isAiming()) {
        select(cell);
    } else if (const auto choice = std::ranges::find(choices_, cell, &Choice::cell); choice != choices_.end()) {
        play(choice->move);
    }
}

void Menus::choose(int item) {
    if (item >= items_.size() || !selected_) return;
    if (choices_[item].move == kNoMove) {
        inspect(*selected_);
    } else {
        play(choices_[item].move);
    }
}

void Menus::inspect(Point cell) {
    cancel();
    for (const Figure& figure : playtest_.session().scene().figures) {
        if (figure.place.cell != cell || !figure.inscription || !position_) continue;
        const QStringList lines = toQt(position_->game().controls().facts(*position_, cell));
        inspected_.setRows({cardLabelOf(*figure.inscription, piecesOf(position_->game())[figure.look.name])});
        inspectedFacts_ = lines.mid(1).join('\n');
    }
    emit changed();
}

void Menus::press(const QString& button) {
    const std::vector<Choice> choices = choicesFor(std::nullopt);
    const auto choice = std::ranges::find(choices, button.toStdString(), &Choice::name);
    if (isLocked() || choice == choices.end()) return;
    hasPassed_ = true;
    if (document_.level().game().spec().steering != Steering::LiveMenus) cancel();
    playtest_.playByHand(choice->move);
}

void Menus::play(Move move) {
    hasPassed_ = false;
    cancel();
    playtest_.playByHand(move);
}

}  // namespace tileproof::editor

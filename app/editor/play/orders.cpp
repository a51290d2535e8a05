#include "app/editor/play/orders.h"

#include "app/editor/play/scores.h"
#include "app/editor/support/text.h"

namespace tileproof::editor {

Orders::Orders(Document& document, Playtest& playtest, Stage& stage)
    : document_(document), playtest_(playtest), stage_(stage) {
    connect(&playtest, &Playtest::changed, this, &Orders::follow);
    connect(&playtest, &Playtest::frameBegan, this, &Orders::noteActor);
    connect(&playtest, &Playtest::activeChanged, this,
            [this] { bestScores_ = isActive() ? bestScoresOf(document_.level()) : QList<int>(); });
}

bool Orders::isActive() const {
    return playtest_.isActive() && document_.level().game().spec().steering == Steering::Orders;
}

QString Orders::status() const {
    if (playtest_.isWon()) return tr("YOU WIN");
    if (playtest_.isLost()) return tr("GAME OVER");
    if (!playtest_.isAnimating()) return selectedCell() ? tr("YOUR TURN") : tr("SELECT UNIT");
    return isEnemyActing_ ? tr("ENEMY TURN") : tr("YOUR TURN");
}

QStringList Orders::counters() const {
    QStringList lines;
    for (const Counter& counter : isActive() ? playtest_.session().scene().counters : std::vector<Counter>())
        lines << tr("%1: %2").arg(toQt(counter.name)).arg(counter.value);
    return lines;
}

std::optional<Point> Orders::selectedCell() const {
    if (!isActive()) return std::nullopt;
    for (const Figure& figure : playtest_.session().scene().figures) {
        if (figure.walker == playtest_.walker()) return figure.place.cell;
    }
    return std::nullopt;
}

void Orders::select(int unit) {
    playtest_.chooseWalker(unit);
    if (const auto cell = selectedCell()) stage_.pin(cell);
}

void Orders::confirm() {
    const auto cell = stage_.hovered();
    if (!cell || !isActive()) return;
    if (const auto choice = std::ranges::find(choices_, cell, &Choice::cell); choice != choices_.end()) {
        playtest_.playByHand(choice->move);
        return;
    }
    const int unit = playtest_.walkerAt(*cell);
    playtest_.chooseWalker(unit == playtest_.walker() ? Playtest::kNobody : unit);
}

void Orders::press(const QString& button) {
    const auto choice = std::ranges::find(choices_, button.toStdString(), &Choice::name);
    if (choice != choices_.end()) playtest_.playByHand(choice->move);
}

void Orders::follow() {
    choices_.clear();
    if (isActive() && playtest_.session().status() == Status::Playing)
        choices_ = document_.level().game().controls().choices(playtest_.session().position(), selectedCell());

    QStringList buttons;
    std::vector<Mark> marks;
    if (const auto cell = selectedCell(); cell && !choices_.empty()) marks.push_back({"selected", *cell});
    for (const Choice& choice : choices_) {
        if (choice.cell) {
            marks.push_back({choice.name, *choice.cell});
        } else {
            buttons << toQt(choice.name);
        }
    }
    stage_.mark(Stage::Choices, playtest_.isAnimating() ? std::vector<Mark>() : marks);
    if (std::exchange(buttons_, buttons) != buttons) emit buttonsChanged();
    noteEnding();
    emit changed();
}

void Orders::noteEnding() {
    const bool hasEnded = isActive() && (playtest_.isWon() || playtest_.isLost());
    if (std::exchange(hasEnded_, hasEnded) || !hasEnded) return;
    if (playtest_.isWon() && !playtest_.wasHelped())
        bestScores_ = recordScore(document_.level(), playtest_.moveCount());
}

void Orders::noteActor(const Frame& frame) {
    if (!isActive()) return;
    const auto actor = std::ranges::find(frame.scene.figures, frame.events.front().figure, &Figure::id);
    isEnemyActing_ = actor != frame.scene.figures.end() && !actor->walker;
    emit changed();
}

}  // namespace tileproof::editor

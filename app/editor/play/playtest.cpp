#include "app/editor/play/playtest.h"

#include "app/editor/support/text.h"
#include "core/game/replay.h"

namespace tileproof::editor {

Playtest::Playtest(Document& document, Stage& stage) : document_(document), stage_(stage), animator_(stage) {
    // A watched solution goes at a pace that can be followed.
    pause_.setInterval(90);
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &Playtest::continueScript);
    connect(&animator_, &Animator::began, this, &Playtest::frameBegan);
    connect(&animator_, &Animator::finished, this, [this] {
        pause_.start();
        emit changed();
    });
}

QString Playtest::moves() const {
    return session_ ? toQt(historyText(game(), *session_)) : QString();
}

int Playtest::moveCount() const {
    return session_ ? static_cast<int>(session_->history().size()) : 0;
}

void Playtest::start() {
    const Level& level = document_.level();
    if (const auto objection = objectToPlaying(level)) {
        emit objected(sentence(*objection));
        return;
    }
    const bool wasActive = isActive();
    session_ = game().play().session(level);
    script_.clear();
    wasHelped_ = false;
    played_.clear();
    heldSlot_ = -1;
    remark_ = sentence(session_->opening().reason);
    const Scene drawn = game().looks().scene(level);
    walkerCount_ = static_cast<int>(
        std::ranges::count_if(drawn.figures, [](const Figure& figure) { return figure.walker.has_value(); }));
    animator_.cutTo(drawn);
    chooseWalker(game().spec().steering == Steering::Orders ? kNobody : 0);
    animator_.enqueue(session_->opening().frames, session_->scene());
    if (!wasActive) emit activeChanged();
    refresh();
    emit started();
}

void Playtest::stop() {
    if (!session_) return;
    session_.reset();
    script_.clear();
    animator_.cutTo({});
    emit activeChanged();
    refresh();
}

void Playtest::watch(const QString& moves) {
    start();
    const std::string text = moves.toStdString();
    const auto written = attempt([&] { return movesIn(game(), text); });
    if (!session_ || !written) return;
    script_.assign(written->begin(), written->end());
    animator_.mark(std::nullopt);
    emit changed();
}

void Playtest::continueScript() {
    if (script_.empty() || isAnimating()) return;
    const Move move = script_.front();
    script_.pop_front();
    wasHelped_ = true;
    play(move);
}

void Playtest::walk(Way way) {
    if (heldSlot_ >= 0) {
        stage_.moveCursor(way);
    } else {
        playByHand(game().controls().walkMove(walker_, static_cast<Direction>(way)));
    }
}

void Playtest::nextWalker() {
    if (!session_) return;
    const std::vector<Figure> figures = session_->scene().figures;
    for (int step = 1; step <= walkerCount_; ++step) {
        const int next = (walker_ + step) % walkerCount_;
        if (std::ranges::find(figures, next, &Figure::walker) == figures.end()) continue;
        chooseWalker(next);
        return;
    }
}

void Playtest::chooseWalker(int walker) {
    walker_ = walker;
    animator_.mark(walkerCount_ > 1 ? std::optional(walker) : std::nullopt);
    emit changed();
}

int Playtest::walkerAt(Point cell) const {
    int walker = kNobody;
    int topmost = -1;
    for (const Figure& figure : session_->scene().figures) {
        if (!figure.walker || figure.place.cell != cell || figure.place.depth < topmost) continue;
        topmost = figure.place.depth;
        walker = *figure.walker;
    }
    return walker;
}

void Playtest::chooseSlot(int slot) {
    heldSlot_ = slot == heldSlot_ || slot >= tools_.count() ? -1 : slot;
    emit changed();
}

void Playtest::click() {
    const auto cell = stage_.hovered();
    if (!session_ || !cell) return;
    if (heldSlot_ >= 0) {
        playByHand(game().controls().toolMove(tools_.rows()[heldSlot_].code, *cell));
    } else if (const int walker = walkerAt(*cell); walker != kNobody) {
        chooseWalker(walker);
    }
}

void Playtest::undo() {
    if (!session_) return;
    script_.clear();
    if (session_->undo()) {
        played_.pop_back();
        remark_.clear();
    }
    animator_.cutTo(session_->scene());
    chooseWalker(walker_);
    refresh();
}

void Playtest::playByHand(Move move) {
    if (!session_ || session_->status() != Status::Playing) return;
    script_.clear();
    chooseWalker(walker_);
    play(move);
}

void Playtest::play(Move move) {
    Turn turn = session_->play(move);
    if (turn.accepted) played_.push_back(move);
    if (!turn.accepted || session_->status() != Status::Playing) script_.clear();
    remark_ = sentence(turn.accepted ? turn.reason : "refused: " + turn.reason);
    if (!turn.accepted) emit refused();
    animator_.enqueue(std::move(turn.frames), session_->scene());
    refresh();
}

void Playtest::refresh() {
    std::vector<ToolRow> tools;
    const std::vector<int> counts = session_ ? session_->scene().tools : std::vector<int>();
    for (int code = 0; code < std::ssize(counts); ++code) {
        if (counts[code] == 0) continue;
        tools.push_back(document_.toolKinds()->rows().at(code));
        tools.back().count = counts[code];
    }
    if (tools != tools_.rows()) heldSlot_ = -1;
    tools_.setRows(std::move(tools));
    emit positionChanged();
    emit changed();
}

}  // namespace tileproof::editor

#include "app/editor/play/playtest.h"

#include <QDeadlineTimer>
#include <QRandomGenerator>
#include "app/editor/support/text.h"
#include "app/editor/support/worker.h"
#include "core/game/replay.h"

namespace tileproof::editor {
namespace {

/// A designer's own rules can make one move last for ever, and this is the window's thread.
template <class Work>
Result<std::invoke_result_t<Work>> inTime(const Work& work) {
    const Interruption byClock([deadline = QDeadlineTimer(3000)] {
        if (deadline.hasExpired())
            throw std::runtime_error("the rules were still running after 3 s, so the move was not made");
    });
    return guarded([&]() -> Result<std::invoke_result_t<Work>> { return work(); });
}

std::vector<Frame> withoutMessages(std::vector<Frame> frames) {
    std::erase_if(frames, [](const Frame& frame) { return frame.message.has_value(); });
    return frames;
}

}  // namespace

Playtest::Playtest(Document& document, Stage& stage) : document_(document), stage_(stage), animator_(stage) {
    // A watched solution goes at a pace that can be followed.
    pause_.setInterval(90);
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &Playtest::continueScript);
    connect(&ticks_, &QTimer::timeout, this, &Playtest::tick);
    connect(&animator_, &Animator::messageChanged, this, &Playtest::changed);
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
    return session_
               ? static_cast<int>(std::ssize(played_) - std::ranges::count(played_, session_->extraMoves().tick))
               : 0;
}

QString Playtest::message() const {
    return toQt(animator_.message().value_or(""));
}

QColor Playtest::messageInk() const {
    return game().spec().hasSprites ? piecesOf(game())[kBackdrop].tint : Qt::white;
}

QColor Playtest::messagePaper() const {
    return game().spec().hasSprites ? piecesOf(game())[kBackdrop].top : Qt::black;
}

bool Playtest::canRecord() const {
    return isWon() && attempt([this] { game().text().checkMoves({historyText(game(), *session_)}); });
}

void Playtest::restart() {
    const Move move = session_ ? session_->extraMoves().restart : kNoMove;
    move == kNoMove ? begin(false) : playByHand(move);
}

void Playtest::tick() {
    if (session_ && session_->status() == Status::Playing && isAttended_ && !isAnimating() && script_.empty())
        play(session_->extraMoves().tick);
}

void Playtest::begin(bool showsMessages) {
    const Level& level = document_.level();
    if (const auto objection = objectToPlaying(level)) {
        emit objected(sentence(*objection));
        return;
    }
    seed_ = QRandomGenerator::global()->generate();
    auto session = inTime([&] { return game().play().shownSession(level, {seed_, true}); });
    if (!session) {
        emit objected(sentence(session.error().message));
        return;
    }
    const bool wasActive = isActive();
    session_ = std::move(*session);
    const int interval = session_->extraMoves().tickMilliseconds;
    interval > 0 ? ticks_.start(interval) : ticks_.stop();
    script_.clear();
    wasHelped_ = false;
    played_.clear();
    heldSlot_ = -1;
    remark_ = sentence(session_->opening().reason);
    const Scene drawn = game().looks().scene(level);
    walkerCount_ = 0;
    for (const Figure& figure : drawn.figures)
        walkerCount_ = std::max(walkerCount_, figure.walker.value_or(-1) + 1);
    animator_.cutTo(game().spec().hasSprites ? session_->scene() : drawn);
    chooseWalker(game().spec().steering == Steering::Orders ? kNobody : 0);
    const std::vector<Frame>& opening = session_->opening().frames;
    animator_.enqueue(showsMessages ? opening : withoutMessages(opening), session_->scene());
    if (!wasActive) emit activeChanged();
    refresh();
    emit started();
}

void Playtest::stop() {
    if (!session_) return;
    session_.reset();
    ticks_.stop();
    script_.clear();
    animator_.cutTo({});
    emit activeChanged();
    refresh();
}

void Playtest::watch(const QString& moves) {
    begin(false);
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
    if (showsMessage()) return animator_.dismiss();
    if (hasAction()) return playByHand(session_->extraMoves().action);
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
        played_.resize(session_->history().size());
        for (const Sound sound : session_->extraMoves().undoSounds) emit sounded(sound);
        remark_.clear();
    }
    animator_.cutTo(session_->scene());
    chooseWalker(walker_);
    refresh();
}

void Playtest::playByHand(Move move) {
    if (!session_ || session_->status() != Status::Playing || animator_.hasMessage()) return;
    script_.clear();
    chooseWalker(walker_);
    play(move);
}

void Playtest::play(Move move) {
    Result<Turn> made = inTime([&] { return session_->play(move); });
    if (!made) ticks_.stop();
    Turn turn = made ? std::move(*made) : Turn{.reason = made.error().message};
    if (wasHelped_) turn.frames = withoutMessages(std::move(turn.frames));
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

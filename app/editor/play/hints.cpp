#include "app/editor/play/hints.h"

#include "app/editor/support/text.h"
#include "core/game/narration.h"
#include "core/game/trail.h"
#include "core/text/wording.h"
#include "solver/prover.h"

namespace tileproof::editor {

Hints::Hints(Document& document, Playtest& playtest, Stage& stage)
    : document_(document), playtest_(playtest), stage_(stage) {
    connect(&playtest, &Playtest::positionChanged, this, &Hints::follow);
    connect(this, &Hints::warnsChanged, this, &Hints::follow);
}

void Hints::follow() {
    worker_.cancel();
    stage_.mark(Stage::Hint, {});
    say({});
    if (warns_) search(false);
}

void Hints::search(bool isAsked) {
    if (!playtest_.isActive() || playtest_.session().status() != Status::Playing) return;
    if (isAsked) say(tr("Thinking…"));
    worker_.start(
        [this, isAsked, level = document_.level(), played = playtest_.played()](const Worker::Line& line) {
            const solver::Continuation found = solver::continueFrom(
                level, played, {.seconds = 10, .bytes = std::size_t{1} << 30U, .cancel = line.cancel});
            line.post([=, this] {
                if (found.isSettled && !found.moves) {
                    say(tr("This can no longer be won."));
                } else if (isAsked && found.moves) {
                    show(*found.moves);
                } else if (isAsked) {
                    say(tr("The solver found no hint in time."));
                }
            });
        },
        [this](const QString& fault) { say(fault); });
}

void Hints::show(const std::vector<Move>& win) {
    const Level& level = document_.level();
    std::vector<Move> moves = playtest_.played();
    moves.push_back(win.front());
    const auto session = level.game().play().session(level);
    std::vector<Deed> deeds;
    for (const Move move : moves) deeds = session->play(move).deeds;
    const GameSpec& spec = level.game().spec();
    // Letting a turn pass has no place on the map.
    const bool passes = (spec.steering == Steering::Orders || spec.hasMenus()) && deeds.empty();
    if (!passes) stage_.mark(Stage::Hint, {{"hint", trailOf(level, moves).focuses.back()}});
    const std::string words = deeds.empty() ? level.game().text().tellMove(playtest_.session().scene(), win.front())
                                            : tellTurns(level, moves).back().text;
    say(tr("%1. That wins in %2.").arg(toQt(words), toQt(counted(win.size(), "move"))));
}

void Hints::say(const QString& advice) {
    advice_ = advice;
    emit changed();
}

}  // namespace tileproof::editor

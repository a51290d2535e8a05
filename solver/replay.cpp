#include "solver/replay.h"

#include <set>
#include <stdexcept>

#include "core/game/replay.h"

namespace tileproof::solver {

Replay replay(const Level& level, std::span<const Move> moves, const MemoryUse& use, BudgetTracker& tracker) {
    // A solution that was found just as time ran out is still worth this long.
    constexpr double kGraceSeconds = 0.05;
    const double graceEnds = tracker.seconds() + kGraceSeconds;
    Memory::Reservation history(tracker.memory());

    const auto session = level.game().play().session(level);
    Replay result{.reason = session->opening().reason};
    Solution solution;
    std::set<Deed> done;
    for (const Move move : moves) {
        if (tracker.seconds() > graceEnds) tracker.poll();
        history.growTo((result.accepted + 1) * (use.state + sizeof(std::string)));
        Turn turn = session->play(move);
        result.reason = std::move(turn.reason);
        if (!turn.accepted) break;
        ++result.accepted;
        for (const Deed deed : turn.deeds) {
            if (done.insert(deed).second) solution.deeds.push_back(level.game().text().describeDeed(level, deed));
        }
    }
    result.status = session->status();
    if (result.status != Status::Won || result.accepted < moves.size()) return result;
    solution.moves.assign(moves.begin(), moves.end());
    solution.text = historyText(level.game(), *session);
    solution.plan.assign(done.begin(), done.end());
    result.solution = std::move(solution);
    return result;
}

Solution replayWin(const Level& level, std::span<const Move> moves, const MemoryUse& use, BudgetTracker& tracker) {
    Replay result = replay(level, moves, use, tracker);
    if (!result.solution) throw std::logic_error("the solver found moves that do not win");
    return std::move(*result.solution);
}

}  // namespace tileproof::solver

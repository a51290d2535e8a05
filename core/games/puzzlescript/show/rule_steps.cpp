#include "core/games/puzzlescript/show/rule_steps.h"

#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/run/rules.h"
#include "core/games/puzzlescript/show/art.h"

namespace tileproof::puzzlescript {

RuleSteps stepsOfLastMove(const Level& level, std::span<const Move> moves, std::uint32_t seed,
                          std::optional<Area> screen) {
    constexpr std::array kWays{Direction::North, Direction::South, Direction::West, Direction::East};
    Recorder recorder(compiledOf(level.game()).program, true);
    PuzzleRules rules(level, seed, moves.empty() ? &recorder : nullptr);
    SilentSink sink;
    PuzzleRules::State state = rules.start(sink);
    for (const Move& move : moves) rules.apply(state, move, sink, &move == &moves.back() ? &recorder : nullptr);

    RuleSteps result{{recorder.firedLines().begin(), recorder.firedLines().end()}};
    for (const Firing& firing : recorder.firings()) {
        RuleStep step{firing.line, artOf(level.game()).frameOf(firing.board, screen).scene};
        for (const int cell : firing.changedCells) step.changedCells.push_back(firing.board.pointAt(cell));
        for (const Mover& mover : firing.movers) {
            if (mover.movement != Movement::Action)
                step.arrows.emplace_back(firing.board.pointAt(mover.cell), kWays[static_cast<int>(mover.movement)]);
        }
        result.steps.push_back(std::move(step));
    }
    return result;
}

}  // namespace tileproof::puzzlescript

#pragma once

// What a move does with the turns that a machine runs for it: commands, winning, and `again`. Both engines share
// it.

#include <bit>

#include "core/games/puzzlescript/compile/program.h"

namespace tileproof::puzzlescript {

using Input = std::optional<Movement>;

/// A machine holds a board and a checkpoint.
template <class M>
concept Machine = requires(M machine, Input input) {
    // Remembers the board, and runs the input, the rules, the movements and the late rules.
    { machine.runTurn(input) } -> std::same_as<Commands>;
    // These four speak of the board as that turn began.
    { machine.hasChanged() } -> std::same_as<bool>;
    { machine.havePlayersStayed() } -> std::same_as<bool>;
    machine.rollBack();
    machine.keepForUndo();

    { machine.meetsWinConditions() } -> std::same_as<bool>;
    machine.saveCheckpoint();
    machine.loadCheckpoint();
    // Whether turns that began at the mark will never end.
    machine.setMark();
    { machine.isEndless() } -> std::same_as<bool>;
};

template <Machine M>
class Turns {
public:
    Turns(const Program& program, M& machine) : program_(program), machine_(machine) {}

    Status startLevel() {
        return program_.runsRulesOnLevelStart ? finish(play({}, Kind::Opening)) : Status::Playing;
    }
    Status move(Input input) { return finish(play(input, Kind::Move)); }
    Status restartLevel() { return finish(restart()); }

private:
    /// A reopening is the opening turn after a restart.
    enum class Kind : std::uint8_t { Move, Again, Opening, Reopening };
    enum class Next : std::uint8_t { Wait, Again, Win };

    Next play(Input input, Kind kind) {
        Commands commands = machine_.runTurn(input);
        if ((commands & kCancel) != 0 ||
            (input && program_.requiresPlayerMovement && machine_.havePlayersStayed())) {
            machine_.rollBack();
            return Next::Wait;
        }
        const bool mayWin = kind == Kind::Move || kind == Kind::Again;
        if ((commands & kRestart) != 0) {
            commands = 0;
            if (kind != Kind::Reopening) {
                machine_.keepForUndo();
                const Next next = restart();
                return mayWin && machine_.meetsWinConditions() ? Next::Win : next;
            }
        }
        if (input) machine_.keepForUndo();
        // The reference tries an `again` turn first, and plays it only if it changes something. That comes to the
        // same as playing it once, as long as one that changes nothing cannot win by the conditions.
        if (mayWin && ((commands & kWin) != 0 ||
                       (machine_.meetsWinConditions() && (kind == Kind::Move || machine_.hasChanged()))))
            return Next::Win;
        if ((commands & kCheckpoint) != 0) machine_.saveCheckpoint();
        return (commands & kAgain) != 0 && machine_.hasChanged() ? Next::Again : Next::Wait;
    }

    Next restart() {
        machine_.loadCheckpoint();
        return program_.runsRulesOnLevelStart ? play({}, Kind::Reopening) : Next::Wait;
    }

    /// The mark moves ever less often, so a cycle of any length comes round to it (Brent's method).
    Status finish(Next next) {
        constexpr std::uint64_t kFirstMark = 32;
        for (std::uint64_t turns = 1; next == Next::Again; ++turns) {
            if (turns > kFirstMark && machine_.isEndless()) return Status::Lost;
            if (turns >= kFirstMark && std::has_single_bit(turns)) machine_.setMark();
            next = play({}, Kind::Again);
        }
        return next == Next::Win ? Status::Won : Status::Playing;
    }

    const Program& program_;
    M& machine_;
};

/// Runs the groups of a phase, with their loops. `runGroups(first, end)` says whether they changed anything, and
/// `loops` lists the first and the end of each loop's groups.
template <class RunGroups>
void runLoops(std::span<const std::pair<std::size_t, std::size_t>> loops, std::size_t first, std::size_t end,
              RunGroups runGroups) {
    // A change before a loop makes it repeat too.
    bool hasChanged = false;
    int jumps = 0;
    for (const auto& [loopFirst, loopEnd] : loops) {
        hasChanged = runGroups(first, loopEnd);
        for (; hasChanged; hasChanged = runGroups(loopFirst, loopEnd)) {
            if (++jumps > kMostPasses) return;
        }
        first = loopEnd;
    }
    runGroups(first, end);
}

}  // namespace tileproof::puzzlescript

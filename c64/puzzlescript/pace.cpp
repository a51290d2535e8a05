#include "c64/puzzlescript/pace.h"

#include <random>

#include "c64/game/preview.h"

namespace tileproof::c64 {

std::vector<std::int64_t> timeTurns(const Program& program, std::size_t level, int moves) {
    const Runtime& runtime = *program.runtime;
    const std::uint16_t waiting = runtime.symbol("game_wait");
    const std::uint16_t ended = runtime.symbol("pause_on_ending");
    const std::uint16_t drawn = runtime.symbol("turn_drawn");
    Machine machine(program.prg());
    goTo(Screen::Board, machine, runtime, level);
    std::minstd_rand dice(level + 1);
    std::vector<std::int64_t> times;
    while (std::ssize(times) < moves && runPastMessages(machine, runtime, {waiting, ended}) &&
           machine.counter() != ended) {
        // So that the last press is seen to have ended, and the next comes at any point of a frame.
        machine.run(2);
        machine.runLines(static_cast<int>(dice() % 312));
        const std::int64_t start = machine.cycles();
        machine.hold(static_cast<Machine::Joystick>(1U << dice() % 4));
        bool isDrawn = machine.run(1, {drawn}) || machine.run(1, {drawn});
        machine.hold(Machine::kCentred);
        isDrawn = isDrawn || machine.run(kMostTimedFrames, {drawn});
        times.push_back(machine.cycles() - start);
        if (!isDrawn) break;
    }
    return times;
}

}  // namespace tileproof::c64

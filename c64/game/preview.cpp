#include "c64/game/preview.h"

namespace tileproof::c64 {
namespace {

/// A level that takes longer than this to settle is shown on its way.
constexpr int kMostFrames = 1000;

}  // namespace

bool runPastMessages(Machine& machine, const Runtime& runtime, std::initializer_list<std::uint16_t> stops) {
    const std::uint16_t isAtMessage = runtime.symbol("is_at_message");
    for (int frame = 0; frame < kMostFrames; ++frame) {
        // A press counts once, so the button is let go in every other frame.
        machine.hold(machine.ram()[isAtMessage] != 0 && frame % 2 == 0 ? Machine::kFire : Machine::kCentred);
        if (!machine.run(1, stops)) continue;
        machine.hold(Machine::kCentred);
        return true;
    }
    return false;
}

void goTo(Screen screen, Machine& machine, const Runtime& runtime, std::size_t level) {
    const std::uint16_t title = runtime.symbol("open_row_menu");
    // The title's menu is drawn before it first waits, and a picture has no menu.
    machine.run(kMostFrames, {title, runtime.symbol("wait_frames")});
    const bool isAtPicture = machine.counter() != title;
    if (isAtPicture && screen != Screen::Intro) {
        machine.hold(Machine::kFire);
        machine.run(kMostFrames, {title});
        machine.hold(Machine::kCentred);
    }
    machine.run(3);
    if (screen != Screen::Board) return;
    machine.poke(runtime.symbol("level_number"), low(level));
    // From the title and, if there are several levels, from their list.
    const std::uint16_t begun = runtime.symbol("game_begin");
    machine.hold(Machine::kFire);
    machine.run(kMostFrames, {begun, runtime.symbol("await_key")});
    if (machine.counter() != begun) {
        machine.hold(Machine::kCentred);
        machine.run(2);
        machine.hold(Machine::kFire);
        machine.run(kMostFrames, {begun});
    }
    runPastMessages(machine, runtime, {runtime.symbol("board_drawn")});
}

Picture previewOf(const Program& program, Screen screen) {
    const Runtime& runtime = *program.runtime;
    Machine machine(program.prg());
    goTo(screen, machine, runtime);
    if (screen == Screen::Board) {
        runPastMessages(machine, runtime, {runtime.symbol("game_wait"), runtime.symbol("pause_on_ending")});
        // For the last slide.
        machine.run(8);
    }
    return machine.picture();
}

}  // namespace tileproof::c64

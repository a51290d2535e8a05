#include "c64/game/preview.h"

namespace tileproof::c64 {
namespace {

/// A level that takes longer than this to settle is shown on its way.
constexpr int kMostFrames = 1000;

}  // namespace

void goTo(Screen screen, Machine& machine, const Runtime& runtime) {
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
    machine.hold(Machine::kFire);
    machine.run(kMostFrames, {runtime.symbol("board_drawn")});
    machine.hold(Machine::kCentred);
}

Picture previewOf(const Program& program, Screen screen) {
    const Runtime& runtime = *program.runtime;
    Machine machine(program.prg());
    goTo(screen, machine, runtime);
    if (screen == Screen::Board) {
        machine.run(kMostFrames, {runtime.symbol("await_key"), runtime.symbol("pause_on_ending")});
        // For the last slide.
        machine.run(8);
    }
    return machine.picture();
}

}  // namespace tileproof::c64

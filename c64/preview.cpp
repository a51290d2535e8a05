#include "c64/preview.h"

#include "c64/machine/machine.h"

namespace tileproof::c64 {

Picture previewOf(const Program& program) {
    // A level that takes longer than this to settle is shown on its way.
    constexpr int kMostFrames = 1000;
    const Runtime& runtime = *program.runtime;
    Machine machine(program.prg());
    machine.run(kMostFrames, {runtime.symbol("play_tune")});
    machine.hold(Machine::kFire);
    machine.run(kMostFrames, {runtime.symbol("await_key"), runtime.symbol("pause_on_ending")});
    return machine.picture();
}

}  // namespace tileproof::c64

#pragma once

// What a program of one level shows, got by running it.

#include "c64/game/program.h"
#include "c64/machine/machine.h"

namespace tileproof::c64 {

enum class Screen : std::uint8_t { Intro, Title, Board };

/// Presses fire until the machine shows that screen, and waits. With no picture, that screen is the title.
void goTo(Screen screen, Machine& machine, const Runtime& runtime);

/// The level's is as it waits for the first move.
Picture previewOf(const Program& program, Screen screen = Screen::Board);

}  // namespace tileproof::c64

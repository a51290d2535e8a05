#pragma once

// What a program shows, got by running it.

#include "c64/game/program.h"
#include "c64/machine/machine.h"

namespace tileproof::c64 {

enum class Screen : std::uint8_t { Intro, Title, Board };

/// Presses fire until the machine shows that screen, and waits. With no picture, that screen is the title.
/// The board is that of a level, from 0, which must be open.
void goTo(Screen screen, Machine& machine, const Runtime& runtime, std::size_t level = 0);

/// As `Machine::run`, for some seconds, but it turns the pages of any message.
bool runPastMessages(Machine& machine, const Runtime& runtime, std::initializer_list<std::uint16_t> stops);

/// The level's is as it waits for the first move.
Picture previewOf(const Program& program, Screen screen = Screen::Board);

}  // namespace tileproof::c64

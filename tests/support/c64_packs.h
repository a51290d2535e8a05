#pragma once

// Packs, art and tunes for the C64's tests.

#include "c64/art/colours.h"
#include "c64/platform.h"
#include "tests/support/scratch.h"

namespace tileproof::test {

/// A Slinkers level that one step east wins.
QByteArray oneStepLevel(const QByteArray& keys = "");

/// Five of each bundled Slinkers level, turned five ways, with its solution. So that none packs better for being a
/// copy, each has other English for its title and hint, of the same lengths. Gives the pack's path.
QString writeLongPack(const Scratch& scratch);

/// A .sid file whose init does nothing, and whose play is this code and an RTS.
QByteArray sidFile(const c64::Bytes& play, int address = 0x1000);
/// Its play counts its calls at $02, and puts that count and `mark` in the pitches of the first and last voices.
QByteArray countingTune(std::uint8_t mark, int address = 0x1000);

/// Each cell has its own few colours, at random.
c64::Picture randomTitlePicture(unsigned seed, bool isMulticolour);
QByteArray pngOf(const c64::Picture& picture);

/// The game's own tiles, with one colour in place of another.
QByteArray recolouredTiles(const Game& game, std::uint8_t from, std::uint8_t to);

}  // namespace tileproof::test

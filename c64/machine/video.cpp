#include "c64/machine/video.h"

#include "c64/platform.h"

namespace tileproof::c64 {
namespace {

constexpr int kSpriteLeft = 24;
constexpr int kSpriteTop = 50;
constexpr int kSpriteRows = 21;

enum Register : std::uint8_t {
    kSpriteHigh = 0x10,
    kControl = 0x11,
    kSpritesOn = 0x15,
    kMode = 0x16,
    kMemory = 0x18,
    kSpriteMulti = 0x1C,
    kBackground = 0x21,
    kSpriteShared = 0x25,
    kSpriteColour = 0x27
};

/// From 0 to 3 in multicolour, where pixels are twice as wide; else 0 or 1.
int pixelOf(int bits, int x, bool isMulti) {
    return isMulti ? bits >> (6 - (x & 6)) & 3 : bits >> (7 - (x & 7)) & 1;
}

int screenOf(const VideoMemory& memory) {
    return (memory.registers[kMemory] >> 4) * 0x400;
}

void drawCharacter(const VideoMemory& memory, int column, int y, Picture& picture) {
    const auto& [bank, registers, colours] = memory;
    const int index = (y / 8 * kColumns) + column;
    const int code = bank[screenOf(memory) + index];
    const int own = colours[index];
    const bool isBitmap = (registers[kControl] & 0x20) != 0;
    const bool isMultiMode = (registers[kMode] & 0x10) != 0;
    const bool isMulti = isMultiMode && (isBitmap || (own & 8) != 0);
    const int glyph = isBitmap ? ((registers[kMemory] & 8) * 0x400) + (index * 8)
                               : ((registers[kMemory] & 14) * 0x400) + (code * 8);

    std::array<int, 4> inks{registers[kBackground], isMultiMode ? own & 7 : own};
    if (isBitmap) {
        inks = {isMulti ? inks[0] : code, code >> 4, code, own};
    } else if (isMulti) {
        inks = {inks[0], registers[kBackground + 1], registers[kBackground + 2], own & 7};
    }
    for (int x = 0; x < 8; ++x)
        picture[{(column * 8) + x, y}] =
            static_cast<std::uint8_t>(inks[pixelOf(bank[glyph + (y & 7)], x, isMulti)] & 15);
}

void drawSprite(const VideoMemory& memory, int sprite, int y, Picture& picture) {
    const auto& registers = memory.registers;
    const auto has = [&](Register bits) { return (registers[bits] >> sprite & 1) != 0; };
    const auto place = registers.subspan(2 * static_cast<std::size_t>(sprite));
    const int row = y + kSpriteTop - place[1];
    if (!has(kSpritesOn) || row < 0 || row >= kSpriteRows) return;
    const int left = place[0] + (has(kSpriteHigh) ? 256 : 0) - kSpriteLeft;
    const int shape = (memory.bank[screenOf(memory) + 0x3F8 + sprite] * 64) + (row * 3);
    const int own = registers[kSpriteColour + sprite];
    const std::array<int, 4> inks{0, has(kSpriteMulti) ? registers[kSpriteShared] : own, own,
                                  registers[kSpriteShared + 1]};
    for (int x = 0; x < 24; ++x) {
        const int pixel = pixelOf(memory.bank[shape + (x / 8)], x, has(kSpriteMulti));
        if (pixel != 0 && kScreenSize.contains({left + x, y}))
            picture[{left + x, y}] = static_cast<std::uint8_t>(inks[pixel] & 15);
    }
}

}  // namespace

void drawLine(const VideoMemory& memory, int y, Picture& picture) {
    for (int column = 0; column < kColumns; ++column) drawCharacter(memory, column, y, picture);
    for (int sprite = 7; sprite >= 0; --sprite) drawSprite(memory, sprite, y, picture);
}

}  // namespace tileproof::c64

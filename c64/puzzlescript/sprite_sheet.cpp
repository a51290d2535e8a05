#include "c64/puzzlescript/sprite_sheet.h"

#include <algorithm>

namespace tileproof::c64 {
namespace {

constexpr int kAcross = 8;

/// A small tile has four pixels across, so one column must go: the one that its neighbours are most like. The
/// middle goes only if one of them is just like it.
std::vector<int> smallColumnsOf(const Picture& sprite) {
    const auto differences = [&](int column, int other) {
        int count = 0;
        for (int y = 0; y < 5; ++y) count += sprite[{column, y}] != sprite[{other, y}] ? 1 : 0;
        return count;
    };
    const auto loss = [&](int column) {
        const int least = std::min(differences(column, column - 1), differences(column, column + 1));
        return column == 2 ? 10 * least : least + 1;
    };
    std::vector columns{0, 1, 2, 3, 4};
    std::erase(columns, std::ranges::min({2, 3, 1}, {}, loss));
    return columns;
}

}  // namespace

Size spriteSheetSize(std::size_t objects) {
    return {16 * kAcross, 24 * ((static_cast<int>(objects) + kAcross - 1) / kAcross)};
}

Area spriteAreaOf(std::size_t object, bool isLarge) {
    const Point corner{16 * static_cast<int>(object % kAcross), 24 * static_cast<int>(object / kAcross)};
    return isLarge ? Area{corner, {16, 16}} : Area{corner + Point{0, 16}, {8, 8}};
}

std::vector<int> spriteRowsAt(int height) {
    if (height == 8) return {0, 1, 1, 2, 2, 3, 3, 4};
    return {0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4};
}

Picture spriteSheetOf(const Sprites& sprites) {
    Picture sheet(spriteSheetSize(sprites.pictures.size()), kClear);
    for (std::size_t object = 0; const Picture& sprite : sprites.pictures) {
        for (const bool isLarge : {true, false}) {
            const Area area = spriteAreaOf(object, isLarge);
            const std::vector<int> columns = isLarge ? spriteRowsAt(8) : smallColumnsOf(sprite);
            const std::vector<int> rows = spriteRowsAt(area.size.height);
            for (const Point pixel : area.size.cells())
                sheet[area.corner + pixel] = sprite[{columns[pixel.x / 2], rows[pixel.y]}];
        }
        ++object;
    }
    return sheet;
}

}  // namespace tileproof::c64

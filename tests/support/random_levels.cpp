#include "tests/support/random_levels.h"

#include <algorithm>

#include "core/text/properties.h"

namespace tileproof::test {
namespace {

void paint(Level& level, const Brush& brush, Point cell) {
    if (Level painted = level; !level.game().paint(painted, brush, cell)) level = painted;
}

void paint(Level& level, std::string_view id, Point cell) {
    paint(level, *std::ranges::find(level.game().spec().brushes, id, &Brush::id), cell);
}

Level randomSlinkers(const Game& game, Dice& dice) {
    Level level(game, {3 + dice.below(4), 2 + dice.below(3)});
    game.layGround(level);
    const auto anywhere = [&] { return dice.cellOf(level.size()); };
    for (int count = dice.below(9); count > 0; --count) editAtRandom(level, dice);
    for (int count = dice.below(4); count > 0; --count) {
        paint(level, std::array{"block", "block", "beach-ball", "bowling-ball"}[dice.below(4)], anywhere());
    }
    // A trench makes the pieces matter.
    const int trench = 1 + dice.below(level.size().width - 2);
    for (int y = 0; y < level.size().height; ++y) game.raise(level, {trench, y}, -1);
    for (int count = dice.below(6) == 0 ? 2 : 1; count > 0; --count) paint(level, "slinker", {0, anywhere().y});
    paint(level, "flag", {level.size().width - 1, anywhere().y});

    std::vector<int> inventory(game.spec().tools.size());
    if (dice.below(3) == 0) ++inventory[dice.below(inventory.size())];
    setInventory(level, inventory);
    return level;
}

Level randomSokoban(const Game& game, Dice& dice) {
    Level level(game, {6 + dice.below(2), 5 + dice.below(2)});
    game.layGround(level);
    const auto inside = [&] {
        const Point cell = dice.cellOf({level.size().width - 2, level.size().height - 2});
        return Point{cell.x + 1, cell.y + 1};
    };
    for (int count = dice.below(4); count > 0; --count) paint(level, "wall", inside());
    for (int count = 1 + dice.below(3); count > 0; --count) {
        paint(level, "goal", inside());
        paint(level, "box", {2 + dice.below(level.size().width - 4), dice.below(4) == 0 ? inside().y : 2});
    }
    if (dice.below(3) == 0) paint(level, "goal", inside());
    paint(level, "player", inside());
    return level;
}

}  // namespace

void editAtRandom(Level& level, Dice& dice) {
    const Game& game = level.game();
    const Point cell = dice.cellOf(level.size());
    switch (dice.below(8)) {
    case 0: game.erase(level, cell); break;
    case 1: game.raise(level, cell, dice.below(2) == 0 ? 1 : -1); break;
    default: paint(level, game.spec().brushes[dice.below(game.spec().brushes.size())], cell);
    }
}

Level randomLevel(const Game& game, Dice& dice) {
    for (;;) {
        Level level = game.spec().id == "sokoban" ? randomSokoban(game, dice) : randomSlinkers(game, dice);
        level.setProperty(key::kUniqueBy, std::array{"deeds", "deeds", "pieces", "steps"}[dice.below(4)]);
        if (game.problems(level).empty()) return level;
    }
}

}  // namespace tileproof::test

#include "tests/support/random_levels.h"

#include <algorithm>
#include <map>

#include <QtGlobal>
#include "core/game/listing.h"
#include "core/game/properties.h"
#include "core/game/settings.h"
#include "core/games/colony/catalogue.h"
#include "core/games/duel/catalogue.h"
#include "core/games/sokoban/catalogue.h"
#include "tests/support/fixtures.h"

namespace tileproof::test {
namespace {

void paint(Level& level, const Brush& brush, Point cell) {
    if (Level painted = level; !level.game().editing().paint(painted, brush, cell)) level = painted;
}

void paint(Level& level, std::string_view id, Point cell) {
    paint(level, *std::ranges::find(level.game().spec().brushes, id, &Brush::id), cell);
}

Level randomSlinkers(const Game& game, Dice& dice) {
    Level level(game, {3 + dice.below(4), 2 + dice.below(3)});
    game.editing().layGround(level);
    const auto anywhere = [&] { return dice.cellOf(level.size()); };
    for (int count = dice.below(9); count > 0; --count) editAtRandom(level, dice);
    for (int count = dice.below(4); count > 0; --count) {
        paint(level, std::array{"block", "block", "beach-ball", "bowling-ball"}[dice.below(4)], anywhere());
    }
    // A trench makes the pieces matter.
    const int trench = 1 + dice.below(level.size().width - 2);
    for (int y = 0; y < level.size().height; ++y) game.editing().raise(level, {trench, y}, -1);
    for (int count = dice.below(6) == 0 ? 2 : 1; count > 0; --count) paint(level, "slinker", {0, anywhere().y});
    paint(level, "flag", {level.size().width - 1, anywhere().y});

    std::vector<int> inventory(game.spec().tools.size());
    if (dice.below(3) == 0) ++inventory[dice.below(inventory.size())];
    setInventory(level, inventory);
    return level;
}

Level randomSokoban(const Game& game, Dice& dice) {
    Level level(game, {6 + dice.below(2), 5 + dice.below(2)});
    game.editing().layGround(level);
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

void chooseSettings(Level& level, Dice& dice) {
    const auto& settings = level.game().spec().settings;
    for (std::size_t index = 0; index < settings.size(); ++index) {
        const int most = settings[index].words.empty() ? std::min(settings[index].most, 7) : 1;
        setSetting(level, index, dice.below(3) == 0 ? 1 + dice.below(most) : 0);
    }
}

Level randomSkirmish(const Game& game, Dice& dice) {
    Level level(game, {2 + dice.below(3), 2 + dice.below(3)});
    for (int count = dice.below(3); count > 0; --count) paint(level, "wall", dice.cellOf(level.size()));
    const auto recruit = [&](const std::string& band) {
        const Point cell = dice.cellOf(level.size());
        paint(level, dice.below(4) == 0 ? band + "-archer" : band, cell);
        game.editing().raise(level, cell, -dice.below(3));
    };
    for (const char* const band : {"player", "enemy"}) {
        for (int count = 1 + dice.below(2); count > 0; --count) recruit(band);
    }
    if (dice.below(4) == 0) recruit(dice.below(2) == 0 ? "wave2" : "wave4");
    chooseSettings(level, dice);
    return level;
}

Level randomColony(const Game& game, Dice& dice) {
    constexpr std::array kLines{"attack",
                                "forage",
                                "every 2: advance",
                                "turn 2: gather",
                                "from 2 and ants > 30: advance with 5",
                                "until 1: wait",
                                "ants < 60: spread 1,0",
                                "every 3: advance 0,1"};
    Level level(game, {2 + dice.below(3), 2 + dice.below(2)});
    for (int count = dice.below(6); count > 0; --count) editAtRandom(level, dice);
    for (const char* const id : {"food", "hive", "hive"}) paint(level, id, dice.cellOf(level.size()));
    for (const Point cell : level.size().cells()) {
        const int owner = level.amount(colony::kOwners, cell);
        if (owner != colony::kNobody)
            level.setAmount(colony::kAnts, cell, 1 + dice.below(owner == colony::kPlayer ? 255 : 50));
    }
    std::vector<Snippet> script(dice.below(3));
    for (Snippet& line : script) line.text = kLines[dice.below(kLines.size())];
    readListing(script, level);
    setSetting(level, colony::kTurnLimit, 2 + dice.below(3));
    if (dice.below(3) == 0) setSetting(level, colony::kRegrowth + dice.below(6), 1 + dice.below(100));
    return level;
}

Level randomDuel(const Game& game, Dice& dice) {
    Level level(game, {1 + dice.below(2), duel::kRows});
    game.editing().layGround(level);
    std::vector<Record> cards = recordsOf(level);
    for (Record& card : cards)
        card.values = {dice.below(2), dice.below(3), dice.below(3), dice.below(6) == 0 ? 2 : 1};
    setRecords(level, cards);
    for (const Point cell : level.size().cells()) {
        if (dice.below(5) < 2) continue;
        level.putOnTop({static_cast<ActorType>(dice.below(cards.size())), cell});
        if (dice.below(4) == 0) paint(level, "tapped", cell);
    }
    setSetting(level, duel::kTurnLimit, dice.below(4));
    if (dice.below(3) == 0) setSetting(level, duel::kShieldsPerTurn + dice.below(2), dice.below(3));
    return level;
}

}  // namespace

int roundsFor(int usual) {
    constexpr std::int64_t kUsual = 700;
    const std::int64_t asked = qEnvironmentVariableIntValue("TILEPROOF_RANDOM_LEVELS");
    return asked > 0 ? static_cast<int>(usual * asked / kUsual) : usual;
}

bool isShortRun() {
    return roundsFor(100) < 100;
}

void editAtRandom(Level& level, Dice& dice) {
    const Game& game = level.game();
    const Point cell = dice.cellOf(level.size());
    switch (dice.below(8)) {
    case 0: game.editing().erase(level, cell); break;
    case 1: game.editing().raise(level, cell, dice.below(2) == 0 ? 1 : -1); break;
    default: {
        // Not the brushes of records that the level lacks.
        const std::size_t unused =
            game.spec().records() == nullptr ? 0 : game.spec().actors.size() - level.listing().size();
        paint(level, game.spec().brushes[dice.below(game.spec().brushes.size() - unused)], cell);
    }
    }
}

Level randomLevel(const Game& game, Dice& dice) {
    static const std::map<std::string_view, Level (*)(const Game&, Dice&)> kMakers{{"slinkers", randomSlinkers},
                                                                                   {"sokoban", randomSokoban},
                                                                                   {"skirmish", randomSkirmish},
                                                                                   {"colony", randomColony},
                                                                                   {"duel", randomDuel}};
    for (;;) {
        Level level = kMakers.at(game.spec().id)(game, dice);
        level.setProperty(key::kUniqueBy, std::array{"deeds", "deeds", game.spec().hasPieces ? "pieces" : "deeds",
                                                     "steps"}[dice.below(4)]);
        if (game.play().problems(level).empty()) return level;
    }
}

Level mirroredRoom(int side, int boxes, Dice& dice) {
    const Game& game = gameCalled("sokoban");
    const auto inside = [&](int margin) {
        return Point{margin + dice.below(side - (2 * margin)), margin + dice.below(side - (2 * margin))};
    };
    for (;;) {
        Level level(game, {side, side});
        game.editing().layGround(level);
        const int mirror = dice.below(3);
        const auto paintBoth = [&](std::string_view id, Point cell) {
            paint(level, id, cell);
            const Point far{side - 1 - cell.x, side - 1 - cell.y};
            paint(level, id, std::array{Point{far.x, cell.y}, Point{cell.y, cell.x}, far}[mirror]);
        };
        for (int count = dice.below(side - 3); count > 0; --count) paintBoth("wall", inside(1));
        for (int count = (boxes + 1) / 2; count > 0; --count) paintBoth("goal", inside(1));
        for (int count = boxes; count > 0; --count) paint(level, "box", inside(2));
        paint(level, "player", inside(1));
        const bool hasSpareGoals = std::ranges::count(level.layer(sokoban::kBoard).values(), sokoban::kGoal) >
                                   level.countOf(sokoban::kBox);
        if (game.play().problems(level).empty() && !hasSpareGoals) return level;
    }
}

Level startingSolved(Level level) {
    int boxes = level.countOf(sokoban::kBox);
    const Level given = level;
    level.removeAll(sokoban::kBox);
    for (const Point cell : level.size().cells()) {
        if (boxes == 0 || level.mark(sokoban::kBoard, cell) != sokoban::kGoal) continue;
        if (level.stackAt(cell).empty()) {
            level.putOnTop({sokoban::kBox, cell});
            --boxes;
        }
    }
    return level.game().play().problems(level).empty() ? level : given;
}

Level crowded(Level level, Size largest, Dice& dice) {
    const Game& game = level.game();
    const auto keepIfPlayable = [&](const Level& edited) {
        if (game.play().problems(edited).empty()) level = edited;
    };
    if (dice.below(largest.area() > 64 ? 8 : 2) == 0) {
        Level larger =
            level.resized({std::max(level.size().width, largest.width - dice.below(largest.width / 2)),
                           std::max(level.size().height, largest.height - dice.below(largest.height / 2))});
        game.editing().layGround(larger);
        keepIfPlayable(larger);
    }
    const int step = 1 + (level.size().area() / 40);
    for (int round = dice.below(50); round > 0; --round) {
        Level edited = level;
        for (int edit = 0; edit < step; ++edit) editAtRandom(edited, dice);
        keepIfPlayable(edited);
    }
    std::vector<int> inventory = inventoryOf(level);
    for (int& count : inventory) count = dice.below(4) == 0 ? 1 + dice.below(2) : 0;
    setInventory(level, inventory);
    return level;
}

}  // namespace tileproof::test

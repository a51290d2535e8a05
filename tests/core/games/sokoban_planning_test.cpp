#include <deque>
#include <map>

#include "core/game/level_text.h"
#include "core/games/sokoban/planning/box_moves.h"
#include "core/games/sokoban/planning/planners.h"
#include "tests/support/fixtures.h"
#include "tests/support/plain_bfs.h"
#include "tests/support/random_levels.h"

using namespace tileproof;
using namespace tileproof::sokoban;
using namespace tileproof::test;

namespace {

/// By the box's square and the home of the player's region: the length, the regions and the squares shut out.
using Outcomes = std::map<std::pair<CellAddress, CellAddress>, std::array<int, 3>>;

Regions surveyed(const Floor& floor, std::vector<Word> boxes, CellAddress from, CellAddress to,
                 CellAddress player) {
    toggleBox(boxes.data(), from);
    toggleBox(boxes.data(), to);
    Regions regions(floor);
    regions.survey(boxes.data(), player);
    return regions;
}

/// One push or pull at a time, with a flood after each.
Outcomes movesByFloods(const Floor& floor, const SokobanRules::State& start, CellAddress box, Way way) {
    Outcomes outcomes;
    const std::pair first{box, surveyed(floor, start.boxes, box, box, start.player).home()};
    outcomes[first] = {};
    for (std::deque open{first}; !open.empty(); open.pop_front()) {
        const auto [square, home] = open.front();
        const Regions regions = surveyed(floor, start.boxes, box, square, home);
        for (unsigned side = 0; side < 4; ++side) {
            const CellAddress stand = regions.beside(square, side);
            if (regions.at(stand) != Regions::kPlayers) continue;
            const CellAddress to = way == Way::Forward ? regions.beside(square, side ^ 2U) : stand;
            const CellAddress player = way == Way::Forward ? square : regions.beside(stand, side);
            if (regions.at(way == Way::Forward ? to : player) == Regions::kSolid) continue;
            const Regions after = surveyed(floor, start.boxes, box, to, player);
            const std::array outcome{outcomes[open.front()][0] + 1, after.count(),
                                     after.freeSquares() - after.reachedSquares()};
            if (outcomes.try_emplace({to, after.home()}, outcome).second) open.emplace_back(to, after.home());
        }
    }
    outcomes.erase(first);
    return outcomes;
}

Outcomes listedMoves(const Floor& floor, const SokobanRules::State& start, CellAddress box, Way way) {
    const Regions regions = surveyed(floor, start.boxes, box, box, start.player);
    std::vector<BoxMove> moves;
    BoxMoves(regions, way, std::vector<char>(floor.size(), 1)).list(box, moves);
    Outcomes outcomes;
    for (const BoxMove& move : moves) {
        const CellAddress home = surveyed(floor, start.boxes, box, move.to, move.player).home();
        outcomes[{move.to, home}] = {move.length, move.regions, move.shutOut};
    }
    return outcomes;
}

SokobanRules::State startOf(const SokobanRules& rules) {
    SilentSink sink;
    return rules.start(sink);
}

bool isWonBy(const Level& level, std::span<const Move> moves) {
    const auto session = level.game().play().session(level);
    return std::ranges::all_of(moves, [&](Move move) { return session->play(move).accepted; }) &&
           session->status() == Status::Won;
}

}  // namespace

class SokobanPlanningTest : public QObject {
    Q_OBJECT

private slots:
    void aBoxHasTheMovesThatSinglePushesOrPullsGiveIt() {
        std::size_t compared = 0;
        for (int number = 1; number <= 155; number += isShortRun() ? 10 : 1) {
            const QString name = QString("microban01_%1.sok").arg(number, 4, 10, QChar('0'));
            const SokobanRules rules(levelAt(sokobanPath(name)));
            const SokobanRules::State start = startOf(rules);
            for (const CellAddress box : rules.floor().addressesOf(start.boxes.data())) {
                for (const Way way : {Way::Forward, Way::Backward}) {
                    const Outcomes expected = movesByFloods(rules.floor(), start, box, way);
                    QVERIFY2(listedMoves(rules.floor(), start, box, way) == expected, qPrintable(name));
                    compared += expected.size();
                }
            }
        }
        QVERIFY(compared > 100);
    }

    void eachPlannerWinsMostSmallLevelsAndEndsInTheOthers() {
        Dice dice(21);
        int tried = 0;
        int won = 0;
        for (int round = 0; round < roundsFor(700); ++round) {
            const Level level = randomLevel(gameCalled("sokoban"), dice);
            const auto graph = plainBfs(level, 3000);
            if (!graph) continue;
            const SokobanRules rules(level);
            for (const auto& planner : makePlanners(rules, startOf(rules), *std::pmr::new_delete_resource())) {
                while (planner->advance()) {
                }
                const auto moves = planner->solution();
                QVERIFY2(!moves || isWonBy(level, *moves), writeLevelText(level).c_str());
                tried += graph->shortestLength() ? 1 : 0;
                won += moves ? 1 : 0;
            }
        }
        QVERIFY(won > 0 && won >= tried * 9 / 10);
    }
};

QTEST_GUILESS_MAIN(SokobanPlanningTest)
#include "sokoban_planning_test.moc"

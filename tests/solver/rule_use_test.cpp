#include "solver/aids/rule_use.h"

#include <ranges>

#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/run/rules.h"
#include "solver/prover.h"
#include "tests/support/fixtures.h"
#include "tests/support/puzzlescript_games.h"
#include "tests/support/work_limit.h"

using namespace tileproof;
using namespace tileproof::puzzlescript;
using namespace tileproof::test;

namespace {

/// Every position of a level on the plain engine, with the lines that each move fires.
struct FiringGraph {
    static constexpr std::size_t kMostPositions = 150;
    static constexpr int kWin = -1;
    static constexpr int kLoss = -2;
    struct Edge {
        int to = 0;
        std::set<int> lines;
    };

    explicit FiringGraph(const Level& level) {
        const Program& program = compiledOf(level.game()).program;
        Recorder opening(program, false);
        PuzzleRules rules(level, 1, &opening);
        SilentSink sink;
        std::vector states{rules.start(sink)};
        atStart = opening.firedLines();
        startsWon = states[0].status == Status::Won;
        while (edges.size() < states.size() && states.size() < kMostPositions) {
            const PuzzleRules::State from = states[edges.size()];
            edges.emplace_back();
            for (Move move = 0; from.status == Status::Playing && move < moveCountOf(program); ++move) {
                PuzzleRules::State next = from;
                Recorder recorder(program, false);
                rules.apply(next, move, sink, &recorder);
                edges.back().push_back({placeOf(next, states), recorder.firedLines()});
            }
        }
        isWhole = edges.size() == states.size();
    }

    static int placeOf(const PuzzleRules::State& state, std::vector<PuzzleRules::State>& states) {
        if (state.status != Status::Playing) return state.status == Status::Won ? kWin : kLoss;
        const auto place =
            std::ranges::find_if(states,
                                 [&](const PuzzleRules::State& other) {
                                     return other.situation.board == state.situation.board &&
                                            *other.situation.checkpoint == *state.situation.checkpoint;
                                 }) -
            states.begin();
        if (place == std::ssize(states)) states.push_back(state);
        return static_cast<int>(place);
    }

    [[nodiscard]] bool fires(int line) const {
        return atStart.contains(line) || std::ranges::any_of(edges | std::views::join, [line](const Edge& edge) {
                   return edge.lines.contains(line);
               });
    }

    [[nodiscard]] bool winsWithout(int line) const {
        std::set<int> seen{0};
        for (std::vector open{0}; !open.empty();) {
            const int from = open.back();
            open.pop_back();
            for (const Edge& edge : edges[from]) {
                if (!edge.lines.contains(line) && seen.insert(edge.to).second && edge.to >= 0)
                    open.push_back(edge.to);
            }
        }
        return !atStart.contains(line) && (startsWon || seen.contains(kWin));
    }

    std::vector<std::vector<Edge>> edges;
    std::set<int> atStart;
    bool startsWon = false;
    bool isWhole = false;
};

}  // namespace

class RuleUseTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundIsACommandAndAMatchAloneIsNothing() {
        const Level level =
            TinyGame{
                "[ > player | a ] -> [ > player | > a ]\n[ player ] -> [ player ]\n[ action player ] -> sfx0\n[ b "
                "] -> [ ]",
                "pae", "all e on a"}
                .firstLevel();
        const solver::RuleUse use = solver::ruleUseOf(level, solver::check(level), {});
        QCOMPARE(need(use.needed), Plan{38});
        QCOMPARE(need(use.unused), (Plan{39, 41}));
    }

    void randomGamesAgreeWithThePlainEngine() {
        const int asked = qEnvironmentVariableIntValue("TILEPROOF_RANDOM_LEVELS");
        Dice dice(21);
        int needs = 0;
        for (int round = 0; round < (asked > 0 ? asked : 700); ++round) {
            const TinyGame game = randomGame(dice);
            const Level level = game.firstLevel();
            std::optional<FiringGraph> graph;
            if (!finishesWithin(0, [&] { graph.emplace(level); }) || !graph || !graph->isWhole) continue;

            Plan needed;
            Plan unused;
            for (const RuleSyntax& rule : compiledOf(level.game()).syntax.rules) {
                if (!graph->winsWithout(rule.where.line)) needed.push_back(rule.where.line);
                if (!graph->fires(rule.where.line)) unused.push_back(rule.where.line);
            }
            const solver::Report report = solver::check(level);
            const solver::RuleUse use = solver::ruleUseOf(level, report, {});
            QVERIFY2(use.unused == unused, game.source().c_str());
            QVERIFY2(report.solution ? use.needed == needed : !use.needed, game.source().c_str());
            needs += report.solution && !needed.empty() ? 1 : 0;
        }
        QVERIFY(needs > 0);
    }
};

QTEST_GUILESS_MAIN(RuleUseTest)
#include "rule_use_test.moc"

// The 6502 rules that ship, run by sim65, against the C++ core.

#include <fmt/format.h>

#include "c64/data/map_data.h"
#include "c64/runtime.h"
#include "core/game/level_text.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/game/settings.h"
#include "tests/support/built_in_rules.h"
#include "tests/support/fixtures.h"
#include "tests/support/plain_bfs.h"
#include "tests/support/random_levels.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr Move kUndo = kNoMove;

class Replies {
public:
    explicit Replies(std::string bytes) : bytes_(std::move(bytes)) {}

    int next() { return static_cast<std::uint8_t>(bytes_.at(read_++)); }
    int nextWord() {
        const int low = next();
        return low + (256 * next());
    }
    std::vector<int> next(int count) {
        std::vector<int> values(count);
        for (int& value : values) value = next();
        return values;
    }

private:
    std::string bytes_;
    std::size_t read_ = 0;
};

// Each of these reads a position from the driver into a level that has no actors.

void readSlinkers(Replies& replies, Level& level) {
    constexpr int kBodies = 80;
    const auto types = replies.next(kBodies);
    const auto cells = replies.next(kBodies);
    const auto depths = replies.next(kBodies);
    std::multimap<int, Actor> byDepth;
    for (int id = 0; id < kBodies; ++id) {
        if (cells[id] != 0xFF)
            byDepth.emplace(depths[id], Actor{static_cast<ActorType>(types[id]), level.size().pointAt(cells[id])});
    }
    for (const auto& [depth, actor] : byDepth) {
        QCOMPARE(std::ssize(level.stackAt(actor.cell)), depth);
        level.putOnTop(actor);
    }
    setInventory(level, replies.next(slinkers::tool::kCount));
}

void readSokoban(Replies& replies, Level& level) {
    level.putOnTop({sokoban::kPlayer, {replies.next(), replies.next()}});
    for (const Point cell : level.size().cells()) {
        if ((replies.next() & 4) != 0) level.putOnTop({sokoban::kBox, cell});
    }
}

/// Waves to come are not in the state, so they are taken from `expected` when the 6502 says there are any.
void readSkirmish(Replies& replies, Level& level, const Level& expected) {
    using namespace skirmish;
    const auto xs = replies.next(8);
    const auto ys = replies.next(8);
    const auto health = replies.next(8);
    const auto bows = replies.next(8);
    for (int unit = 0; unit < 8; ++unit) {
        if (health[unit] > 0)
            level.putOnTop({typeOf({unit / 4, bows[unit] != 0, health[unit]}), {xs[unit], ys[unit]}});
    }
    setSetting(level, kTurnLimit, replies.nextWord());
    setSetting(level, kHeals, replies.next());
    if (replies.next() == 0xFF) return;
    for (const Actor& actor : expected.actors()) {
        if (!recruitOf(actor.type).isPresent()) level.putOnTop(actor);
    }
}

/// Plays games on the core as they are added, then all of them on the 6502.
class Comparison {
public:
    explicit Comparison(const Game& game) : game_(game) {}

    /// `choose(rules, state)` gives each move, or nothing to stop.
    template <Rules R, class Choose>
    void add(const Level& level, Choose choose) {
        // The record follows a header of seven bytes.
        const std::string record = c64::rawBytes(need(c64::packLevels({&level, 1}, {}))).substr(7);
        script_ += {'L', static_cast<char>(record.size()), static_cast<char>(record.size() >> 8U), 0};
        script_ += record;
        R rules(level);
        SilentSink sink;
        std::vector states{rules.start(sink)};
        const auto expect = [&](Move move, bool isRefused) {
            steps_.push_back(
                {move, isRefused, states.back().status, std::ssize(states) - 1, rules.position(states.back())});
        };
        expect(kUndo, false);
        while (const std::optional<Move> move = choose(rules, states.back())) {
            auto next = states.back();
            const bool isMade = *move == kUndo ? states.size() > 1 : rules.apply(next, *move, sink);
            if (isMade && *move == kUndo) states.pop_back();
            if (isMade && *move != kUndo) states.push_back(next);
            addCommand(*move);
            expect(*move, !isMade);
        }
    }

    void run() {
        const Scratch scratch;
        const QString program = QString(SIM_DIR "/%1.sim").arg(QString::fromUtf8(game_.spec().id));
        const Outcome outcome =
            scratch.run("sim65", {program}, scratch.write("script", QByteArray::fromStdString(script_)));
        QCOMPARE(outcome.errors, "");
        Replies replies(outcome.out);
        for (std::size_t index = 0; index < steps_.size() && !QTest::currentTestFailed(); ++index)
            compare(replies, index);
        steps_.clear();
        script_.clear();
    }

    [[nodiscard]] int countOf(Status status) const { return seen_[static_cast<int>(status)]; }

private:
    struct Step {
        Move move;
        bool isRefused;
        Status status;
        std::ptrdiff_t moves;
        Level position;
    };

    void addCommand(Move move) {
        c64::Bytes bytes = move == kUndo ? c64::Bytes() : c64::runtimeOf(game_)->encodeMoves({&move, 1});
        bytes.resize(3);
        script_ += move == kUndo ? 'U' : 'M';
        script_.append(bytes.begin(), bytes.end());
    }

    void compare(Replies& replies, std::size_t index) {
        const Step& step = steps_[index];
        const std::tuple<bool, int, std::ptrdiff_t> found{replies.next() != 0, replies.next(), replies.nextWord()};
        Level position = step.position;
        position.clearActors();
        if (game_.spec().id == "slinkers") readSlinkers(replies, position);
        if (game_.spec().id == "sokoban") readSokoban(replies, position);
        if (game_.spec().id == "skirmish") readSkirmish(replies, position, step.position);
        ++seen_[static_cast<int>(step.status)];
        if (found == std::tuple(step.isRefused, static_cast<int>(step.status), step.moves) &&
            position == step.position)
            return;
        QFAIL(fmt::format("from\n{}\nmove {:x} gives refused, status, moves {} {} {}\n{}\nand not {} {} {}\n{}",
                          writeLevelText(steps_[std::max<std::size_t>(index, 1) - 1].position), step.move,
                          get<0>(found), get<1>(found), get<2>(found), writeLevelText(position), step.isRefused,
                          static_cast<int>(step.status), step.moves, writeLevelText(step.position))
                  .c_str());
    }

    const Game& game_;
    std::string script_;
    std::vector<Step> steps_;
    std::array<int, 3> seen_{};
};

void addMoves(Comparison& comparison, const Level& level, const std::vector<Move>& moves) {
    visitRules(level.game(), [&]<class R>(std::type_identity<R>) {
        std::size_t next = 0;
        comparison.add<R>(level, [&](const R&, const auto& state) -> std::optional<Move> {
            if (next == moves.size() || (state.status != Status::Playing && moves[next] != kUndo))
                return std::nullopt;
            return moves[next++];
        });
    });
}

/// The C64's controls cannot name a cell off the map, or leave out which Slinker walks.
bool canBeEntered(const Level& level, Move move) {
    if (level.game().spec().id == "skirmish") {
        const auto [verb, from, to] = skirmish::orderOf(move);
        return level.size().contains(from) && level.size().contains(to);
    }
    if (slinkers::isToolUse(move)) return level.size().contains(slinkers::targetOf(move));
    const int count = level.countOf(slinkers::typeOf({slinkers::Kind::Slinker}));
    return slinkers::numberOf(move) == 0 ? count == 1 : slinkers::numberOf(move) <= count;
}

template <Rules R>
void addRandomGame(Comparison& comparison, const Level& level, Dice& dice) {
    const bool canUndo = level.game().spec().steering != Steering::Orders;
    int left = 30;
    comparison.add<R>(level, [&](R& rules, const auto& state) -> std::optional<Move> {
        const bool isOver = state.status != Status::Playing;
        if (--left < 0 || (isOver && !canUndo)) return std::nullopt;
        if (canUndo && (isOver || dice.below(12) == 0)) return kUndo;
        std::vector<Move> moves;
        if (dice.below(6) > 0) rules.listMoves(state, moves);
        if (moves.empty()) moves = everyMove(level, rules.scene(state));
        // Lists start with walks or attacks, which would otherwise be lost among the rest.
        return moves[dice.below(dice.below(2) == 0 ? moves.size() : std::min<std::size_t>(moves.size(), 4))];
    });
}

}  // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void agreeOnEveryPlayCase_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("count");
        QTest::newRow("slinkers") << "slinkers-play.jsonl" << 448;
        // One of these is 64 cells wide.
        QTest::newRow("slinkers rules") << "slinkers-rules.jsonl" << 69;
        QTest::newRow("skirmish") << "skirmish-play.jsonl" << 100;
    }
    void agreeOnEveryPlayCase() {
        QFETCH(const QString, file);
        Comparison comparison(gameCalled(file.section('-', 0, 0).toStdString()));
        int played = 0;
        for (const Json& entry : casesIn(file)) {
            const Level level = levelFrom(entry["level"].get<std::string>());
            if (!c64::misfitsOf(level).empty() || objectToPlaying(level)) continue;
            std::vector<Move> moves = movesIn(level.game(), entry["moves"].get<std::string>());
            std::erase_if(moves, [&](Move move) { return !canBeEntered(level, move); });
            addMoves(comparison, level, moves);
            ++played;
        }
        comparison.run();
        QTEST(played, "count");
    }

    void winEveryLevelOfTheSlinkersPack() {
        Comparison comparison(gameCalled("slinkers"));
        for (const Level& level : levelsAt(sourcePath("levels/slinkers/pack.json")))
            addMoves(comparison, level, movesIn(level.game(), level.property(key::kSolution)));
        comparison.run();
        QCOMPARE(comparison.countOf(Status::Won), 30);
    }

    void onlyAPushWinsASokobanLevelThatStartsSolved() {
        const Level level = levelFrom("game: sokoban\n[board]\n#######\n#-----#\n#-@*--#\n#-----#\n#######");
        Comparison comparison(level.game());
        std::vector<Move> moves = movesIn(level.game(), "udRurrdL");
        moves.resize(2 * moves.size(), kUndo);
        addMoves(comparison, level, moves);
        comparison.run();
        QCOMPARE(comparison.countOf(Status::Won), 1);
        QCOMPARE(comparison.countOf(Status::Playing), 16);
    }

    void agreeOnTenThousandRandomGames_data() {
        QTest::addColumn<QString>("id");
        for (const char* const id : {"slinkers", "sokoban", "skirmish"}) QTest::newRow(id) << id;
    }
    void agreeOnTenThousandRandomGames() {
        QFETCH(const QString, id);
        const Game& game = gameCalled(id.toStdString());
        Comparison comparison(game);
        Dice dice(64);
        for (int round = 1; round <= 10'000 && !QTest::currentTestFailed(); ++round) {
            Level level = randomLevel(game, dice);
            if (const Level large = crowded(level, c64::runtimeOf(game)->largestMap, dice);
                round % 4 != 0 && c64::misfitsOf(large).empty()) {
                level = large;
            }
            if (id == "sokoban" && round % 5 == 0) level = startingSolved(level);
            visitRules(game, [&]<class R>(std::type_identity<R>) { addRandomGame<R>(comparison, level, dice); });
            if (round % 500 == 0) comparison.run();
        }
        QVERIFY(comparison.countOf(Status::Won) > 100);
        QVERIFY(id == "sokoban" || comparison.countOf(Status::Lost) > 1000);
    }

    void aWorldThatWouldNotRepeatForThousandsOfTicksIsTakenBack() {
        // One match frees balls onto rings of 22, 26 and 34 belts, so the world repeats after 4,862 ticks.
        const Level level = levelFrom(R"(game: slinkers
tools: match
[heights]
11111111111.........
11111111111.........
1...................
1111111111111.......
1111111111111.......
1...................
11111111111111111...
11111111111111111.11
[surfaces]
>>>>>>>>>>v.........
^<<<<<<<<<<.........
....................
>>>>>>>>>>>>v.......
^<<<<<<<<<<<<.......
....................
>>>>>>>>>>>>>>>>v...
^<<<<<<<<<<<<<<<<...
[actors]
....................
O...................
T...................
O...................
O...................
T...................
O...................
..................SF
[actors]
....................
K...................
....................
T...................
T...................
....................
K...................
....................)");
        CHECK_CONTAINS(level.game().play().session(level)->play(movesIn(level.game(), "match@0,2").front()).reason,
                       "1,000 ticks");
        Comparison comparison(level.game());
        addMoves(comparison, level, movesIn(level.game(), "match@0,2 E"));
        comparison.run();
        QCOMPARE(comparison.countOf(Status::Won), 1);
    }

    void undoGoesBackHundredsOfMovesAfterItsMemoryHasWrapped() {
        for (const auto& [text, thereAndBack] : {std::pair{"game: slinkers\n[heights]\n111\n[actors]\nS.F", "E W"},
                                                 {"game: sokoban\n[board]\n######\n#@-$.#\n######", "rl"}}) {
            const Level level = levelFrom(text);
            std::vector<Move> moves;
            while (moves.size() < 5000)
                std::ranges::copy(movesIn(level.game(), thereAndBack), std::back_inserter(moves));
            moves.resize(moves.size() + 1000, kUndo);
            Comparison comparison(level.game());
            addMoves(comparison, level, moves);
            comparison.run();
            QCOMPARE(comparison.countOf(Status::Playing), 6001);
        }
    }
};

QTEST_GUILESS_MAIN(RulesTest)
#include "rules_test.moc"

// Each game's space against its rules, on levels too large for the plain BFS.

#include <set>

#include "core/games/game_table.h"
#include "core/text/level_text.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_levels.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

/// A win has no key.
struct Successor {
    int from = 0;
    std::vector<Word> key;
    int to = 0;
    std::set<Deed> deeds;

    bool operator==(const Successor&) const = default;
    bool operator<(const Successor& other) const {
        return std::tie(from, key, to, deeds) < std::tie(other.from, other.key, other.to, other.deeds);
    }
};
using Successors = std::multiset<Successor>;

Successors expand(Space& space, Way way, const std::vector<Word>& key, Spots spots) {
    struct Collector final : Exits {
        void add(const Exit& exit) override {
            const bool hasKey = !exit.wins;
            found.insert({exit.from,
                          {exit.key, exit.key + (hasKey ? words : 0)},
                          hasKey ? exit.to : 0,
                          {exit.deeds.begin(), exit.deeds.end()}});
        }
        void tick() override {}

        std::size_t words = 0;
        Successors found;
    } collector;
    collector.words = key.size();
    space.expand(way, key.data(), spots, collector);
    forEachSpot(spots, [&](int from) {
        forEachSpot(space.walk(key.data(), onlySpot(from)),
                    [&](int to) { collector.found.insert({from, key, to, {}}); });
    });
    return collector.found;
}

template <Rules R>
class Wanderer {
public:
    explicit Wanderer(const Level& level)
        : rules_(level), space_(level.game().space(level, {})), isPruned_(level.game().spec().id != "slinkers") {
        space_->follow(terms_);
    }

    void wander(Dice& dice) {
        SilentSink sink;
        auto state = rules_.start(sink);
        if (space_->startStatus() != Status::Playing) return;
        for (int step = 0; step < 12 && !QTest::currentTestFailed(); ++step) {
            const Positions here = step == 0 ? space_->origins(Way::Forward).front() : after(played_);
            const std::vector<Move> onward = compareMoves(state, here);
            compareArea(here);
            if (onward.empty()) return;
            played_.push_back(onward[dice.below(onward.size())]);
            rules_.apply(state, played_.back(), sink);
        }
    }

private:
    Positions after(std::vector<Move> moves) {
        moves.push_back(moves.back());
        return space_->trace(moves).back().at;
    }

    /// Gives the moves that stay in the space.
    std::vector<Move> compareMoves(const R::State& state, const Positions& here) {
        const int spot = std::countr_zero(here.spots);
        Successors listed = expand(*space_, Way::Forward, here.key, here.spots);
        std::vector<Move> moves;
        std::vector<Move> onward;
        rules_.listMoves(state, moves);
        for (const Move move : moves) {
            auto next = state;
            DeedSink sink;
            if (!rules_.apply(next, move, sink) || next.status == Status::Lost) continue;
            Successor expected{spot, {}, 0, {sink.deeds.begin(), sink.deeds.end()}};
            if (next.status == Status::Playing) {
                played_.push_back(move);
                const Positions there = after(played_);
                played_.pop_back();
                expected.key = there.key;
                expected.to = std::countr_zero(there.spots);
            }
            const bool isListed = !listed.extract(expected).empty();
            [&] { QVERIFY(isListed || (isPruned_ && next.status == Status::Playing)); }();
            if (!isListed || next.status != Status::Playing) continue;
            onward.push_back(move);
            compareBack(here, expected);
        }
        [&] { QVERIFY(listed.empty()); }();
        return onward;
    }

    void compareBack(const Positions& here, const Successor& next) {
        QVERIFY(space_->bound(next.key.data(), next.to) >= space_->bound(here.key.data(), next.from) - 1);
        if (space_->origins(Way::Backward).empty()) return;
        QCOMPARE(expand(*space_, Way::Backward, next.key, onlySpot(next.to))
                     .count({next.to, here.key, next.from, next.deeds}),
                 1U);
    }

    /// Many spots at once have the moves that each has alone.
    void compareArea(const Positions& here) {
        const Spots area = space_->area(here.key.data(), std::countr_zero(here.spots));
        if (std::popcount(area) > 12 && !played_.empty()) return;
        Successors singly;
        forEachSpot(area, [&](int spot) {
            QCOMPARE(space_->area(here.key.data(), spot), area);
            singly.merge(expand(*space_, Way::Forward, here.key, onlySpot(spot)));
        });
        QVERIFY(expand(*space_, Way::Forward, here.key, area) == singly);
    }

    R rules_;
    Terms terms_{.wantsDeeds = true};
    std::unique_ptr<Space> space_;
    /// Whether the space leaves out moves that cannot win. The agreement test shows that those are right.
    bool isPruned_;
    std::vector<Move> played_;
};

}  // namespace

class SpaceTest : public QObject {
    Q_OBJECT

private slots:
    void aSpaceHasTheMovesOfItsRulesAndItsBoundFallsByOneAtMost() {
        const int levels = std::max(500, qEnvironmentVariableIntValue("TILEPROOF_RANDOM_LEVELS"));
        Dice dice(8);
        for (const Game* const game : allGames()) {
            for (int round = 0; round < levels; ++round) {
                // Crowded levels have the tallest stacks and the widest keys, and large ones several pages.
                const int side = std::min(round % 2 == 0 ? 8 : 14, game->spec().maxSide);
                const Level level = crowded(randomLevel(*game, dice), {side, side}, dice);
                withRulesOf(*game, [&]<class R>(std::type_identity<R>) { Wanderer<R>(level).wander(dice); });
                QVERIFY2(!QTest::currentTestFailed(), writeLevelText(level).c_str());
            }
        }
    }
};

QTEST_GUILESS_MAIN(SpaceTest)
#include "space_test.moc"

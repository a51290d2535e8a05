// Each game's space against its rules, on levels too large for the plain BFS.

#include <set>

#include "core/game/level_text.h"
#include "tests/support/built_in_rules.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_levels.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

/// A win has no key.
struct Edge {
    int from = 0;
    std::vector<Word> key;
    int to = 0;
    std::set<Deed> deeds;

    bool operator==(const Edge&) const = default;
    bool operator<(const Edge& other) const {
        return std::tie(from, key, to, deeds) < std::tie(other.from, other.key, other.to, other.deeds);
    }
};
using Edges = std::multiset<Edge>;

Edges expand(Space& space, Way way, const std::vector<Word>& key, CellMask mask, const Needs& needs = {}) {
    struct Collector final : SuccessorSink {
        using SuccessorSink::SuccessorSink;
        void add(const Successor& successor) override {
            const bool hasKey = !successor.wins;
            found.insert({successor.from,
                          {successor.key, successor.key + (hasKey ? words : 0)},
                          hasKey ? successor.to : 0,
                          {successor.deeds.begin(), successor.deeds.end()}});
        }
        void tick() override {}

        std::size_t words = 0;
        Edges found;
    } collector(needs);
    collector.words = key.size();
    space.expand(way, key.data(), mask, collector);
    forEachOffset(mask, [&](int from) {
        forEachOffset(space.walk(key.data(), maskOf(from)),
                      [&](int to) { collector.found.insert({from, key, to, {}}); });
    });
    return collector.found;
}

template <Rules R>
class Wanderer {
public:
    explicit Wanderer(const Level& level)
        : rules_(level),
          space_(level.game().play().space(level, {})),
          isPruned_(level.game().spec().id != "slinkers") {
        space_->setMode(mode_);
    }

    /// Gives the number of moves that it made.
    int wander(Dice& dice) {
        SilentSink sink;
        auto state = rules_.start(sink);
        if (space_->startStatus() != Status::Playing) return 0;
        for (int step = 0; step < 12 && !QTest::currentTestFailed(); ++step) {
            const Positions here = step == 0 ? space_->origins(Way::Forward).front() : after(played_);
            const std::vector<Move> onward = compareMoves(state, here);
            compareArea(here, dice);
            if (onward.empty()) break;
            played_.push_back(onward[dice.below(onward.size())]);
            rules_.apply(state, played_.back(), sink);
        }
        return static_cast<int>(played_.size());
    }

private:
    Positions after(std::vector<Move> moves) {
        moves.push_back(moves.back());
        return space_->trace(moves).back().at;
    }

    /// Gives the moves that stay in the space.
    std::vector<Move> compareMoves(const R::State& state, const Positions& here) {
        const int offset = std::countr_zero(here.mask);
        Edges listed = expand(*space_, Way::Forward, here.key, here.mask);
        std::vector<Move> moves;
        std::vector<Move> onward;
        rules_.listMoves(state, moves);
        for (const Move move : moves) {
            auto next = state;
            DeedSink sink;
            if (!rules_.apply(next, move, sink) || next.status == Status::Lost) continue;
            Edge expected{offset, {}, 0, {sink.deeds.begin(), sink.deeds.end()}};
            if (next.status == Status::Playing) {
                played_.push_back(move);
                const Positions there = after(played_);
                played_.pop_back();
                expected.key = there.key;
                expected.to = std::countr_zero(there.mask);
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

    void compareBack(const Positions& here, const Edge& next) {
        QVERIFY(space_->bound(next.key.data(), next.to) >= space_->bound(here.key.data(), next.from) - 1);
        if (space_->origins(Way::Backward).empty()) return;
        QCOMPARE(expand(*space_, Way::Backward, next.key, maskOf(next.to))
                     .count({next.to, here.key, next.from, next.deeds}),
                 1U);
    }

    /// Many positions at once have the moves that each has alone.
    void compareArea(const Positions& here, Dice& dice) {
        const CellMask area = space_->area(here.key.data(), std::countr_zero(here.mask));
        if (std::popcount(area) > 12 && !played_.empty()) return;
        Edges singly;
        forEachOffset(area, [&](int offset) {
            QCOMPARE(space_->area(here.key.data(), offset), area);
            singly.merge(expand(*space_, Way::Forward, here.key, maskOf(offset)));
        });
        QVERIFY(expand(*space_, Way::Forward, here.key, area) == singly);
        compareNeeds(here, area, singly, dice);
    }

    /// Whether plain walks lead from one offset to another.
    bool leadsTo(const std::vector<Word>& key, int from, int to) {
        CellMask reached = maskOf(from);
        for (CellMask known = 0; known != reached;) reached |= space_->walk(key.data(), known = reached);
        return (reached & maskOf(to)) != 0;
    }

    /// A space leaves out only the moves that a search can do without.
    void compareNeeds(const Positions& here, CellMask area, const Edges& all, Dice& dice) {
        const int bound = space_->bound(here.key.data(), std::countr_zero(here.mask));
        if (!space_->prunesByLength() || bound == Space::kHopeless) return;
        const int movesLeft = std::max(1, bound + dice.below(3));
        const Edges inTime = expand(*space_, Way::Forward, here.key, area, {.movesLeft = movesLeft});
        const Edges byAreas = expand(*space_, Way::Forward, here.key, area, {.isByAreas = true});
        QVERIFY(std::ranges::includes(all, inTime, std::less()) &&
                std::ranges::includes(all, byAreas, std::less()));

        for (const Edge& edge : all) {
            QVERIFY(inTime.contains(edge) ||
                    (!edge.key.empty() && space_->bound(edge.key.data(), edge.to) >= movesLeft));
            const auto standsIn = [&](const Edge& other) {
                return other.key == edge.key && other.deeds == edge.deeds &&
                       (edge.key.empty() || leadsTo(edge.key, other.to, edge.to));
            };
            QVERIFY(byAreas.contains(edge) || std::ranges::any_of(byAreas, standsIn));
        }
    }

    R rules_;
    SearchMode mode_{.wantsDeeds = true};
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
        const int levels = std::max(500, roundsFor(500));
        Dice dice(8);
        for (const auto& game : games().all()) {
            int moves = 0;
            for (int round = 0; round < levels; ++round) {
                // Crowded levels have the tallest stacks and the widest keys, and large ones several pages.
                const int side = std::min(round % 2 == 0 ? 8 : 14, game->spec().maxSide);
                const Level level = crowded(randomLevel(*game, dice), {side, side}, dice);
                visitRules(*game,
                           [&]<class R>(std::type_identity<R>) { moves += Wanderer<R>(level).wander(dice); });
                QVERIFY2(!QTest::currentTestFailed(), writeLevelText(level).c_str());
            }
            QVERIFY2(moves > levels / 2, std::string(game->spec().id).c_str());
        }
    }
};

QTEST_GUILESS_MAIN(SpaceTest)
#include "space_test.moc"

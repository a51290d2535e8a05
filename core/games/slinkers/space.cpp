// The first Slinker is the walker. A key packs the position with the walker taken off the board, and the
// walker's page. A walker that something lies on cannot be taken off, so it stays in the key and its offset is 0.

#include "core/games/slinkers/space.h"

#include "core/games/slinkers/flag_distance.h"
#include "core/games/slinkers/footing.h"
#include "core/games/slinkers/packing.h"
#include "core/games/slinkers/rules.h"
#include "core/space/rules_space.h"

namespace tileproof::slinkers {
namespace {

constexpr BodyId kWalker = 0;

Pages pagesOf(const Board& board) {
    std::vector<Point> cells;
    for (const CellId cell : board.tiles()) cells.push_back(board.pointOf(cell));
    return {board.size(), std::move(cells)};
}

class SlinkersSpace final : public RulesSpace<SlinkersRules> {
public:
    SlinkersSpace(const Level& level, std::span<const Move> played)
        : RulesSpace(level, played),
          board_(rules().board()),
          roster_(rules().roster()),
          pages_(pagesOf(board_)),
          footing_(board_, pages_),
          packing_(board_, roster_, rules().drawn(), pages_.count()),
          flagDistances_(distancesToFlag(board_, rules().drawn().bodies[roster_.first(Kind::Flag)].cell)),
          current_(start()),
          next_(start()),
          key_(packing_.words()) {
        for (int code = 0; code < tool::kCount; ++code) hasOtherMoves_ |= roster_.mostOf(code) > 0;
        hasOtherMoves_ |= roster_.count(Kind::Slinker) > 1;
    }

    [[nodiscard]] std::size_t keyWords() const override { return key_.size(); }
    [[nodiscard]] bool hasWalker() const override { return true; }

    [[nodiscard]] Status startStatus() override {
        // No move takes a Slinker off its island of tiles, so only the start needs the test.
        return start().status == Status::Playing && distanceOf(start()) == kHopeless ? Status::Lost
                                                                                     : start().status;
    }

    Spots walk(const Word* key, Spots spots) override {
        load(key);
        Spots walks = 0;
        if (!isPinned()) forEachSpot(spots, [&](int spot) { walks |= stepsFrom(spot).walks; });
        return walks;
    }

    Spots area(const Word* key, int spot) override {
        load(key);
        if (isPinned()) return onlySpot(spot);
        std::array<Spots, kSpots> walks;
        Spots reached = onlySpot(spot);
        for (Spots rim = reached; rim != 0; reached |= rim) {
            Spots beyond = 0;
            forEachSpot(rim, [&](int from) { beyond |= walks[from] = stepsFrom(from).walks; });
            rim = beyond & ~reached;
        }
        // Drops and slides go one way.
        Spots area = onlySpot(spot);
        for (Spots known = 0; known != area;) {
            known = area;
            forEachSpot(reached & ~known,
                        [&](int from) { area |= (walks[from] & area) != 0 ? onlySpot(from) : 0; });
        }
        return area;
    }

    Spots expand(Way /*way*/, const Word* key, Spots spots, Exits& exits) override {
        load(key);
        Spots walks = 0;
        forEachSpot(isPinned() ? 0 : spots, [&](int spot) {
            const Footing::Steps steps = stepsFrom(spot);
            walks |= steps.walks;
            forEachSpot(steps.undecided,
                        [&](int way) { tryFrom(spot, slinkers::walk(1, kDirections[way]), exits); });
        });
        if (!hasOtherMoves_) return walks;
        moves_.clear();
        rules().listMoves(current_, moves_, kWalker + 1);
        for (const Move move : moves_) {
            const Spots rest = std::has_single_bit(spots) ? spots : tryWithoutWalker(spots, move, exits);
            forEachSpot(rest, [&](int spot) { tryFrom(spot, move, exits); });
        }
        return walks;
    }

    int bound(const Word* key, int spot) override {
        load(key);
        return std::min(distanceOf(current_), isPinned() ? kHopeless : flagDistances_[footing_.cellAt(spot)]);
    }

private:
    [[nodiscard]] std::size_t stateHeapBytes() const override {
        return (start().bodies.size() * sizeof(Body)) + (start().tops.size() * sizeof(BodyId));
    }

    /// The list of moves, which may hold each tool on each tile, and has room to grow.
    [[nodiscard]] std::size_t extraBytes() const override {
        return 2 * sizeof(Move) * tool::kCount * board_.tiles().size();
    }

    [[nodiscard]] bool isPinned() const { return current_.bodies[kWalker].inPlay(); }

    [[nodiscard]] Footing::Steps stepsFrom(int spot) {
        constexpr unsigned kAllWays = 0b1111;
        return rules().grain() == Grain::Steps && terms().mindsDeeds() ? Footing::Steps{0, kAllWays}
                                                                       : footing_.stepsFrom(spot);
    }

    [[nodiscard]] int distanceOf(const State& state) const {
        int nearest = kHopeless;
        for (const Body& body : std::span(state.bodies).first(roster_.count(Kind::Slinker))) {
            if (body.inPlay()) nearest = std::min(nearest, flagDistances_[body.cell]);
        }
        return nearest;
    }

    void load(const Word* key) {
        if (std::ranges::equal(loaded_, std::span(key, key_.size()))) return;
        loaded_.assign(key, key + key_.size());
        page_ = packing_.unpack(key, current_);
        footing_.survey(current_, page_);
        const auto mayStir = [this](const Body& body) {
            return body.inPlay() && (body.kind() == Kind::Cannon || board_[body.cell].canStart(body.kind()));
        };
        if (std::ranges::none_of(current_.bodies, mayStir)) return;
        next_ = current_;
        watch_.touched.clear();
        rules().settle(next_, watch_);
        footing_.markTense(touchedSpots());
    }

    [[nodiscard]] Spots touchedSpots() const {
        Spots spots = 0;
        for (const CellId cell : watch_.touched) {
            const Seat seat = footing_.seatOf(cell);
            if (seat != kNoSeat && pageOf(seat) == page_) spots |= onlySpot(spotOf(seat));
        }
        return spots;
    }

    template <class Sink>
    bool play(Move move, Sink& sink, Exits& exits) {
        exits.tick();
        sink.deeds.clear();
        return rules().apply(next_, move, sink) && next_.status != Status::Lost &&
               terms().restriction.allows(sink.deeds);
    }

    void tryFrom(int spot, Move move, Exits& exits) {
        next_ = current_;
        if (!isPinned()) next_.putOnTop(kWalker, footing_.cellAt(spot));
        if (!play(move, sink_, exits)) return;
        const bool wins = next_.status == Status::Won;
        exits.add({spot, key_.data(), wins ? 0 : liftAndPack(next_), sink_.deeds, wins});
    }

    /// A move goes the same wherever the walker rests, unless the rules look at that cell or a belt is under it.
    /// Gives the cells where it may go otherwise.
    Spots tryWithoutWalker(Spots spots, Move move, Exits& exits) {
        next_ = current_;
        watch_.touched.clear();
        const bool isMade = play(move, watch_, exits);
        const Spots involved = spots & (touchedSpots() | footing_.belts());
        if (!isMade) return involved;
        const bool wins = next_.status == Status::Won;
        if (!wins) packing_.pack(next_, page_, key_.data());
        forEachSpot(spots & ~involved, [&](int spot) { exits.add({spot, key_.data(), spot, watch_.deeds, wins}); });
        return involved;
    }

    /// Gives the spot.
    int liftAndPack(State& state) {
        Seat seat = 0;
        if (state.isTop(kWalker)) {
            seat = footing_.seatOf(state.bodies[kWalker].cell);
            state.remove(kWalker);
        }
        packing_.pack(state, pageOf(seat), key_.data());
        return spotOf(seat);
    }

    std::vector<Positions> locate(const State& state) override {
        next_ = state;
        const int spot = liftAndPack(next_);
        return {{key_, onlySpot(spot)}};
    }

    const Board& board_;
    const Roster& roster_;
    Pages pages_;
    Footing footing_;
    Packing packing_;
    std::vector<int> flagDistances_;
    bool hasOtherMoves_ = false;

    /// The key that `current_`, `page_` and the footing stand for.
    std::vector<Word> loaded_;
    State current_;
    int page_ = 0;
    State next_;
    std::vector<Word> key_;
    std::vector<Move> moves_;
    DeedSink sink_;
    TouchSink watch_;
};

}  // namespace

std::unique_ptr<Space> makeSpace(const Level& level, std::span<const Move> played) {
    return std::make_unique<SlinkersSpace>(level, played);
}

}  // namespace tileproof::slinkers

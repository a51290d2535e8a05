// The first Slinker is the walker. A key packs the position with the walker taken off the board, and the
// walker's page. A walker that something lies on cannot be taken off, so it stays in the key and its offset is 0.

#include "core/games/slinkers/space.h"

#include "core/games/slinkers/flag_distance.h"
#include "core/games/slinkers/guesser.h"
#include "core/games/slinkers/packing.h"
#include "core/games/slinkers/plain_walks.h"
#include "core/games/slinkers/rules.h"
#include "core/rules/rules_space.h"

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
          plainWalks_(board_, pages_),
          packing_(board_, roster_, rules().drawn(), pages_.count()),
          flagDistances_(distancesToFlag(board_, rules().drawn().bodies[roster_.first(Kind::Flag)].cell)),
          guesser_(board_, roster_, rules().drawn().bodies[roster_.first(Kind::Flag)].cell),
          current_(start()),
          next_(start()),
          key_(packing_.words()) {
        for (int code = 0; code < tool::kCount; ++code) hasOtherMoves_ |= roster_.mostOf(code) > 0;
        hasOtherMoves_ |= roster_.count(Kind::Slinker) > 1;
    }

    [[nodiscard]] std::size_t keyWords() const override { return key_.size(); }
    [[nodiscard]] bool hasWalker() const override { return true; }

    [[nodiscard]] bool prunesByLength() const override { return true; }
    [[nodiscard]] bool hasFacts() const override { return true; }

    [[nodiscard]] Status startStatus() override {
        // No move takes a Slinker off its island of tiles, so only the start needs the test.
        return start().status == Status::Playing && distanceOf(start()) == kHopeless ? Status::Lost
                                                                                     : start().status;
    }

    CellMask walk(const Word* key, CellMask mask) override {
        load(key);
        CellMask walks = 0;
        if (!isPinned()) forEachOffset(mask, [&](int offset) { walks |= stepsFrom(offset).walks; });
        return walks;
    }

    CellMask area(const Word* key, int offset) override {
        load(key);
        if (isPinned()) return maskOf(offset);
        std::array<CellMask, kPageCells> walks;
        CellMask reached = maskOf(offset);
        for (CellMask frontier = reached; frontier != 0; reached |= frontier) {
            CellMask beyond = 0;
            forEachOffset(frontier, [&](int from) { beyond |= walks[from] = stepsFrom(from).walks; });
            frontier = beyond & ~reached;
        }
        // Drops and slides go one way.
        CellMask area = maskOf(offset);
        for (CellMask known = 0; known != area;) {
            known = area;
            forEachOffset(reached & ~known,
                          [&](int from) { area |= (walks[from] & area) != 0 ? maskOf(from) : 0; });
        }
        return area;
    }

    CellMask expand(Way /*way*/, const Word* key, CellMask mask, SuccessorSink& successors) override {
        load(key);
        const Needs& needs = successors.needs();
        mask = within(mask, needs.movesLeft);
        CellMask walks = 0;
        forEachOffset(isPinned() ? 0 : mask, [&](int offset) {
            const PlainWalks::Steps steps = stepsFrom(offset);
            walks |= steps.walks;
            singleSteps_[offset] = plainWalks_.singleSteps(offset, steps.walks);
            forEachOffset(steps.undecided,
                          [&](int way) { tryFrom(offset, slinkers::walk(1, kDirections[way]), successors); });
        });
        if (hasOtherMoves_ && mask != 0) tryOtherMoves(mask, successors);
        return within(walks, needs.movesLeft - 1);
    }

    Guess guess(Way /*way*/, const Word* key, CellMask area) override {
        int steps = kHopeless;
        forEachOffset(area, [&](int offset) { steps = std::min(steps, bound(key, offset)); });
        if (steps == kHopeless) return {kHopeless};
        return guesser_.guess(current_, isPinned() ? kNowhere : plainWalks_.cellAt(std::countr_zero(area)), steps);
    }

    int bound(const Word* key, int offset) override {
        load(key);
        return std::min(distanceOf(current_), isPinned() ? kHopeless : flagDistances_[plainWalks_.cellAt(offset)]);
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

    [[nodiscard]] PlainWalks::Steps stepsFrom(int offset) {
        constexpr unsigned kAllWays = 0b1111;
        return rules().grain() == Grain::Steps && mode().tracksDeeds() ? PlainWalks::Steps{0, kAllWays}
                                                                       : plainWalks_.stepsFrom(offset);
    }

    [[nodiscard]] int distanceOf(const State& state) const {
        int nearest = kHopeless;
        for (const Body& body : std::span(state.bodies).first(roster_.count(Kind::Slinker))) {
            if (body.inPlay()) nearest = std::min(nearest, flagDistances_[body.cell]);
        }
        return nearest;
    }

    /// The cells of a mask from which the bound allows a win in so many moves.
    [[nodiscard]] CellMask within(CellMask mask, int moves) const {
        if (moves >= board_.size().area() || distanceOf(current_) <= moves) return mask;
        CellMask near = 0;
        forEachOffset(isPinned() ? 0 : mask, [&](int offset) {
            near |= flagDistances_[plainWalks_.cellAt(offset)] <= moves ? maskOf(offset) : 0;
        });
        return near;
    }

    void load(const Word* key) {
        if (std::ranges::equal(loaded_, std::span(key, key_.size()))) return;
        loaded_.assign(key, key + key_.size());
        page_ = packing_.unpack(key, current_);
        plainWalks_.survey(current_, page_);
        const auto mayStir = [this](const Body& body) {
            return body.inPlay() && (body.kind() == Kind::Cannon || board_[body.cell].canStart(body.kind()));
        };
        if (std::ranges::none_of(current_.bodies, mayStir)) return;
        next_ = current_;
        watch_.touched.clear();
        rules().settle(next_, watch_);
        plainWalks_.markWatched(touchedCells());
    }

    [[nodiscard]] CellMask touchedCells() const {
        CellMask mask = 0;
        for (const CellId cell : watch_.touched) {
            const CellAddress address = plainWalks_.addressOf(cell);
            if (address != kNoAddress && pageOf(address) == page_) mask |= maskOf(offsetOf(address));
        }
        return mask;
    }

    template <class Sink>
    bool play(Move move, Sink& sink, SuccessorSink& successors) {
        successors.tick();
        sink.deeds.clear();
        return rules().apply(next_, move, sink) && next_.status != Status::Lost &&
               mode().restriction.allows(sink.deeds);
    }

    void tryFrom(int offset, Move move, SuccessorSink& successors) {
        next_ = current_;
        if (!isPinned()) next_.putOnTop(kWalker, plainWalks_.cellAt(offset));
        if (!play(move, sink_, successors)) return;
        const bool wins = next_.status == Status::Won;
        if (const int left = successors.needs().movesLeft; left < board_.size().area() && distanceOf(next_) >= left)
            return;
        successors.add({offset, key_.data(), wins ? 0 : liftAndPack(next_), sink_.deeds, wins});
    }

    void tryOtherMoves(CellMask mask, SuccessorSink& successors) {
        // A tool moves a Slinker only by freeing it on a belt, which the bound takes to be free already.
        const CellMask forTools =
            successors.needs().skipsTools ? 0 : within(mask, successors.needs().movesLeft - 1);
        moves_.clear();
        rules().listWalks(current_, moves_, kWalker + 1);
        if (forTools != 0) rules().listToolUses(current_, moves_);
        for (const Move move : moves_) {
            if (isToolUse(move) && !mode().restriction.allows(std::array{rules().deedOfToolUse(move)})) continue;
            const CellMask cells = isToolUse(move) ? forTools : mask;
            const CellMask rest = std::has_single_bit(cells) ? cells : tryWithoutWalker(cells, move, successors);
            forEachOffset(rest, [&](int offset) { tryFrom(offset, move, successors); });
        }
    }

    /// Some cells of a mask from which single steps within it lead to all the others.
    [[nodiscard]] CellMask entrancesOf(CellMask mask) const {
        CellMask entrances = 0;
        while (mask != 0) {
            CellMask frontier = maskOf(std::countr_zero(mask));
            entrances |= frontier;
            while (frontier != 0) {
                mask &= ~frontier;
                CellMask beyond = 0;
                forEachOffset(frontier, [&](int offset) { beyond |= singleSteps_[offset]; });
                frontier = beyond & mask;
            }
        }
        return entrances;
    }

    /// A move goes the same wherever the walker rests, unless the rules look at that cell or a belt is under it.
    /// Gives the cells where it may go otherwise.
    CellMask tryWithoutWalker(CellMask mask, Move move, SuccessorSink& successors) {
        next_ = current_;
        watch_.touched.clear();
        const bool isMade = play(move, watch_, successors);
        const CellMask involved = mask & (touchedCells() | plainWalks_.belts());
        if (!isMade) return involved;
        const bool wins = next_.status == Status::Won;
        if (!wins) packing_.pack(next_, page_, key_.data());
        // A step between two cells that the move has not looked at is as plain after it as before.
        forEachOffset(successors.needs().isByAreas ? entrancesOf(mask & ~involved) : mask & ~involved,
                      [&](int offset) { successors.add({offset, key_.data(), offset, watch_.deeds, wins}); });
        return involved;
    }

    /// Gives the offset.
    int liftAndPack(State& state) {
        CellAddress address = 0;
        if (state.isTop(kWalker)) {
            address = plainWalks_.addressOf(state.bodies[kWalker].cell);
            state.remove(kWalker);
        }
        packing_.pack(state, pageOf(address), key_.data());
        return offsetOf(address);
    }

    std::vector<Positions> locate(const State& state) override {
        next_ = state;
        const int offset = liftAndPack(next_);
        return {{key_, maskOf(offset)}};
    }

    const Board& board_;
    const Roster& roster_;
    Pages pages_;
    PlainWalks plainWalks_;
    Packing packing_;
    std::vector<int> flagDistances_;
    Guesser guesser_;
    bool hasOtherMoves_ = false;

    /// The key that `current_`, `page_` and the plain walks stand for.
    std::vector<Word> loaded_;
    State current_;
    int page_ = 0;
    /// By offset, for the positions being expanded.
    std::array<CellMask, kPageCells> singleSteps_{};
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

// A key is the boxes, a word for each page, and then the player's page: in the top bits of the last word if they
// are free, or else in a word of its own.
//
// If the boxes start on their goals, the start and a win have the same boxes, and a search from both ends would
// meet at once. Such a level always has the extra word, and its lowest bit marks a won position.

#include "core/games/sokoban/space.h"

#include "core/games/sokoban/corrals.h"
#include "core/games/sokoban/matching.h"
#include "core/games/sokoban/planning/planners.h"
#include "core/games/sokoban/rules.h"
#include "core/rules/rules_space.h"

namespace tileproof::sokoban {
namespace {

class SokobanSpace final : public RulesSpace<SokobanRules> {
public:
    SokobanSpace(const Level& level, std::span<const Move> played)
        : RulesSpace(level, played),
          floor_(rules().floor()),
          pages_(floor_.pages().count()),
          startingBoxes_(floor_.addressesOf(start().boxes.data())),
          deadlocks_(floor_, startingBoxes_.size()),
          corrals_(floor_, deadlocks_, startingBoxes_.size() == floor_.goals().size()),
          mirrors_(floor_.symmetries()) {
        const auto pageBits = static_cast<int>(std::bit_width(static_cast<unsigned>(pages_ - 1)));
        const bool isSpare = std::countl_zero(floor_.pages().cellsOn(pages_ - 1)) >= pageBits;
        startsSolved_ = start().status == Status::Playing && !rules().hasStrandedBoxOffGoal() &&
                        floor_.areAllOnGoals(start().boxes.data());
        words_ = pages_ + (isSpare && !startsSolved_ ? 0 : 1);
        pageShift_ = kPageCells - std::max(pageBits, 1);
        pageMask_ = pageBits == 0 ? 0 : ~Word{0} << pageShift_;
        next_.resize(words_);
        images_.resize(words_ * (mirrors_.size() + 1));
        surveySquares();
    }

    [[nodiscard]] std::size_t keyWords() const override { return words_; }
    [[nodiscard]] bool hasWalker() const override { return true; }

    [[nodiscard]] Status startStatus() override {
        const auto isStuck = [this](CellAddress box) {
            return !deadlocks_.isLive(box) || deadlocks_.isFatallyFrozen(start().boxes.data(), box);
        };
        const bool isDead = rules().hasStrandedBoxOffGoal() || startingBoxes_.size() > floor_.goals().size() ||
                            std::ranges::any_of(startingBoxes_, isStuck);
        return isDead ? Status::Lost : start().status;
    }

    [[nodiscard]] bool startsSolved() const override { return startsSolved_; }

    [[nodiscard]] std::vector<Positions> origins(Way way) override {
        if (way == Way::Forward) return locate(start());
        // With spare goals there are too many ways to have won.
        if (startingBoxes_.size() != floor_.goals().size() || areWalksDeeds()) return {};
        std::vector<Word> key(words_);
        for (const CellAddress goal : floor_.goals()) toggleBox(key.data(), goal);
        if (startsSolved_) key.back() |= kWonBit;
        std::vector<Positions> won;
        for (int page = 0; page < pages_; ++page) {
            setPage(key.data(), page);
            if (const CellMask free = floor_.pages().cellsOn(page) & ~key[page]; free != 0)
                won.push_back({key, free});
        }
        return won;
    }

    CellMask walk(const Word* key, CellMask mask) override {
        if (areWalksDeeds()) return 0;
        const int page = pageIn(key);
        CellMask near = 0;
        forEachOffset(mask, [&](int offset) { near |= squares_[(page * kPageCells) + offset].near; });
        return near & ~key[page];
    }

    CellMask area(const Word* key, int offset) override {
        CellMask area = maskOf(offset);
        for (CellMask frontier = area; frontier != 0; area |= frontier) frontier = walk(key, frontier) & ~area;
        return area;
    }

    CellMask expand(Way way, const Word* key, CellMask mask, SuccessorSink& successors) override {
        const int page = pageIn(key);
        const Square* const squares = &squares_[static_cast<std::size_t>(page) * kPageCells];
        const bool walksAreDeeds = areWalksDeeds();
        CellMask near = 0;
        CellMask busy = walksAreDeeds ? mask : mask & borders_[page];
        forEachOffset(mask, [&](int offset) {
            near |= squares[offset].near;
            busy |= (squares[offset].movable[static_cast<int>(way)] & key[page]) != 0 ? maskOf(offset) : 0;
        });
        hasImages_ = false;
        urgent_ = mode().mayPostpone && way == Way::Forward
                      ? corrals_.mostUrgent(key, (page * kPageCells) + std::countr_zero(mask))
                      : nullptr;
        forEachOffset(busy, [&](int offset) { leave(way, key, (page * kPageCells) + offset, successors); });
        return walksAreDeeds ? 0 : near & ~key[page];
    }

    int bound(const Word* key, int /*offset*/) override { return matching(Way::Forward).costOf(key); }

    Guess guess(Way way, const Word* key, CellMask /*area*/) override {
        const int pushes = matching(way).costOf(key);
        return {pushes, pushes};
    }

    [[nodiscard]] std::vector<std::unique_ptr<Planner>> planners(std::pmr::memory_resource& memory) override {
        return makePlanners(rules(), start(), memory);
    }

private:
    static constexpr Word kWonBit = 1;

    /// Of the squares beside one, those on its page.
    struct Square {
        CellMask near = 0;
        /// By way: those whose box the floor lets a player here push, or pull.
        std::array<CellMask, 2> movable{};
    };

    /// A move of the player, and perhaps of a box.
    struct Shift {
        CellAddress player = kNoAddress;
        CellAddress boxFrom = kNoAddress;
        CellAddress boxTo = kNoAddress;
    };

    [[nodiscard]] std::size_t extraBytes() const override {
        // A search from both ends lists the won positions, a key for each page.
        return Matching::bytesFor(floor_, floor_.goals().size()) +
               Matching::bytesFor(floor_, startingBoxes_.size()) + (pages_ * words_ * sizeof(Word));
    }

    Matching& matching(Way way) {
        std::unique_ptr<Matching>& made = matchings_[static_cast<int>(way)];
        if (!made)
            made = std::make_unique<Matching>(floor_, way == Way::Forward ? floor_.goals() : startingBoxes_, way);
        return *made;
    }

    void surveySquares() {
        // No box of a position that play can reach stands elsewhere, in any mirror.
        std::vector<CellAddress> sources = startingBoxes_;
        for (const auto& mirror : mirrors_) {
            for (const CellAddress box : startingBoxes_) sources.push_back(mirror[box]);
        }
        pullsToStart_ = floor_.distancesTo(sources, Way::Backward);

        squares_.resize(floor_.size());
        borders_.resize(pages_);
        for (const CellAddress address : floor_.addresses()) {
            for (Move move = 0; move < 4; ++move) {
                const CellAddress beside = floor_[address].beside[move];
                if (beside == kNoAddress) continue;
                if (pageOf(beside) != pageOf(address)) {
                    borders_[pageOf(address)] |= maskOf(offsetOf(address));
                    continue;
                }
                squares_[address].near |= maskOf(offsetOf(beside));
                for (const Way way : {Way::Forward, Way::Backward}) {
                    if (shiftOf(way, address, move).player != kNoAddress)
                        squares_[address].movable[static_cast<int>(way)] |= maskOf(offsetOf(beside));
                }
            }
        }
    }

    /// A push that way, or its undoing; one without a player if the floor rules it out.
    [[nodiscard]] Shift shiftOf(Way way, CellAddress player, Move move) const {
        const CellAddress box = floor_[player].beside[move];
        if (way == Way::Backward)
            return pullsToStart_[player] == Floor::kNever ? Shift()
                                                          : Shift{floor_[player].beside[move ^ 2U], box, player};
        const CellAddress beyond = floor_[box].beside[move];
        return beyond != kNoAddress && deadlocks_.isLive(beyond) ? Shift{box, box, beyond} : Shift();
    }

    void leave(Way way, const Word* key, CellAddress from, SuccessorSink& successors) {
        for (Move move = 0; move < 4; ++move) {
            const CellAddress beside = floor_[from].beside[move];
            if (beside == kNoAddress) continue;
            if (hasBox(key, beside)) {
                if (urgent_ != nullptr && !hasBox(urgent_, beside)) continue;
                const Shift shift = shiftOf(way, from, move);
                if (shift.player == kNoAddress || hasBox(key, way == Way::Forward ? shift.boxTo : shift.player))
                    continue;
                offer(way, key, from, shift, rules().deedOfPush(way == Way::Forward ? beside : from, move),
                      successors);
            } else if (pageOf(beside) != pageOf(from) || areWalksDeeds()) {
                offer(way, key, from, {beside}, rules().deedOfWalk(from, move), successors);
            }
        }
    }

    void offer(Way way, const Word* key, CellAddress from, Shift shift, std::optional<Deed> deed,
               SuccessorSink& successors) {
        const Deed done = deed.value_or(0);
        const std::span<const Deed> deeds(&done, deed ? 1 : 0);
        if (!mode().restriction.allows(deeds)) return;
        Word* const next = next_.data();
        for (std::size_t index = 0; index < words_; ++index) next[index] = key[index];
        bool wins = false;
        if (shift.boxFrom != kNoAddress) {
            toggleBox(next, shift.boxFrom);
            toggleBox(next, shift.boxTo);
            if (way == Way::Forward && deadlocks_.isFatallyFrozen(next, shift.boxTo)) return;
            wins = way == Way::Forward && floor_.areAllOnGoals(next);
        }
        const auto add = [&](const Word* shown, int offset) {
            if (startsSolved_) markWon(shift.boxFrom == kNoAddress ? (key[words_ - 1] & kWonBit) != 0 : wins);
            successors.add({offsetOf(from), shown, offset, deeds, wins});
        };
        if (isMirroring()) return forEachLeastImage(key, shift, add);
        setPage(next, pageOf(shift.player));
        add(next, offsetOf(shift.player));
    }

    void markWon(bool isWon) { next_.back() = (next_.back() & ~kWonBit) | (isWon ? kWonBit : 0); }

    /// The rules treat mirror images alike, so the one with the least key stands for all. Where several tie for
    /// that, each is visited, so that two searches meet even if they reach a position in different mirrors.
    template <class Visit>
    void forEachLeastImage(const Word* key, Shift shift, Visit visit) {
        if (!std::exchange(hasImages_, true)) reflect(key);
        const std::size_t count = mirrors_.size() + 1;
        const auto shiftImages = [&] {
            for (std::size_t index = 0; index < count && shift.boxFrom != kNoAddress; ++index) {
                toggleBox(image(index), addressIn(index, shift.boxFrom));
                toggleBox(image(index), addressIn(index, shift.boxTo));
            }
        };
        shiftImages();
        std::size_t least = 0;
        unsigned ties = 1;
        for (std::size_t index = 1; index < count; ++index) {
            std::size_t page = 0;
            while (page + 1 < static_cast<std::size_t>(pages_) && image(index)[page] == image(least)[page]) ++page;
            const Word one = image(index)[page];
            const Word other = image(least)[page];
            ties = (one < other ? 0U : ties) | (one <= other ? 1U << index : 0U);
            least = one < other ? index : least;
        }
        for (std::size_t index = 0; index < words_; ++index) next_[index] = image(least)[index];
        shiftImages();
        forEachOffset(ties, [&](int index) {
            const CellAddress player = addressIn(index, shift.player);
            setPage(next_.data(), pageOf(player));
            visit(next_.data(), offsetOf(player));
        });
    }

    void reflect(const Word* boxes) {
        std::ranges::fill(images_, 0);
        floor_.forEachBox(boxes, [this](CellAddress box) {
            for (std::size_t index = 0; index <= mirrors_.size(); ++index)
                toggleBox(image(index), addressIn(index, box));
        });
    }

    std::vector<Positions> locate(const State& state) override {
        std::vector<Positions> found;
        const auto add = [&](const Word* key, int offset) {
            const auto same = std::ranges::find(found, std::vector(key, key + words_), &Positions::key);
            (same == found.end() ? found.emplace_back(Positions{{key, key + words_}}) : *same).mask |=
                maskOf(offset);
        };
        std::vector<Word> key = state.boxes;
        key.resize(words_);
        setPage(key.data(), pageOf(state.player));
        hasImages_ = false;
        if (isMirroring()) {
            forEachLeastImage(key.data(), {state.player}, add);
        } else {
            add(key.data(), offsetOf(state.player));
        }
        return found;
    }

    [[nodiscard]] bool areWalksDeeds() { return rules().grain() == Grain::Steps && mode().tracksDeeds(); }
    [[nodiscard]] bool isMirroring() const { return mode().mayMirror && !mirrors_.empty(); }
    Word* image(std::size_t index) { return &images_[index * words_]; }
    [[nodiscard]] CellAddress addressIn(std::size_t image, CellAddress address) const {
        return image == 0 ? address : mirrors_[image - 1][address];
    }
    [[nodiscard]] int pageIn(const Word* key) const {
        return static_cast<int>((key[words_ - 1] & pageMask_) >> pageShift_);
    }
    void setPage(Word* key, int page) const {
        key[words_ - 1] = (key[words_ - 1] & ~pageMask_) | static_cast<Word>(page) << pageShift_;
    }

    const Floor& floor_;
    int pages_;
    std::size_t words_ = 0;
    int pageShift_ = 0;
    Word pageMask_ = 0;
    bool startsSolved_ = false;
    std::vector<CellAddress> startingBoxes_;
    Deadlocks deadlocks_;
    Corrals corrals_;
    std::vector<std::vector<CellAddress>> mirrors_;
    std::vector<int> pullsToStart_;
    std::vector<Square> squares_;
    /// For each page, the cells beside another page.
    std::vector<CellMask> borders_;
    std::array<std::unique_ptr<Matching>, 2> matchings_;

    std::vector<Word> next_;
    /// The boxes of the key being expanded: as they are, then in each mirror.
    std::vector<Word> images_;
    bool hasImages_ = false;
    /// If not null, only boxes on these squares are pushed.
    const Word* urgent_ = nullptr;
};

}  // namespace

std::unique_ptr<Space> makeSpace(const Level& level, std::span<const Move> played) {
    return std::make_unique<SokobanSpace>(level, played);
}

}  // namespace tileproof::sokoban

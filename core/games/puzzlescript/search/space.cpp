// A key is the packed board, and then the packed checkpoint if play can return to one that it has set.

#include "core/games/puzzlescript/search/space.h"

#include <fmt/format.h>

#include "core/game/game.h"
#include "core/game/properties.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/run/rules.h"
#include "core/games/puzzlescript/search/bit_machine.h"
#include "core/games/puzzlescript/search/guess.h"
#include "core/games/puzzlescript/search/packing.h"
#include "core/games/puzzlescript/search/relevance.h"

namespace tileproof::puzzlescript {
namespace {

/// The plain engine plays up to where the search starts.
struct Start {
    Start(const Level& level, std::span<const Move> played) {
        if (const auto line = compiledOf(level.game()).program.realTimeLine)
            throw Unprovable(fmt::format("the game runs in real time, by line {}", *line));
        Recorder recorder(compiledOf(level.game()).program, false);
        PuzzleRules rules(level, 1, &recorder);
        firedLines.assign(recorder.firedLines().begin(), recorder.firedLines().end());
        SilentSink sink;
        PuzzleRules::State state = rules.start(sink);
        opening = state.situation.board;
        for (const Move move : played) rules.apply(state, move, sink);
        if (state.situation.chanceLine) meetChance(*state.situation.chanceLine);
        status = state.status;
        board = std::move(state.situation.board);
        checkpoint = *state.situation.checkpoint;
    }

    Status status = Status::Playing;
    Plan firedLines;
    Board opening{{}, 0};
    Board board{{}, 0};
    Board checkpoint{{}, 0};
};

/// What is worked out for a level, in the order in which it is.
struct Analysis {
    Analysis(const Program& program, const Start& start, std::span<const ObjectId> watched, bool traces)
        : boards{&start.board},
          reach(reachOf(program, start, boards)),
          rules(*reach),
          tracesRules(traces),
          isNeeded(traces ? possiblePlanes(*reach) : dropCosmetics(rules, *reach, watched)) {}

    static std::vector<bool> possiblePlanes(const Reach& reach) {
        std::vector<bool> isPossible(reach.planeCount());
        for (PlaneId plane = 0; plane < isPossible.size(); ++plane) isPossible[plane] = reach.isPossible(plane);
        return isPossible;
    }

    /// The checkpoint counts only if a rule can restart.
    static std::unique_ptr<Reach> reachOf(const Program& program, const Start& start,
                                          std::vector<const Board*>& boards) {
        auto reach = std::make_unique<Reach>(program, boards);
        if ((reach->commands() & kRestart) == 0 || start.checkpoint == start.board) return reach;
        boards.push_back(&start.checkpoint);
        return std::make_unique<Reach>(program, boards);
    }

    std::vector<const Board*> boards;
    std::unique_ptr<Reach> reach;
    PlaneRules rules;
    bool tracesRules;
    std::vector<bool> isNeeded;
};

class PuzzleSpace final : public Space {
public:
    PuzzleSpace(const Level& level, const Start& start, std::span<const ObjectId> watched, Analysis analysis)
        : game_(level.game().shared_from_this()),
          program_(compiledOf(*game_).program),
          book_(deedBookOf(*game_)),
          grain_(grainOf(level)),
          status_(start.status),
          firedAtStart_(start.firedLines),
          stateBytes_(sizeof(PuzzleRules::State) + (3 * start.board.bytes())),
          bits_(analysis.rules, *analysis.reach, analysis.isNeeded, analysis.tracesRules),
          packing_(bits_, analysis.rules, *analysis.reach, analysis.boards),
          machine_(bits_),
          guesser_(bits_, Leads(analysis.rules, *analysis.reach)),
          opening_(planesOf(start.opening)),
          planes_(machine_.objects().begin(), machine_.objects().end()),
          parentCheckpoint_(planes_),
          parentKey_(keyWords()),
          key_(parentKey_),
          origin_(parentKey_),
          guessedPlanes_(planes_),
          guessedKey_(packing_.words()) {
        for (const BitPlane& plane : bits_.changingPlanes()) {
            if (std::ranges::binary_search(watched, plane.id)) watched_.push_back(&plane);
        }
        packing_.repack(planes_, planesOf(start.board), origin_.data());
        if (bits_.hasCheckpoints) {
            packing_.repack(planes_, planesOf(start.checkpoint), &origin_[packing_.words()]);
        } else {
            machine_.checkpoint() = planesOf(start.checkpoint);
        }
        if (status_ == Status::Playing && !bits_.hasChance && !bits_.tracesRules &&
            !canWin(analysis.reach->commands()))
            status_ = Status::Lost;
    }

    [[nodiscard]] std::size_t keyWords() const override {
        return packing_.words() * (bits_.hasCheckpoints ? 2 : 1);
    }
    [[nodiscard]] MemoryUse memoryUse() const override {
        constexpr std::size_t kRows = 12;
        return {bits_.bytes() + packing_.bytes() + Guesser::bytesFor(bits_.size) +
                    (kRows * bits_.fixedRow.size() * sizeof(Word)) +
                    (bits_.size.area() * bits_.layerCount * sizeof(int)),
                stateBytes_};
    }
    [[nodiscard]] bool hasWalker() const override { return false; }
    [[nodiscard]] Status startStatus() override { return status_; }
    [[nodiscard]] bool mayMeetChance() const override { return bits_.hasChance; }
    [[nodiscard]] RuleLines ruleLines() const override {
        RuleLines lines{.atStart = firedAtStart_};
        for (const RuleSyntax& rule : compiledOf(*game_).syntax.rules) lines.all.push_back(rule.where.line);
        std::set<Deed> possible;
        for (const BitRule& rule : bits_.rules) possible.insert(rule.line);
        lines.possible.assign(possible.upper_bound(0), possible.end());
        return lines;
    }
    [[nodiscard]] std::vector<Positions> origins(Way way) override {
        return way == Way::Forward ? std::vector<Positions>{{origin_, maskOf(0)}} : std::vector<Positions>();
    }

    CellMask walk(const Word* /*key*/, CellMask /*mask*/) override { return 0; }
    CellMask area(const Word* /*key*/, int offset) override { return maskOf(offset); }
    int bound(const Word* /*key*/, int /*offset*/) override { return 0; }

    Guess guess(Way /*way*/, const Word* key, CellMask /*area*/) override {
        packing_.unpack(guessedKey_.data(), key, guessedPlanes_);
        std::copy_n(key, guessedKey_.size(), guessedKey_.begin());
        return guesser_.guess(guessedPlanes_, opening_);
    }
    [[nodiscard]] bool hasFacts() const override { return true; }

    CellMask expand(Way /*way*/, const Word* key, CellMask /*mask*/, SuccessorSink& successors) override {
        load(key);
        for (Move move = 0; move < moveCountOf(program_); ++move) {
            const Status status = play(move);
            if (bits_.tracesRules && mode().onDeeds) {
                findDeeds();
                mode().onDeeds(deeds_);
            }
            if (status == Status::Lost || (status == Status::Won ? mode().skipsWins : !pack()) || !listDeeds())
                continue;
            successors.add({.key = status == Status::Won ? nullptr : key_.data(),
                            .deeds = deeds_,
                            .wins = status == Status::Won});
        }
        return 0;
    }

    std::vector<PathStep> trace(std::span<const Move> moves) override {
        std::vector<PathStep> steps;
        key_ = origin_;
        for (const Move move : moves) {
            load(key_.data());
            play(move);
            pack();
            findDeeds();
            steps.emplace_back(Positions{parentKey_, maskOf(0)}, deeds_);
        }
        return steps;
    }

    std::vector<Move> retrace(std::span<const Waypoint> waypoints, const std::function<void()>& tick) override {
        std::vector<Move> moves;
        const auto goOn = [&](const Word* key) {
            for (Move move = 0; move < moveCountOf(program_); ++move) {
                tick();
                const Status status = play(move);
                const bool arrives = key == nullptr ? status == Status::Won
                                                    : status == Status::Playing && pack() &&
                                                          std::equal(key_.begin(), key_.end(), key);
                if (arrives && listDeeds()) return moves.push_back(move);
            }
            throw std::logic_error("the solver found a path that the rules refuse");
        };
        load(origin_.data());
        for (const Waypoint& waypoint : waypoints) {
            if (std::equal(parentKey_.begin(), parentKey_.end(), waypoint.key)) continue;
            goOn(waypoint.key);
            load(waypoint.key);
        }
        goOn(nullptr);
        return moves;
    }

private:
    [[nodiscard]] std::vector<Word> planesOf(const Board& board) const {
        std::vector<Word> planes(bits_.objectWords);
        for (const BitPlane& plane : bits_.changingPlanes()) {
            for (int cell = 0; cell < board.cells(); ++cell) {
                if (board.has(cell, static_cast<ObjectId>(plane.id)))
                    planes[plane.word + (cell / kWordBits)] |= bitIn(cell);
            }
        }
        return planes;
    }

    /// False if some win condition is settled, and fails.
    [[nodiscard]] bool canWin(Commands commands) const {
        const auto canHold = [](const BitWin& win) {
            const bool isImpossible = win.example.endWord == 0;
            const bool isCertain = !isImpossible && win.example.tests.empty() && win.example.alternatives.empty();
            return win.quantifier == WinCondition::Quantifier::Some ? !isImpossible : !isCertain;
        };
        return (commands & kWin) != 0 || (!bits_.wins.empty() && std::ranges::all_of(bits_.wins, canHold));
    }

    /// Positions that follow each other in a search are alike, so it goes on from the last.
    void load(const Word* key) {
        packing_.unpack(parentKey_.data(), key, planes_);
        if (bits_.hasCheckpoints)
            packing_.unpack(&parentKey_[packing_.words()], key + packing_.words(), parentCheckpoint_);
        std::copy_n(key, parentKey_.size(), parentKey_.begin());
        machine_.returnToParent();
        machine_.setObjects(planes_);
        machine_.becomeParent();
    }

    Status play(Move move) {
        machine_.returnToParent();
        if (bits_.tracesRules) machine_.firedLines().clear();
        if (bits_.hasCheckpoints) machine_.checkpoint() = parentCheckpoint_;
        return Turns(program_, machine_).move(movementOf(move));
    }

    /// False if the move has led back to where it began.
    bool pack() {
        std::ranges::copy(parentKey_, key_.begin());
        packing_.repack(planes_, machine_.objects(), key_.data());
        if (bits_.hasCheckpoints)
            packing_.repack(parentCheckpoint_, machine_.checkpoint(), &key_[packing_.words()]);
        return key_ != parentKey_;
    }

    /// False if the search may not do them.
    bool listDeeds() {
        deeds_.clear();
        if (!mode().tracksDeeds()) return true;
        findDeeds();
        return mode().restriction.allows(deeds_);
    }

    void findDeeds() {
        if (bits_.tracesRules) return deeds_.assign(machine_.firedLines().begin(), machine_.firedLines().end());
        book_.update(knownDeeds_);
        deeds_.clear();
        const std::span<const Word> after = machine_.objects();
        for (const BitPlane* const plane : watched_) {
            facts_.left.clear();
            facts_.entered.clear();
            for (std::size_t word = 0, at = plane->word; word < bits_.planeWords; ++word, ++at) {
                const Word counted = grain_ == Grain::Pieces ? planes_[at] & opening_[at] : ~Word{0};
                forEachBit((planes_[at] ^ after[at]) & counted, word, [&](std::size_t cell) {
                    ((planes_[at] & bitIn(cell)) != 0 ? facts_.left : facts_.entered).push_back(bits_.points[cell]);
                });
            }
            facts_.object = static_cast<ObjectId>(plane->id);
            if (grain_ == Grain::Pieces) {
                for (const Point cell : facts_.left)
                    deeds_.push_back(knownDeeds_.find({facts_.object, true, {cell}}));
            } else if (!facts_.left.empty() || !facts_.entered.empty()) {
                deeds_.push_back(knownDeeds_.find(facts_));
            }
        }
    }

    std::shared_ptr<const Game> game_;
    const Program& program_;
    const DeedBook& book_;
    Grain grain_;
    Status status_;
    Plan firedAtStart_;
    std::size_t stateBytes_;
    BitProgram bits_;
    Packing packing_;
    BitMachine machine_;
    Guesser guesser_;
    std::vector<const BitPlane*> watched_;
    std::vector<Word> opening_;

    /// The position that moves are played from.
    std::vector<Word> planes_;
    std::vector<Word> parentCheckpoint_;
    std::vector<Word> parentKey_;
    std::vector<Word> key_;
    std::vector<Word> origin_;
    /// The position that was last guessed at.
    std::vector<Word> guessedPlanes_;
    std::vector<Word> guessedKey_;

    DeedIndex knownDeeds_;
    DeedFacts facts_;
    std::vector<Deed> deeds_;
};

}  // namespace

std::unique_ptr<Space> makeSpace(const Level& level, std::span<const Move> played) {
    const Compiled& game = compiledOf(level.game());
    const Start start(level, played);
    const std::vector<ObjectId> watched = watchedObjects(game, level);
    return std::make_unique<PuzzleSpace>(level, start, watched, Analysis(game.program, start, watched, false));
}

std::unique_ptr<Space> makeRuleSpace(const Level& level) {
    const Start start(level, {});
    return std::make_unique<PuzzleSpace>(level, start, std::span<const ObjectId>(),
                                         Analysis(compiledOf(level.game()).program, start, {}, true));
}

}  // namespace tileproof::puzzlescript

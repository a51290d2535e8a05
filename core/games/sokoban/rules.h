#pragma once

// A state is a row of bits:
//
//   the player's square | a box bit for each live square | a box bit for each other square
//
// A square is live if a box there could reach a goal. Only dead states have a box elsewhere, so the packed
// form is just the front of the row.

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/game/bit_fields.h"
#include "core/games/sokoban/catalogue.h"

namespace tileproof::sokoban {

// Move:  direction
// Deed:  walk: 1 | cell in reading order: 16 | direction: 2. Under the pieces grain, disturbance: 1 | 0 | cell | 0.
inline constexpr Deed kWalkDeed = 1U << 18U;
inline constexpr Deed kDisturbanceDeed = 1U << 19U;

class SokobanRules {
public:
    struct State {
        std::vector<Word> bits;
        Status status = Status::Playing;
    };

    explicit SokobanRules(const Level& level);

    template <class Sink>
    State start(Sink& /*sink*/) const {
        return start_;
    }

    void listMoves(const State& state, std::vector<Move>& moves) const {
        const Square& here = squares_[playerOf(state)];
        for (Move way = 0; way < 4; ++way) {
            if (here.beside[way] != kBlocked) moves.push_back(way);
        }
    }

    template <class Sink>
    bool apply(State& state, Move move, Sink& sink) const {
        const SquareId from = playerOf(state);
        const SquareId to = squares_[from].beside[move];
        if (to == kBlocked) {
            sink.explain("a wall is in the way");
            return false;
        }
        if (hasBox(state, to)) {
            const SquareId beyond = squares_[to].beside[move];
            if (beyond == kBlocked || hasBox(state, beyond)) {
                sink.explain("the box cannot be pushed that way");
                return false;
            }
            toggleBox(state, to);
            toggleBox(state, beyond);
            if (squares_[beyond].pushesToGoal == 0 && isSolved(state)) state.status = Status::Won;
            if (grain_ != Grain::Pieces) {
                sink.deed(deedAt(to) | move);
            } else if (hasBox(start_, to)) {
                sink.deed(kDisturbanceDeed | deedAt(to));
            }
            if constexpr (Sink::kRecords) sink.event(stepEvent(boxFigure(beyond), to, beyond));
        } else if (grain_ == Grain::Steps) {
            sink.deed(kWalkDeed | deedAt(from) | move);
        }
        state.bits[0] ^= static_cast<Word>(from ^ to);
        if constexpr (Sink::kRecords) sink.event(stepEvent(kPlayerFigure, from, to));
        sink.endFrame(state);
        return true;
    }

    [[nodiscard]] bool isDead(const State& state, Move move) const {
        if (move == kNoMove) return startsDead_;
        // Only the box just pushed can have made things worse, and it is straight ahead.
        const SquareId ahead = squares_[playerOf(state)].beside[move];
        return ahead != kBlocked && hasBox(state, ahead) && (!isLive(ahead) || isFrozenOffGoal(state, ahead));
    }
    [[nodiscard]] int lowerBound(const State& state) const;

    [[nodiscard]] std::size_t packedWords() const { return packedWords_; }
    void pack(const State& state, Word* words) const {
        for (std::size_t index = 0; index < packedWords_; ++index) words[index] = state.bits[index];
    }
    void unpack(const Word* words, State& state) const {
        for (std::size_t index = 0; index < state.bits.size(); ++index) {
            state.bits[index] = index < packedWords_ ? words[index] : 0;
        }
        state.status = Status::Playing;
    }

    [[nodiscard]] std::string moveText(const State& state, Move move) const;
    [[nodiscard]] Scene scene(const State& state) const;
    [[nodiscard]] Level position(const State& state) const;

private:
    using SquareId = std::uint16_t;
    static constexpr SquareId kBlocked = 0xFFFF;
    static constexpr int kNever = -1;
    static constexpr int kPlayerFigure = 0;

    struct Square {
        std::array<SquareId, 4> beside{};
        /// For a box that is alone in the room.
        int pushesToGoal = kNever;
        Point cell;
    };

    [[nodiscard]] SquareId playerOf(const State& state) const {
        return static_cast<SquareId>(state.bits[0] & ((Word{1} << playerBits_) - 1));
    }
    [[nodiscard]] bool hasBox(const State& state, SquareId square) const {
        const unsigned bit = square + playerBits_;
        return (state.bits[bit / kWordBits] >> bit % kWordBits & 1U) != 0;
    }
    void toggleBox(State& state, SquareId square) const {
        const unsigned bit = square + playerBits_;
        state.bits[bit / kWordBits] ^= Word{1} << bit % kWordBits;
    }
    [[nodiscard]] bool isLive(SquareId square) const { return squares_[square].pushesToGoal != kNever; }
    [[nodiscard]] Deed deedAt(SquareId square) const {
        return static_cast<Deed>(level_.size().indexOf(squares_[square].cell)) << 2U;
    }
    [[nodiscard]] int boxFigure(SquareId square) const { return 1 + level_.size().indexOf(squares_[square].cell); }
    [[nodiscard]] Event stepEvent(int figure, SquareId from, SquareId to) const {
        return {Event::Type::Stepped, figure, {squares_[from].cell}, {squares_[to].cell}};
    }

    void numberSquares();
    void placeActors();
    [[nodiscard]] bool isSolved(const State& state) const;
    [[nodiscard]] bool isFrozenOffGoal(const State& state, SquareId box) const;
    [[nodiscard]] std::vector<Actor> actorsOf(const State& state) const;

    Level level_;
    Grain grain_;
    std::vector<Square> squares_;
    /// Boxes walled off from the player, which never move.
    std::vector<Actor> strandedBoxes_;
    bool strandedOffGoal_ = false;
    unsigned playerBits_ = 0;
    std::size_t packedWords_ = 0;
    State start_;
    /// A box on every square that is no goal.
    State offGoal_;
    bool startsDead_ = false;
};

}  // namespace tileproof::sokoban

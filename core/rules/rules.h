#pragma once

// What a game's rules must offer: a start, the moves of a state, and `apply`. The playtest and the solver are both
// built on them, so there is one set of rules.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/rules/scene.h"

namespace tileproof {

/// A game's own code for a move.
using Move = std::uint32_t;
/// A game's own code for a deed. It means the same in every level of one size, so plans compare across edits.
using Deed = std::uint32_t;
/// The unit of a packed state.
using Word = std::uint64_t;

inline constexpr Move kNoMove = ~Move{0};

enum class Status : std::uint8_t { Playing, Won, Lost };

/// What counts as a deed: the level's `unique-by`.
enum class Grain : std::uint8_t { Deeds, Pieces, Steps };

/// Rules tell a sink what a move does. This one hears nothing, so the reports compile away.
struct SilentSink {
    static constexpr bool kRecords = false;

    void deed(Deed /*deed*/) {}
    void event(const Event& /*event*/) {}
    /// Why a move is refused or the level lost.
    void explain(std::string_view /*reason*/) {}
    template <class State>
    void endFrame(const State& /*state*/) {}
};

/// Hears deeds only. A move may report one deed twice.
struct DeedSink : SilentSink {
    std::vector<Deed> deeds;

    void deed(Deed done) { deeds.push_back(done); }
};

/// Hears everything, for the playtest.
template <class State>
struct RecordingSink : DeedSink {
    static constexpr bool kRecords = true;

    std::vector<std::pair<std::vector<Event>, State>> frames;
    std::vector<Event> pending;
    std::string reason;

    void event(const Event& happened) { pending.push_back(happened); }
    void explain(std::string_view why) { reason = why; }
    void endFrame(const State& state) {
        if (!pending.empty()) frames.emplace_back(std::exchange(pending, {}), state);
    }
};

/// Rules keep scratch space, so each thread needs its own.
template <class R>
concept Rules = requires(R rules, R::State state, Move move, SilentSink sink, std::vector<Move> moves) {
    { state.status } -> std::convertible_to<Status>;
    // The position in which the player first moves, reporting how it came about.
    { rules.start(sink) } -> std::same_as<typename R::State>;
    // Appends each accepted move once; it may append refused ones too.
    rules.listMoves(state, moves);
    // False if the move is refused, and then the state is left undefined.
    { rules.apply(state, move, sink) } -> std::same_as<bool>;
};

}  // namespace tileproof

#pragma once

#include <algorithm>
#include <type_traits>
#include <vector>

#include "solver/searcher.h"
#include "solver/state_store.h"

namespace tileproof::solver {

/// Produces the successors of packed states that are worth a visit: not refused, lost, dead or barred by the
/// restriction. With a SilentSink the restriction must be open.
template <Rules R, class Sink>
class Expander {
public:
    using State = R::State;

    Expander(R& rules, const State& start, const Restriction& restriction, Meter& meter)
        : rules_(rules), restriction_(restriction), meter_(meter), current_(start), next_(start) {}

    /// Calls `visit(move, state, sink)`; the state may be a win.
    template <class Visit>
    void expand(const Word* packed, Visit visit) {
        rules_.unpack(packed, current_);
        moves_.clear();
        rules_.listMoves(current_, moves_);
        for (const Move move : moves_) {
            meter_.tick();
            next_ = current_;
            if (!applyIfAllowed(move) || next_.status == Status::Lost) continue;
            if (next_.status == Status::Won || !rules_.isDead(next_, move)) visit(move, next_, sink_);
        }
    }

private:
    bool applyIfAllowed(Move move) {
        if constexpr (std::is_same_v<Sink, SilentSink>) {
            return rules_.apply(next_, move, sink_);
        } else {
            sink_.deeds.clear();
            return rules_.apply(next_, move, sink_) &&
                   std::ranges::all_of(sink_.deeds, [this](Deed deed) { return restriction_.allows(deed); });
        }
    }

    R& rules_;
    const Restriction& restriction_;
    Meter& meter_;
    State current_;
    State next_;
    Sink sink_;
    std::vector<Move> moves_;
};

/// Holds successors back while their table slots are fetched, so that the cache misses overlap.
template <Rules R, class Payload>
class Batch {
public:
    Batch(R& rules, StateStore& store)
        : rules_(rules), store_(store), words_(rules.packedWords()), states_(kSize * words_) {}

    /// Each state reaches `receive(entry, payload)` in the order added, here or in a later call.
    template <class Receive>
    void add(const R::State& state, const Payload& payload, Receive& receive) {
        Word* const packed = &states_[count_ * words_];
        rules_.pack(state, packed);
        hashes_[count_] = store_.hashOf(packed);
        store_.prefetch(hashes_[count_]);
        payloads_[count_] = payload;
        if (++count_ == kSize) flush(receive);
    }

    template <class Receive>
    void flush(Receive& receive) {
        for (std::size_t index = 0; index < count_; ++index) {
            receive(store_.insert(&states_[index * words_], hashes_[index]), payloads_[index]);
        }
        count_ = 0;
    }

private:
    static constexpr std::size_t kSize = 32;

    R& rules_;
    StateStore& store_;
    std::size_t words_;
    std::vector<Word> states_;
    std::array<StateStore::Hash, kSize> hashes_{};
    std::array<Payload, kSize> payloads_{};
    std::size_t count_ = 0;
};

/// How a state was reached. The start, which has id 0, has no link worth reading.
struct Link {
    StateId parent = 0;
    Move move = kNoMove;
};

inline std::vector<Move> pathThrough(const Column<Link>& links, Link last) {
    std::vector<Move> path{last.move};
    for (StateId id = last.parent; id != 0; id = links[id].parent) path.push_back(links[id].move);
    std::ranges::reverse(path);
    return path;
}

}  // namespace tileproof::solver

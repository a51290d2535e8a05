#pragma once

#include <new>

#include "core/games/puzzlescript/compile/program.h"
#include "core/games/puzzlescript/limits.h"

namespace tileproof::puzzlescript {

/// The first cell of each of a bracket's segments.
using Match = std::array<int, kMostSegments>;
using Matches = std::vector<Match>;

/// Two ellipses in a large level can match more often than memory would hold.
inline void addMatch(Matches& matches, const Match& match) {
    if (matches.size() == kMostMatches) throw std::bad_alloc();
    matches.push_back(match);
}

/// Each way to take one match of each bracket. The first bracket's changes fastest.
class Tuples {
public:
    /// Whether `apply` said true of any. No bracket may be without a match.
    template <class Apply>
    bool forEach(std::span<const Matches> brackets, Apply apply) {
        places_.assign(brackets.size(), 0);
        tuple_.clear();
        for (const Matches& matches : brackets) tuple_.push_back(matches.front());
        bool hasChanged = false;
        do {
            hasChanged = apply(std::span<const Match>(tuple_)) || hasChanged;
        } while (advance(brackets));
        return hasChanged;
    }

private:
    bool advance(std::span<const Matches> brackets) {
        for (std::size_t index = 0; index < brackets.size(); ++index) {
            if (++places_[index] == brackets[index].size()) places_[index] = 0;
            tuple_[index] = brackets[index][places_[index]];
            if (places_[index] != 0) return true;
        }
        return false;
    }

    std::vector<std::size_t> places_;
    Matches tuple_;
};

}  // namespace tileproof::puzzlescript

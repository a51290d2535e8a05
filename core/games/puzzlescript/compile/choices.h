#pragma once

// The choices that a rule leaves open, such as which way `moving` moves or which member a property is, and the
// terms on the right that follow each.

#include <functional>

#include "core/games/puzzlescript/compile/expansion.h"

namespace tileproof::puzzlescript {

struct Choice {
    /// It is among either of these.
    std::span<const Modifier> movements;
    std::span<const ObjectId> objects;
    /// The places of the terms that take the chosen value.
    std::vector<std::size_t> left;
    std::vector<std::size_t> right;

    [[nodiscard]] std::size_t count() const { return movements.size() + objects.size(); }
};

/// What a word such as `up` or `parallel` stands for in a rule of some direction. None if it is not a movement.
std::span<const Modifier> movementsOf(Modifier modifier, Movement direction);

/// The choice that changes slowest comes first. Nothing, and an error, if a term on the right can follow none.
std::optional<std::vector<Choice>> choicesIn(const ExpandedRule& pattern, const Names& names, TextPosition where,
                                             Messages& messages);

/// Visits the pattern with each combination of values.
void forEachChoice(ExpandedRule pattern, std::span<const Choice> choices,
                   const std::function<void(const ExpandedRule&)>& visit);

}  // namespace tileproof::puzzlescript

#pragma once

// The third stage: a line becomes rules that have one direction each, and no choice of movement or object that the
// right side depends on. Their order is behaviour: by direction, then by movement, then by property.

#include "core/games/puzzlescript/compile/names.h"

namespace tileproof::puzzlescript {

/// The first five are the Movements. Those from Moving on stand for several, and do not outlast expansion.
enum class Modifier : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Action,
    None,
    Stationary,
    No,
    Random,
    RandomDirection,
    Moving,
    Orthogonal,
    Horizontal,
    Vertical,
    Parallel,
    Perpendicular
};

struct Term {
    /// Counted through all the brackets of its side.
    std::uint32_t cell = 0;
    NameId name = 0;
    Modifier modifier = Modifier::None;

    auto operator<=>(const Term&) const = default;
};

/// For each bracket, how many cells each of its segments has.
using Shape = std::vector<std::vector<std::size_t>>;

struct ExpandedRule {
    Movement direction = Movement::Up;
    /// In the order of their cells. A rule of commands alone has nothing on the right, not even empty cells.
    std::vector<Term> left;
    std::vector<Term> right;

    auto operator<=>(const ExpandedRule&) const = default;
};

struct ExpandedLine {
    /// Ellipses are not cells.
    Shape shape;
    std::vector<ExpandedRule> rules;
};

/// What a game's rules may still expand to.
class ExpansionBudget {
public:
    /// Rejects the line that would go past a limit.
    void spend(TextPosition where, double rules, double terms);

private:
    double rules_ = 0;
    double terms_ = 0;
};

/// No rules if the line has an error that leaves none.
ExpandedLine expand(const RuleSyntax& rule, const Names& names, ExpansionBudget& budget, Messages& messages);

}  // namespace tileproof::puzzlescript

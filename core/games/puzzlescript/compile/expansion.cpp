#include "core/games/puzzlescript/compile/expansion.h"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>

#include "core/games/puzzlescript/compile/choices.h"
#include "core/games/puzzlescript/limits.h"
#include "core/games/puzzlescript/source/keywords.h"
#include "core/games/puzzlescript/source/rule_parser.h"
#include "core/text/wording.h"

namespace tileproof::puzzlescript {
namespace {

/// In the order of Modifier.
constexpr std::array<std::string_view, 16> kModifierWords{
    "up",     "down",      "left",   "right",      "action",     "",         "stationary", "no",
    "random", "randomdir", "moving", "orthogonal", "horizontal", "vertical", "parallel",   "perpendicular"};

Modifier modifierOf(std::string_view word, Movement direction) {
    using enum Modifier;
    const std::size_t arrow = word.size() == 1 ? std::string_view("><^v").find(word) : std::string_view::npos;
    if (arrow == std::string_view::npos)
        return static_cast<Modifier>(std::ranges::find(kModifierWords, word) - kModifierWords.begin());
    // By the rule's direction: ahead, back, to its left and to its right.
    constexpr std::array<std::array<Modifier, 4>, 4> kArrows{
        {{Up, Down, Left, Right}, {Down, Up, Right, Left}, {Left, Right, Down, Up}, {Right, Left, Up, Down}}};
    return kArrows[static_cast<int>(direction)][arrow];
}

bool isEllipsis(const CellSyntax& cell) {
    return std::ranges::any_of(cell, [](const TermSyntax& term) { return term.name.text == kEllipsis; });
}

bool hasRelativeWord(const std::vector<BracketSyntax>& side) {
    const auto isRelative = [](const TermSyntax& term) {
        return isAmong(term.modifier.text, "> < ^ v parallel perpendicular");
    };
    return std::ranges::any_of(side, [&](const BracketSyntax& bracket) {
        return std::ranges::any_of(bracket.cells,
                                   [&](const CellSyntax& cell) { return std::ranges::any_of(cell, isRelative); });
    });
}

class Expander {
public:
    Expander(const RuleSyntax& rule, const Names& names, ExpansionBudget& budget, Messages& messages)
        : rule_(rule), names_(names), budget_(budget), messages_(messages) {}

    ExpandedLine expand() {
        if (!readShape()) return {};
        const bool isLong =
            std::ranges::any_of(rule_.left, [](const BracketSyntax& one) { return one.cells.size() > 1; });
        std::vector<Movement> directions = listDirections();
        if (!isLong && !hasRelativeWord(rule_.left) && !hasRelativeWord(rule_.right)) directions.resize(1);
        for (const Movement direction : directions) {
            if (!expandFacing(direction)) return {};
        }
        dropRepeats(isLong);
        return std::move(line_);
    }

private:
    bool readShape() {
        for (std::size_t index = 0; index < rule_.left.size(); ++index) {
            const BracketSyntax& bracket = rule_.left[index];
            std::vector<std::size_t>& segments = line_.shape.emplace_back(1);
            for (std::size_t cell = 0; cell < bracket.cells.size(); ++cell) {
                const CellSyntax& left = bracket.cells[cell];
                const CellSyntax& right = rule_.right.empty() ? left : rule_.right[index].cells[cell];
                if (isEllipsis(left) != isEllipsis(right))
                    messages_.error(bracket.where, "'...' must be in the same cell on both sides");
                if (!isEllipsis(left)) {
                    ++segments.back();
                    ++cells_;
                    continue;
                }
                if (left.size() > 1 || (isEllipsis(right) && right.size() > 1))
                    return refuse(bracket, "'...' must be alone in its cell");
                segments.push_back(0);
                hasEllipsis_ = true;
            }
            if (std::ranges::count(segments, 0) > 0)
                return refuse(bracket, "'...' needs a cell on each side of it");
            if (segments.size() > kMostSegments) return refuse(bracket, "a bracket may have '...' at most twice");
        }
        return true;
    }

    bool refuse(const BracketSyntax& bracket, const char* why) {
        messages_.error(bracket.where, why);
        return false;
    }

    [[nodiscard]] std::vector<Movement> listDirections() const {
        std::vector<Movement> directions;
        const auto add = [&](Modifier word) {
            for (const Modifier one : movementsOf(word, Movement::Up))
                directions.push_back(static_cast<Movement>(one));
        };
        for (const Token& word : rule_.directions) add(modifierOf(word.text, Movement::Up));
        if (directions.empty()) add(Modifier::Orthogonal);
        return directions;
    }

    /// Up and left rules are written backwards as down and right rules, unless they have an ellipsis.
    bool expandFacing(Movement direction) {
        const bool isReversed = !hasEllipsis_ && (direction == Movement::Up || direction == Movement::Left);
        const Movement forwards = direction == Movement::Up ? Movement::Down : Movement::Right;
        ExpandedRule pattern{isReversed ? forwards : direction, termsOf(rule_.left, direction, isReversed),
                             termsOf(rule_.right, direction, isReversed)};
        checkAbsences(pattern.right);
        const std::set<Term> left(pattern.left.begin(), pattern.left.end());
        std::erase_if(pattern.right,
                      [&](const Term& term) { return term.modifier == Modifier::No && left.contains(term); });

        const auto choices = choicesIn(pattern, names_, rule_.where, messages_);
        if (!choices) return false;
        double count = 1;
        for (const Choice& choice : *choices) count *= static_cast<double>(choice.count());
        budget_.spend(rule_.where, count,
                      count * static_cast<double>(pattern.left.size() + pattern.right.size() + cells_));
        forEachChoice(pattern, *choices, [&](const ExpandedRule& one) { line_.rules.push_back(one); });
        return true;
    }

    void checkAbsences(const std::vector<Term>& terms) {
        std::set<std::pair<std::uint32_t, NameId>> put;
        for (const Term& term : terms) {
            if (term.modifier != Modifier::No) put.emplace(term.cell, term.name);
        }
        for (const Term& term : terms) {
            const Meaning& meaning = names_[term.name];
            const auto isPut = [&](ObjectId object) { return put.contains({term.cell, object}); };
            if (term.modifier == Modifier::No && std::ranges::any_of(meaning.members, isPut))
                messages_.error(rule_.where,
                                fmt::format("a cell on the right both lacks {} and has it", quote(meaning.name)));
        }
    }

    std::vector<Term> termsOf(const std::vector<BracketSyntax>& side, Movement direction, bool isReversed) {
        std::vector<Term> terms;
        std::uint32_t number = 0;
        for (std::size_t bracket = 0; bracket < side.size(); ++bracket) {
            const std::vector<CellSyntax>& cells = side[bracket].cells;
            for (std::size_t index = 0; index < cells.size(); ++index) {
                const std::size_t cell = isReversed ? cells.size() - 1 - index : index;
                if (!isEllipsis(rule_.left[bracket].cells[cell])) addTerms(cells[cell], number++, direction, terms);
            }
        }
        return terms;
    }

    /// An aggregate's first object takes its place, and the others go to the end of the cell.
    void addTerms(const CellSyntax& cell, std::uint32_t number, Movement direction, std::vector<Term>& terms) {
        std::vector<Term> others;
        for (const TermSyntax& term : cell) {
            const auto id = names_.findLast(term.name.text);
            if (!id) continue;
            const Modifier modifier = modifierOf(term.modifier.text, direction);
            const Meaning& meaning = names_[*id];
            if (meaning.kind != Meaning::Kind::Aggregate) {
                terms.push_back({number, *id, modifier});
                continue;
            }
            if (modifier == Modifier::No) {
                messages_.error(term.name.where,
                                fmt::format("{} is made with 'and'; put 'no' before each of its objects instead",
                                            quote(term.name.text)));
            }
            budget_.spend(rule_.where, 0, static_cast<double>(meaning.members.size()));
            terms.push_back({number, meaning.members.front(), modifier});
            for (const ObjectId object : std::span(meaning.members).subspan(1))
                others.push_back({number, object, modifier});
        }
        terms.insert(terms.end(), others.begin(), others.end());
    }

    /// Of equal rules the last stays. Without two cells side by side, direction makes no difference.
    void dropRepeats(bool isLong) {
        const auto isLess = [isLong](const ExpandedRule* one, const ExpandedRule* other) {
            return isLong ? *one < *other : std::tie(one->left, one->right) < std::tie(other->left, other->right);
        };
        std::set<const ExpandedRule*, decltype(isLess)> seen(isLess);
        std::vector<ExpandedRule*> kept;
        for (ExpandedRule& rule : std::views::reverse(line_.rules)) {
            if (seen.insert(&rule).second) kept.push_back(&rule);
        }
        std::vector<ExpandedRule> rules;
        for (ExpandedRule* const rule : std::views::reverse(kept)) rules.push_back(std::move(*rule));
        line_.rules = std::move(rules);
    }

    const RuleSyntax& rule_;
    const Names& names_;
    ExpansionBudget& budget_;
    Messages& messages_;
    ExpandedLine line_;
    std::size_t cells_ = 0;
    bool hasEllipsis_ = false;
};

}  // namespace

void ExpansionBudget::spend(TextPosition where, double rules, double terms) {
    constexpr const char* kAdvice = "use fewer properties, or words such as 'moving', in one rule";
    if ((rules_ += rules) > kMostRules)
        reject(where, fmt::format("with this line the rules expand to more than {}; {}", kMostRules, kAdvice));
    if ((terms_ += terms) > kMostTerms) {
        reject(where, fmt::format("with this line the expanded rules have more than {} objects and cells; {}",
                                  kMostTerms, kAdvice));
    }
}

ExpandedLine expand(const RuleSyntax& rule, const Names& names, ExpansionBudget& budget, Messages& messages) {
    return Expander(rule, names, budget, messages).expand();
}

}  // namespace tileproof::puzzlescript

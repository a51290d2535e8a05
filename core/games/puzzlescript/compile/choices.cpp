#include "core/games/puzzlescript/compile/choices.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "core/text/wording.h"

namespace tileproof::puzzlescript {
namespace {

bool isOpenMovement(const Term& term) {
    return term.modifier >= Modifier::Moving;
}

bool isProperty(const Term& term, const Names& names) {
    return names[term.name].kind == Meaning::Kind::Property && term.modifier != Modifier::No &&
           term.modifier != Modifier::Random;
}

/// Finds a choice by something that it has, as long as no other has it too.
template <class Key>
class OnlyChoice {
public:
    void add(const Key& key, std::size_t choice) {
        const auto [found, isNew] = choices_.try_emplace(key, choice);
        if (!isNew && found->second != choice) found->second.reset();
    }
    [[nodiscard]] std::optional<std::size_t> find(const Key& key) const {
        const auto found = choices_.find(key);
        return found == choices_.end() ? std::nullopt : found->second;
    }

private:
    std::map<Key, std::optional<std::size_t>> choices_;
};

/// The last cell's movement changes slowest. One on the right follows its own cell's, or else the only one of that
/// word and name, or else the only one of that word. Gives a term that can follow none.
std::optional<Term> addMovementChoices(const ExpandedRule& pattern, std::vector<Choice>& choices) {
    std::vector<std::size_t> order(pattern.left.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t index) { return std::pair(~pattern.left[index].cell, index); });
    OnlyChoice<Term> byCell;
    OnlyChoice<std::pair<NameId, Modifier>> byName;
    OnlyChoice<Modifier> byWord;
    for (const std::size_t index : order) {
        const Term& term = pattern.left[index];
        if (!isOpenMovement(term)) continue;
        const std::size_t choice = byCell.find(term).value_or(choices.size());
        if (choice == choices.size())
            choices.push_back({.movements = movementsOf(term.modifier, pattern.direction)});
        choices[choice].left.push_back(index);
        byCell.add(term, choice);
        byName.add({term.name, term.modifier}, choice);
        byWord.add(term.modifier, choice);
    }
    for (std::size_t index = 0; index < pattern.right.size(); ++index) {
        const Term& term = pattern.right[index];
        if (!isOpenMovement(term)) continue;
        auto choice = byCell.find(term);
        if (!choice) choice = byName.find({term.name, term.modifier});
        if (!choice) choice = byWord.find(term.modifier);
        if (!choice) return term;
        choices[*choice].right.push_back(index);
    }
    return std::nullopt;
}

/// The first property changes slowest. One whose members share a layer, and that stays in its cell, needs no
/// choice.
std::optional<Term> addPropertyChoices(const ExpandedRule& pattern, const Names& names,
                                       std::vector<Choice>& choices) {
    std::set<std::pair<std::uint32_t, NameId>> onLeft;
    for (const Term& term : pattern.left) {
        if (isProperty(term, names)) onLeft.emplace(term.cell, term.name);
    }
    std::set<NameId> travellers;
    for (const Term& term : pattern.right) {
        if (isProperty(term, names) && !onLeft.contains({term.cell, term.name})) travellers.insert(term.name);
    }
    const auto needsChoice = [&](const Term& term) {
        return isProperty(term, names) && (names[term.name].layer == kNoLayer || travellers.contains(term.name));
    };
    OnlyChoice<std::pair<std::uint32_t, NameId>> byCell;
    OnlyChoice<NameId> byName;
    for (std::size_t index = 0; index < pattern.left.size(); ++index) {
        const Term& term = pattern.left[index];
        if (!needsChoice(term)) continue;
        const std::size_t choice = byCell.find({term.cell, term.name}).value_or(choices.size());
        if (choice == choices.size()) choices.push_back({.objects = names[term.name].members});
        choices[choice].left.push_back(index);
        byCell.add({term.cell, term.name}, choice);
        byName.add(term.name, choice);
    }
    for (std::size_t index = 0; index < pattern.right.size(); ++index) {
        const Term& term = pattern.right[index];
        if (!needsChoice(term)) continue;
        auto choice = byCell.find({term.cell, term.name});
        if (!choice) choice = byName.find(term.name);
        if (!choice) return term;
        choices[*choice].right.push_back(index);
    }
    return std::nullopt;
}

void choose(const Choice& choice, std::size_t value, ExpandedRule& rule) {
    const auto set = [&](Term& term) {
        if (choice.objects.empty()) {
            term.modifier = choice.movements[value];
        } else {
            term.name = choice.objects[value];
        }
    };
    for (const std::size_t index : choice.left) set(rule.left[index]);
    for (const std::size_t index : choice.right) set(rule.right[index]);
}

}  // namespace

std::span<const Modifier> movementsOf(Modifier modifier, Movement direction) {
    using enum Modifier;
    static constexpr std::array kAll{Up, Down, Left, Right, Action};
    const std::span<const Modifier> all(kAll);
    switch (modifier) {
    case Moving: return all;
    case Orthogonal: return all.first(4);
    case Vertical: return all.first(2);
    case Horizontal: return all.subspan(2, 2);
    case Parallel: return all.subspan(isHorizontal(direction) ? 2 : 0, 2);
    case Perpendicular: return all.subspan(isHorizontal(direction) ? 0 : 2, 2);
    default: return modifier <= Action ? all.subspan(static_cast<std::size_t>(modifier), 1) : all.first(0);
    }
}

std::optional<std::vector<Choice>> choicesIn(const ExpandedRule& pattern, const Names& names, TextPosition where,
                                             Messages& messages) {
    std::vector<Choice> choices;
    if (const auto term = addMovementChoices(pattern, choices)) {
        messages.fatal(
            where,
            fmt::format(
                "which way {} moves on the right is not clear; use its word once on the left, or in the same cell",
                quote(names[term->name].name)));
        return std::nullopt;
    }
    if (const auto term = addPropertyChoices(pattern, names, choices)) {
        messages.error(
            where,
            fmt::format(
                "which object {} is on the right is not clear; name it once on the left, or in the same cell",
                quote(names[term->name].name)));
        return std::nullopt;
    }
    return choices;
}

void forEachChoice(ExpandedRule pattern, std::span<const Choice> choices,
                   const std::function<void(const ExpandedRule&)>& visit) {
    std::vector<std::size_t> values(choices.size());
    for (const Choice& choice : choices) choose(choice, 0, pattern);
    for (bool hasMore = true; hasMore;) {
        visit(pattern);
        hasMore = false;
        for (std::size_t index = choices.size(); index-- > 0 && !hasMore;) {
            values[index] = (values[index] + 1) % choices[index].count();
            choose(choices[index], values[index], pattern);
            hasMore = values[index] != 0;
        }
    }
}

}  // namespace tileproof::puzzlescript

#include "solver/change.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/wording.h"

namespace tileproof::solver {
namespace {

using enum Change::Kind;

std::size_t lengthIn(const Report& report) {
    return report.solution ? report.solution->moves.size() : 0;
}

/// By their words, as the codes of deeds belong to one game.
bool haveOtherPlans(const Report& before, const Report& after) {
    return before.minimal && after.minimal &&
           !std::ranges::is_permutation(before.minimal->deeds, after.minimal->deeds);
}

std::string lengthsOf(const Report& before, const Report& after) {
    return fmt::format("{}, where it took {}", counted(lengthIn(after), "move"), lengthIn(before));
}

std::optional<std::string> lossBetween(const Report& before, const Report& after, bool isSameMap) {
    if (after.whyUnprovable && !before.whyUnprovable) return "can no longer be proved: " + *after.whyUnprovable;
    if (before.solution && after.verdict == Verdict::Unsolvable) return "can no longer be won";
    if (before.intended == Intended::Ok && after.intended == Intended::Bypassed)
        return "now has a short cut: part of its intended solution is enough";
    if (before.verdict == Verdict::Unique) {
        const bool isShorter = before.optimal && after.solution && lengthIn(after) < lengthIn(before);
        if (isShorter && (after.verdict == Verdict::Multiple || (isSameMap && haveOtherPlans(before, after))))
            return "now has a short cut: " + lengthsOf(before, after);
        if (after.verdict == Verdict::Multiple) return "can now be won in another way too";
    }
    if (before.intended && before.intended != Intended::Fails && after.intended == Intended::Fails)
        return "is no longer won by its intended solution";
    return std::nullopt;
}

std::optional<std::string> gainBetween(const Report& before, const Report& after) {
    if (before.whyUnprovable && !after.whyUnprovable) return "no longer depends on chance or on time";
    if (before.verdict == Verdict::Unsolvable && after.solution) return "can now be won";
    if (before.verdict == Verdict::Multiple && after.verdict == Verdict::Unique) return "now has only one way";
    if (before.intended && before.intended != Intended::Ok && after.intended == Intended::Ok)
        return "is now won by its intended solution, with no needless deed";
    return std::nullopt;
}

}  // namespace

Change changeBetween(const Report& before, const Report& after, bool isSameMap) {
    if (auto loss = lossBetween(before, after, isSameMap)) return {Worse, std::move(*loss)};
    if (auto gain = gainBetween(before, after)) return {Better, std::move(*gain)};
    if (before.optimal && after.optimal && lengthIn(before) != lengthIn(after))
        return {Different, "now takes " + lengthsOf(before, after)};
    if (before.verdict == Verdict::Unique && after.verdict == Verdict::Unique && haveOtherPlans(before, after))
        return {Different, "is now won by other deeds"};
    const auto isOpen = [](const Report& report) {
        return report.cutShortBy && !(report.minimal && report.optimal);
    };
    return isOpen(before) || isOpen(after) ? Change{Unsettled, "was not settled within the budget"} : Change();
}

}  // namespace tileproof::solver

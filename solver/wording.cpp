#include "solver/wording.h"

#include <fmt/format.h>

#include "core/text/wording.h"

namespace tileproof::solver {
namespace {

std::string endingOf(const Report& report) {
    switch (report.cutShortBy.value_or(Limit::Cancelled)) {
    case Limit::Seconds: return "time ran out";
    case Limit::States: return "the state budget ran out";
    case Limit::Memory: return "the memory budget ran out";
    case Limit::Cancelled: break;
    }
    return "the search was stopped";
}

}  // namespace

std::vector<std::string> deedsOnlyIn(const Solution& one, const Solution& other) {
    std::vector<std::string> deeds = one.deeds;
    std::erase_if(deeds, [&](const std::string& deed) { return std::ranges::count(other.deeds, deed) > 0; });
    return deeds;
}

std::string claimOf(const Report& report) {
    switch (report.verdict) {
    case Verdict::Unsolvable:
        return fmt::format(
            "No moves win: {} exhausted.{}", counted(report.states, "state"),
            report.startsSolved ? " It starts solved, so a win must disturb it and then restore it." : "");
    case Verdict::Multiple: return "It can be won in more than one way.";
    case Verdict::Unknown:
        if (report.whyUnprovable) return fmt::format("It cannot be proved: {}.", *report.whyUnprovable);
        if (report.lowerBound == 0) return fmt::format("No win found before {}.", endingOf(report));
        return fmt::format("No win found before {}. A win takes at least {}.", endingOf(report),
                           counted(report.lowerBound, "move"));
    case Verdict::Solvable:
        return report.cutShortBy ? fmt::format("It can be won. More was not settled before {}.", endingOf(report))
                                 : "It can be won.";
    case Verdict::Unique: break;
    }
    if (report.lowerBound == 0) return "It is won before the first move, which is usually a mistake.";
    if (isWonByWalking(report)) return "It can be won by walking alone, which is usually a mistake.";
    const std::size_t deeds = report.minimal ? report.minimal->plan.size() : 0;
    return deeds == 1 ? "Every win needs the same deed." : fmt::format("Every win needs the same {} deeds.", deeds);
}

std::string lengthOf(const Report& report) {
    std::string moves = counted(report.solution ? report.solution->moves.size() : 0, "move");
    if (!report.optimal) return fmt::format("{}, not proved shortest (at least {})", moves, report.lowerBound);
    if (!report.shortestCount) return moves;
    if (*report.shortestCount == 1) return moves + ", and no other route or order is as short";
    return fmt::format("{}, by any of {}{} or orders", moves,
                       *report.shortestCount == kMostSolutions ? "at least " : "",
                       counted(*report.shortestCount, "route"));
}

std::string intendedOf(const Report& report) {
    if (report.intended == Intended::Fails)
        return fmt::format("The intended solution fails: {}.", report.whyIntendedFails);
    if (report.intended == Intended::Bypassed)
        return "The intended solution is bypassed: part of its plan is enough.";
    return "The intended solution wins, with no needless deed.";
}

}  // namespace tileproof::solver

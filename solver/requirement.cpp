#include "solver/requirement.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/game/properties.h"

namespace tileproof::solver {

std::vector<std::string> unlistedIdle(const Level& level, const Report& report) {
    std::vector<std::string> idle = report.idle.value_or(std::vector<std::string>());
    for (const std::string& decoy : decoysOf(level)) std::erase(idle, decoy);
    return idle;
}

std::vector<Offer> idleOffers(const Level& level, const Report& report) {
    const std::vector<std::string> idle = unlistedIdle(level, report);
    std::vector<Offer> offers = idle.empty() ? std::vector<Offer>() : level.game().play().offers(level);
    std::erase_if(offers, [&](const Offer& offer) { return std::ranges::count(idle, offer.name) == 0; });
    return offers;
}

Compliance assess(const Level& level, const Report& report, Requirement requirement) {
    using enum Compliance::Outcome;
    const auto unsettled = [&] {
        return Compliance{Unsettled, report.whyUnprovable.value_or("the budget ended first")};
    };

    if (report.verdict == Verdict::Unsolvable) return {Missed, "it cannot be won"};
    if (requirement == Requirement::Solvable) return report.solution ? Compliance{} : unsettled();

    if (report.verdict == Verdict::Multiple) return {Missed, "it can be won in several ways"};
    if (report.intended == Intended::Fails) return {Missed, "its intended solution fails"};
    if (report.intended == Intended::Bypassed) return {Missed, "its intended solution can be bypassed"};
    if (report.verdict != Verdict::Unique) return unsettled();
    if (requirement == Requirement::Unique) return {};

    if (isWonByWalking(report)) return {Missed, "it can be won by walking alone"};
    if (!report.idle) return unsettled();
    const auto unlisted = unlistedIdle(level, report);
    if (unlisted.empty()) return {};
    return {Missed, fmt::format("idle, and not listed under decoys: {}", fmt::join(unlisted, " "))};
}

}  // namespace tileproof::solver

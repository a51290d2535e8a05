#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/reports.h"
#include "core/text/snippet.h"
#include "solver/wording.h"

namespace tileproof::cli {
namespace {

std::string row(std::string_view label, std::string_view value) {
    return fmt::format("  {:<11}{}\n", label, value);
}

std::string listOf(const std::vector<std::string>& items) {
    return fmt::to_string(fmt::join(items, "; "));
}

std::string distinctDeeds(const solver::Solution& one, const solver::Solution& other) {
    return "only here: " + listOf(solver::deedsOnlyIn(one, other));
}

std::string waysOf(const solver::Report& report) {
    if (!report.minimal || !report.solution) return "";
    const solver::Solution& minimal = *report.minimal;
    if (const auto& other = report.alternative) {
        return row("One way", minimal.text) + row("", distinctDeeds(minimal, *other)) +
               row("Another", other->text) + row("", distinctDeeds(*other, minimal)) +
               row("", fmt::format("they part at move {}", solver::partingMove(minimal, *other)));
    }
    return (minimal.plan.empty() ? "" : row("Plan", listOf(minimal.deeds))) +
           (minimal.text == report.solution->text ? "" : row("Plan alone", minimal.text));
}

std::string idleOf(const Level& level, const solver::Report& report) {
    if (!report.idle) {
        return report.verdict == solver::Verdict::Unique && report.cutShortBy
                   ? row("Idle", "not settled within the budget")
                   : "";
    }
    std::vector<std::string> idle = *report.idle;
    const auto unlisted = solver::unlistedIdle(level, report);
    for (std::string& name : idle) name += std::ranges::count(unlisted, name) == 0 ? " (decoy)" : "";
    return row("Idle", idle.empty() ? "nothing" : listOf(idle));
}

}  // namespace

std::string reportAsText(const files::Entry& entry, const solver::Report& report) {
    std::string verdict(nameOf(report.verdict));
    for (char& letter : verdict) letter = static_cast<char>(letter - 'a' + 'A');

    std::string text = headingOf(entry) + "\n" + row(verdict, solver::claimOf(report));
    if (report.solution) {
        text += row(report.optimal ? "Shortest" : "Solution", solver::lengthOf(report));
        if (!report.solution->text.empty()) text += row("", report.solution->text);
    }
    text += waysOf(report);
    if (report.intended) text += row("Intended", solver::intendedOf(report));
    if (report.bypass) text += row("Bypass", report.bypass->text);
    text += idleOf(*entry.level, report);
    return text + row("Searched", fmt::format("{} in {:.2f} s", counted(report.states, "state"), report.seconds));
}

}  // namespace tileproof::cli

#include "solver/summary.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "solver/requirement.h"
#include "solver/wording.h"

namespace tileproof::solver {
namespace {

std::string listOf(const std::vector<std::string>& items) {
    return fmt::to_string(fmt::join(items, "; "));
}

void addWays(std::vector<Particular>& particulars, const Report& report) {
    if (!report.minimal || !report.solution) return;
    const auto add = [&](std::string_view label, std::string text) {
        particulars.push_back({label, std::move(text), true});
    };
    const Solution& minimal = *report.minimal;
    if (const auto& other = report.alternative) {
        add("One way", minimal.text);
        add("", "only here: " + listOf(deedsOnlyIn(minimal, *other)));
        add("Another", other->text);
        add("", "only here: " + listOf(deedsOnlyIn(*other, minimal)));
        add("", fmt::format("they part at move {}", partingMove(minimal, *other)));
        return;
    }
    if (!minimal.plan.empty()) add("Plan", listOf(minimal.deeds));
    if (minimal.text != report.solution->text) add("Plan alone", minimal.text);
}

void addIdle(std::vector<Particular>& particulars, const Level& level, const Report& report) {
    if (!report.idle) {
        // They are looked for last, and only if asked for.
        if (report.verdict == Verdict::Unique && report.cutShortBy && report.shortestCount)
            particulars.push_back({"Idle", "not settled within the budget"});
        return;
    }
    std::vector<std::string> idle = *report.idle;
    const auto unlisted = unlistedIdle(level, report);
    for (std::string& name : idle) name += std::ranges::count(unlisted, name) == 0 ? " (decoy)" : "";
    particulars.push_back({"Idle", idle.empty() ? "nothing" : listOf(idle), idle.size() > unlisted.size()});
}

}  // namespace

std::vector<Particular> particularsOf(const Level& level, const Report& report) {
    std::vector<Particular> particulars;
    if (report.solution) {
        particulars.push_back({report.optimal ? "Shortest" : "Solution", lengthOf(report)});
        if (!report.solution->text.empty()) particulars.push_back({"", report.solution->text, true});
    }
    addWays(particulars, report);
    if (report.intended) particulars.push_back({"Intended", intendedOf(report)});
    if (report.bypass) particulars.push_back({"Bypass", report.bypass->text, true});
    addIdle(particulars, level, report);
    return particulars;
}

}  // namespace tileproof::solver

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/cli/reports.h"
#include "core/game/game.h"
#include "core/text/wording.h"
#include "solver/summary.h"
#include "solver/wording.h"

namespace tileproof::cli {
namespace {

std::string linesText(const std::optional<Plan>& lines) {
    if (!lines) return "not proved";
    return lines->empty() ? "no rule"
                          : fmt::format("{} {}", lines->size() == 1 ? "line" : "lines", fmt::join(*lines, ", "));
}

}  // namespace

std::string row(std::string_view label, std::string_view value) {
    return fmt::format("  {:<11}{}\n", label, value);
}

std::string reportAsText(const files::Entry& entry, const Judgement& judgement) {
    const solver::Report& report = judgement.report;
    std::string verdict(nameOf(report.verdict));
    for (char& letter : verdict) letter = static_cast<char>(letter - 'a' + 'A');

    std::string text = headingOf(entry) + "\n" + row(verdict, solver::claimOf(report));
    for (const solver::Particular& particular : solver::particularsOf(*entry.level, report))
        text += row(particular.label, particular.text);
    if (judgement.explanation) text += explanationAsText(*entry.level, *judgement.explanation, judgement.shape);
    if (const auto& rules = judgement.rules; rules && entry.level->game().spec().needsItsFile) {
        if (report.solution) text += row("Needs", linesText(rules->needed));
        text += row("Unused", linesText(rules->unused));
    }
    if (const auto& change = judgement.change) {
        const std::string was = judgement.was ? fmt::format("{}. ", nameOf(*judgement.was)) : "";
        text += row("Was", fmt::format("{}The level {}.", was, change->text));
    }
    return text + row("Searched", fmt::format("{} in {:.2f} s", counted(report.states, "state"), report.seconds));
}

}  // namespace tileproof::cli

#include <fmt/format.h>

#include "app/cli/reports.h"
#include "core/text/wording.h"
#include "solver/summary.h"
#include "solver/wording.h"

namespace tileproof::cli {
namespace {

std::string row(std::string_view label, std::string_view value) {
    return fmt::format("  {:<11}{}\n", label, value);
}

}  // namespace

std::string reportAsText(const files::Entry& entry, const solver::Report& report) {
    std::string verdict(nameOf(report.verdict));
    for (char& letter : verdict) letter = static_cast<char>(letter - 'a' + 'A');

    std::string text = headingOf(entry) + "\n" + row(verdict, solver::claimOf(report));
    for (const solver::Particular& particular : solver::particularsOf(*entry.level, report))
        text += row(particular.label, particular.text);
    return text + row("Searched", fmt::format("{} in {:.2f} s", counted(report.states, "state"), report.seconds));
}

}  // namespace tileproof::cli

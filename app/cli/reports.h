#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "solver/aids/explanation.h"
#include "solver/aids/rule_use.h"
#include "solver/aids/shape.h"
#include "solver/change.h"

namespace tileproof::cli {

/// All that `check` or `solve` has found of one level.
struct Judgement {
    solver::Report report;
    /// For `--against`. A new level has no old verdict.
    std::optional<solver::Verdict> was;
    std::optional<solver::Change> change;
    /// For `--rules`.
    std::optional<solver::RuleUse> rules;
    /// For `--explain`.
    std::optional<solver::Explanation> explanation;
    /// That of the first of its plans.
    solver::Shape shape;
};

/// A line of a report.
std::string row(std::string_view label, std::string_view value);

Json explanationAsJson(const Level& level, const solver::Explanation& explanation, const solver::Shape& shape);
std::string explanationAsText(const Level& level, const solver::Explanation& explanation,
                              const solver::Shape& shape);

/// The entry must hold a level.
Json reportAsJson(const files::Entry& entry, const Judgement& judgement, Command command);
std::string reportAsText(const files::Entry& entry, const Judgement& judgement);

}  // namespace tileproof::cli

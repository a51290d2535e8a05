#include <cmath>
#include <nlohmann/json.hpp>

#include "app/cli/reports.h"

namespace tileproof::cli {
namespace {

template <class T>
Json orNull(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

void addAnalysis(Json& line, const solver::Report& report) {
    line["shortest_count"] = orNull(report.shortestCount);
    if (report.shortestCount == solver::kMostSolutions) line["shortest_count_saturated"] = true;
    line["deeds"] = report.minimal ? Json(report.minimal->plan.size()) : Json();
    if (report.minimal) {
        line["minimal_solution"] = report.minimal->text;
        line["plan"] = report.minimal->deeds;
        if (report.alternative) {
            line["alternative"] = report.alternative->text;
            line["alternative_plan"] = report.alternative->deeds;
            line["parts_at"] = solver::partingMove(*report.minimal, *report.alternative);
        }
    }
    line["idle"] = orNull(report.idle);
    line["intended"] = report.intended ? Json(nameOf(*report.intended)) : Json();
    line["bypass"] = report.bypass ? Json(report.bypass->text) : Json();
}

}  // namespace

Json reportAsJson(const files::Entry& entry, const Judgement& judgement, Command command) {
    const solver::Report& report = judgement.report;
    Json line = identify(entry);
    line["verdict"] = nameOf(report.verdict);
    line["states"] = report.states;
    line["seconds"] = std::round(report.seconds * 1e6) / 1e6;
    if (report.cutShortBy) {
        line["budget"] = nameOf(*report.cutShortBy);
        line["lower_bound"] = report.lowerBound;
    }
    if (report.whyUnprovable) line["reason"] = *report.whyUnprovable;
    if (report.solution) {
        line["moves"] = report.solution->moves.size();
        line["optimal"] = report.optimal;
        line["solution"] = report.solution->text;
    }
    if (command == Command::Check) addAnalysis(line, report);
    if (const auto& change = judgement.change) {
        line["was"] = judgement.was ? Json(nameOf(*judgement.was)) : Json();
        line["changed"] = change->kind == solver::Change::Kind::Unsettled ? Json() : Json(change->isProved());
        if (change->isProved()) line["change"] = change->text;
    }
    if (const auto& rules = judgement.rules) {
        line["needs_rules"] = orNull(rules->needed);
        line["unused_rules"] = orNull(rules->unused);
    }
    if (judgement.explanation)
        line["explain"] = explanationAsJson(*entry.level, *judgement.explanation, judgement.shape);
    return line;
}

}  // namespace tileproof::cli

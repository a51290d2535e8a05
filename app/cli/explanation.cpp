// What `check --explain` adds.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "app/cli/reports.h"
#include "core/game/replay.h"
#include "core/text/wording.h"

namespace tileproof::cli {
namespace {

std::vector<std::string> sharedDeedsOf(const Level& level, const solver::MinimalPlans& found) {
    std::vector<std::string> deeds;
    if (found.plans.empty()) return deeds;
    for (const ToldDeed& told : tellDeeds(level, found.plans.front().solution.moves)) {
        if (std::ranges::binary_search(found.shared, told.deed))
            deeds.push_back(level.game().text().describeDeed(level, told.deed));
    }
    return deeds;
}

std::string plansAsText(const Level& level, const solver::MinimalPlans& found) {
    std::string text;
    if (!found.shared.empty()) text += row("In all", fmt::to_string(fmt::join(sharedDeedsOf(level, found), "; ")));
    std::vector<std::string> group;
    for (int number = 1; const auto& [solution, pieces] : found.plans) {
        if (std::exchange(group, pieces) != pieces) text += row("With", fmt::to_string(fmt::join(pieces, " ")));
        text += row(fmt::format("Way {}", number++),
                    fmt::format("{}: {}", counted(solution.plan.size(), "deed"), solution.text));
    }
    return text;
}

}  // namespace

Json explanationAsJson(const Level& level, const solver::Explanation& explanation, const solver::Shape& shape) {
    Json json{{"text", explanation.text}, {"cells", Json::array()}};
    for (const Point cell : explanation.cells) json["cells"].push_back(toText(cell));
    const std::vector<Move>& attempt = explanation.survey.closestAttempt;
    json["attempt"] = attempt.empty() ? Json() : Json(textOfMoves(level, attempt));

    json["plans"] = Json::array();
    for (const auto& [solution, pieces] : explanation.plans.plans) {
        json["plans"].push_back({{"solution", solution.text},
                                 {"moves", solution.moves.size()},
                                 {"deeds", solution.plan.size()},
                                 {"plan", solution.deeds},
                                 {"pieces", pieces}});
    }
    json["all_plans"] = explanation.plans.areAll;
    json["shared"] = sharedDeedsOf(level, explanation.plans);
    json["unique_by"] = explanation.uniqueBy ? Json(explanation.uniqueBy->name) : Json();

    json["order"] = shape.order ? Json::array() : Json();
    for (const auto& [told, after] : shape.order.value_or(std::vector<solver::OrderedDeed>()))
        json["order"].push_back({{"deed", level.game().text().describeDeed(level, told.deed)}, {"after", after}});
    json["traps"] = Json::array();
    for (const solver::Trap& trap : shape.traps.traps)
        json["traps"].push_back({{"text", trap.text}, {"moves", textOfMoves(level, trap.moves)}});
    json["all_traps"] = shape.traps.areAll;
    return json;
}

std::string explanationAsText(const Level& level, const solver::Explanation& explanation,
                              const solver::Shape& shape) {
    constexpr std::size_t kMostTraps = 8;
    const bool isUnique = explanation.plans.plans.size() == 1;
    std::string text = isUnique ? "" : row("Why", explanation.text);
    if (const std::vector<Move>& attempt = explanation.survey.closestAttempt; !attempt.empty())
        text += row("Closest", textOfMoves(level, attempt));
    if (!isUnique) text += plansAsText(level, explanation.plans);

    for (int number = 1; auto [told, after] : shape.order.value_or(std::vector<solver::OrderedDeed>())) {
        for (int& earlier : after) ++earlier;
        const std::string_view label = number > 1 ? "" : isUnique ? "Order" : "Order of 1";
        text += row(label, fmt::format("{}. {}{}{}", number++, told.text, after.empty() ? "" : ", after ",
                                       fmt::join(after, " and ")));
    }
    const std::vector<solver::Trap>& traps = shape.traps.traps;
    for (std::size_t index = 0; index < std::min(kMostTraps, traps.size()); ++index)
        text += row(index == 0 ? "Traps" : "", traps[index].text);
    if (traps.size() > kMostTraps) text += row("", fmt::format("--json lists all {}", traps.size()));
    return text;
}

}  // namespace tileproof::cli

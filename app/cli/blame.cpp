#include "app/cli/blame.h"

#include <algorithm>

#include "core/game/properties.h"
#include "core/game/replay.h"
#include "solver/requirement.h"
#include "solver/wording.h"

namespace tileproof::cli {
namespace {

/// Not every format tells where each thing is.
TextPosition orStart(TextPosition origin, const files::Entry& entry) {
    return origin.line > 0 ? origin : entry.where;
}

TextPosition originOfKey(const Level& level, std::string_view key) {
    const auto found = std::ranges::find(level.properties(), key, &Property::key);
    return found == level.properties().end() ? TextPosition() : found->origin;
}

TextPosition originOfOffer(const Level& level, const std::string& name) {
    const std::vector<Offer> offers = level.game().play().offers(level);
    const auto offer = std::ranges::find(offers, name, &Offer::name);
    if (offer == offers.end()) return {};
    const auto [gone, next] = std::ranges::mismatch(level.actors(), offer->without.actors());
    return gone == level.actors().end() ? originOfKey(level, key::kTools) : gone->origin;
}

TextPosition originOf(const Level& level, const Problem& problem) {
    if (const auto [row, column] = problem.inListing; row > 0) {
        const TextPosition start = level.listing()[row - 1].origin;
        return {start.line, start.column + column - 1};
    }
    const auto stack = problem.cell ? level.stackAt(*problem.cell) : std::span<const Actor>();
    return stack.empty() ? TextPosition() : stack.back().origin;
}

}  // namespace

std::optional<Diagnostic> obstacleToPlaying(const files::Entry& entry) {
    if (!entry.level) return entry.level.error();
    const Level& level = *entry.level;
    auto objection = objectToPlaying(level);
    if (!objection) return std::nullopt;
    return Diagnostic{orStart(originOf(level, level.game().play().problems(level).front()), entry),
                      std::move(*objection)};
}

TextPosition placeOfMiss(const files::Entry& entry, const solver::Report& report) {
    if (report.verdict == solver::Verdict::Unsolvable || report.verdict == solver::Verdict::Multiple)
        return entry.where;
    const Level& level = *entry.level;
    if (report.intended.value_or(solver::Intended::Ok) != solver::Intended::Ok)
        return orStart(originOfKey(level, key::kSolution), entry);
    const std::vector<std::string> idle = solver::unlistedIdle(level, report);
    return idle.empty() || solver::isWonByWalking(report) ? entry.where
                                                          : orStart(originOfOffer(level, idle.front()), entry);
}

}  // namespace tileproof::cli

#include "solver/aids/suggest.h"

#include <set>

#include "core/game/level_text.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "solver/aids/plans.h"

namespace tileproof::solver {
namespace {

std::size_t deedsIn(const Report& report) {
    return report.minimal ? report.minimal->plan.size() : 0;
}

bool winsBy(const Level& level, std::string_view moves) {
    if (moves.empty()) return true;
    const auto session = level.game().play().session(level);
    return playMoves(level.game(), *session, moves) && session->status() == Status::Won;
}

class Suggester {
public:
    Suggester(const Level& level, const Report& report, Goal goal, const SuggestOptions& options)
        : level_(level),
          report_(report),
          goal_(goal),
          options_(options),
          mustWin_(level.property(key::kSolution)) {}

    Suggestions run() {
        if (goal_ == Goal::Unique && options_.mostEdits > 1) repairPlans();
        // Once a whole plan is kept, single edits are of interest only if they keep it too.
        const bool triesAll = result_.ranked.empty();
        if (!triesAll && mustWin_.empty())
            mustWin_ = result_.ranked.front().report.minimal.value_or(Solution()).text;
        if (mustWin_.empty() && options_.kept) mustWin_ = options_.kept->text;
        for (const SingleEdit& single : singleEditsOf(level_, false)) {
            if (isOver()) return result_;
            judge(single);
        }
        result_.isComplete = triesAll && !hasMissed_ && !isOver();
        if (goal_ == Goal::Unique && mustWin_.empty() && result_.ranked.empty())
            repairWithFewerPieces({{}, level_, report_});
        return result_;
    }

private:
    /// The list is full, and of suggestions as good as any that is known to be possible.
    [[nodiscard]] bool isOver() const {
        return options_.budgetForEach.cancel.stop_requested() ||
               (result_.ranked.size() >= options_.mostSuggestions &&
                worthOf(result_.ranked.back().report) >= worthToMatch_);
    }

    /// Edits after which walking alone wins are seldom wanted.
    [[nodiscard]] std::size_t worthOf(const Report& report) const {
        if (goal_ == Goal::Unique) return deedsIn(report);
        return report.minimal && report.minimal->plan.empty() ? 0 : 1;
    }

    /// The longest first.
    [[nodiscard]] std::vector<std::vector<Move>> plansOf(const Level& level, const Report& report) const {
        std::vector<MinimalPlan> found = minimalPlansOf(level, report, options_.budgetForEach).plans;
        std::ranges::sort(found, {}, [](const MinimalPlan& one) {
            return std::pair(-std::ssize(one.solution.plan), one.solution.text);
        });
        std::vector<std::vector<Move>> plans;
        plans.reserve(found.size());
        for (MinimalPlan& plan : found) plans.push_back(std::move(plan.solution.moves));
        return plans;
    }

    /// With each piece erased in turn, if a puzzle is left. Those that keep the most deeds come first.
    [[nodiscard]] std::vector<Suggestion> withOnePieceFewer(const Suggestion& start) const {
        std::vector<Suggestion> smaller;
        for (const SingleEdit& single : singleEditsOf(start.level, true)) {
            const bool erasesPiece =
                single.edit.verb == Edit::Verb::Erase && !start.level.stackAt(single.cell).empty();
            if (!erasesPiece || isOver()) continue;
            Suggestion next{start.edits, start.level};
            if (!make(next.level, single) || objectToPlaying(next.level)) continue;
            next.edits.push_back(nameOf(start.level, single));
            next.report = check(next.level, {.budget = options_.budgetForEach, .settlesForAny = false});
            if (deedsIn(next.report) > 0 && next.report.startsSolved == report_.startsSolved)
                smaller.push_back(std::move(next));
        }
        std::ranges::sort(smaller, {}, [](const Suggestion& one) {
            return std::pair(-static_cast<std::ptrdiff_t>(deedsIn(one.report)), one.edits.back().text);
        });
        return smaller;
    }

    /// The last resort, where every plan shares all its cells with a rival.
    void repairWithFewerPieces(Suggestion start) {
        constexpr std::size_t kMostTried = 3;
        while (result_.ranked.empty() && std::ssize(start.edits) + 1 < options_.mostEdits) {
            std::vector<Suggestion> smaller = withOnePieceFewer(start);
            if (smaller.empty()) return;
            for (const Suggestion& next : std::span(smaller).first(std::min(kMostTried, smaller.size()))) {
                for (const std::vector<Move>& moves : plansOf(next.level, next.report)) {
                    Result<Suggestion> found =
                        repair(next.level, moves, options_.mostEdits - static_cast<int>(next.edits.size()),
                               options_.budgetForEach);
                    if (!found) continue;
                    found->edits.insert(found->edits.begin(), next.edits.begin(), next.edits.end());
                    add(std::move(*found));
                    break;
                }
            }
            start = std::move(smaller.front());
        }
    }

    void repairPlans() {
        constexpr std::size_t kMostRepairs = 3;
        std::vector<std::vector<Move>> plans;
        if (report_.intended == Intended::Fails) {
            result_.whyNotKept = "the intended solution fails, so there is no plan to keep";
        } else if (report_.intended) {
            plans = {movesIn(level_.game(), mustWin_)};
        } else if (options_.kept) {
            plans = {options_.kept->moves};
        } else {
            plans = plansOf(level_, report_);
        }
        for (const std::vector<Move>& moves : plans) {
            if (result_.ranked.size() >= std::min(kMostRepairs, options_.mostSuggestions) || isOver()) break;
            if (Result<Suggestion> found = repair(level_, moves, options_.mostEdits, options_.budgetForEach)) {
                if (tried_.insert(writeLevelText(found->level)).second) add(std::move(*found));
            } else if (&moves == &plans.front()) {
                result_.whyNotKept = found.error().message;
            }
        }
        if (!result_.ranked.empty()) worthToMatch_ = deedsIn(result_.ranked.front().report);
    }

    void judge(const SingleEdit& single) {
        Level edited = level_;
        if (!make(edited, single) || objectToPlaying(edited) || !winsBy(edited, mustWin_)) return;
        if (!tried_.insert(writeLevelText(edited)).second) return;
        Report report = check(edited, {.budget = options_.budgetForEach});
        // A level that is won before it is played, or that the edit leaves solved, is no mended level.
        if (report.startsSolved && !report_.startsSolved) return;
        const Solution solution = report.solution.value_or(Solution());
        if (goal_ == Goal::Unique ? !isProperlyUnique(report) : solution.moves.empty()) {
            hasMissed_ = hasMissed_ || report.isUnsettled();
            return;
        }
        const NamedEdit name = nameOf(level_, single);
        // Many brushes do the same to a cell, and the first of them is the plainest.
        if (!name.cell || effects_.emplace(*name.cell, report.verdict, solution.text).second)
            add({{name}, std::move(edited), std::move(report)});
    }

    void add(Suggestion suggestion) {
        const auto rankOf = [this](const Suggestion& one) {
            return std::pair(-static_cast<std::ptrdiff_t>(worthOf(one.report)), one.edits.size());
        };
        std::vector<Suggestion>& ranked = result_.ranked;
        const auto place = std::ranges::upper_bound(ranked, rankOf(suggestion), {}, rankOf);
        ranked.insert(place, std::move(suggestion));
        if (ranked.size() > options_.mostSuggestions) {
            ranked.pop_back();
            hasMissed_ = true;
        }
        if (options_.onFound) options_.onFound(ranked);
    }

    const Level& level_;
    const Report& report_;
    Goal goal_;
    const SuggestOptions& options_;
    std::string mustWin_;
    std::size_t worthToMatch_ =
        goal_ == Goal::Unique ? std::max(deedsIn(report_), report_.alternative.value_or(Solution()).plan.size())
                              : 1;
    Suggestions result_;
    std::set<std::string> tried_;
    std::set<std::tuple<Point, Verdict, std::string>> effects_;
    bool hasMissed_ = false;
};

}  // namespace

std::optional<Goal> goalFor(const Report& report) {
    if (report.verdict == Verdict::Unsolvable) return Goal::Solvable;
    if (report.verdict == Verdict::Multiple || (report.verdict == Verdict::Unique && !isProperlyUnique(report)))
        return Goal::Unique;
    return std::nullopt;
}

Suggestions suggest(const Level& level, const Report& report, const SuggestOptions& options) {
    const std::optional<Goal> goal = goalFor(report);
    return goal ? Suggester(level, report, *goal, options).run() : Suggestions{.isComplete = !report.isUnsettled()};
}

}  // namespace tileproof::solver

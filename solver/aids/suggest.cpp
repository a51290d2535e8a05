#include "solver/aids/suggest.h"

#include <fmt/format.h>

#include <set>

#include "core/edit/edit.h"
#include "core/game/level_text.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/game/settings.h"

namespace tileproof::solver {
namespace {

class Suggester {
public:
    Suggester(const Level& level, Goal goal, const Budget& budget, const std::function<bool(Suggestion)>& found)
        : level_(level),
          spec_(level.game().spec()),
          locked_(lockedCells(level)),
          startsSolved_(level.game().play().space(level, {})->startsSolved()),
          goal_(goal),
          budget_(budget),
          found_(found) {}

    int run() {
        trySupplies(-1);
        for (const Edit::Verb verb : {Edit::Verb::Erase, Edit::Verb::Raise, Edit::Verb::Lower})
            tryEverywhere({verb});
        trySupplies(1);
        for (const Brush& brush : spec_.brushes) {
            if (spec_.isWorthTrying(brush)) tryEverywhere({Edit::Verb::Paint, &brush});
        }
        for (Suggestion& walk : walks_) hasEnough_ = hasEnough_ || !found_(std::move(walk));
        return unsettled_;
    }

private:
    [[nodiscard]] bool isOver() const { return hasEnough_ || budget_.cancel.stop_requested(); }

    void tryEverywhere(const Edit& edit) {
        for (const Point cell : level_.size().cells()) {
            if (isOver()) return;
            Level edited = level_;
            if (apply(edited, edit, cell)) continue;
            if (std::ranges::all_of(locked_, [&](Point kept) { return areAlike(level_, kept, edited, kept); }))
                judge(fmt::format("{} at {}", describe(level_, edit), toText(cell)), cell, std::move(edited));
        }
    }

    /// One more or fewer of each tool, and of each setting that is a number in use.
    void trySupplies(int change) {
        for (std::size_t tool = 0; tool < spec_.tools.size(); ++tool) {
            std::vector<int> inventory = inventoryOf(level_);
            inventory[tool] = std::clamp(inventory[tool] + change, 0, kMaxToolCount);
            Level edited = level_;
            setInventory(edited, inventory);
            judge(fmt::format("Start with one {}: {}", change > 0 ? "more" : "fewer", spec_.tools[tool].label), {},
                  std::move(edited));
        }
        for (std::size_t index = 0; index < spec_.settings.size(); ++index) {
            const SettingSpec& setting = spec_.settings[index];
            if (setting.isProgress) continue;
            const int value = settingOf(level_, index) + change;
            if (!setting.words.empty() || value == change || value < setting.least || value > setting.most)
                continue;
            Level edited = level_;
            setSetting(edited, index, value);
            judge(fmt::format("Set {} to {}", setting.key, value), {}, std::move(edited));
        }
    }

    static bool keepsIntended(const Level& level) {
        const std::string_view moves = level.property(key::kSolution);
        if (moves.empty()) return true;
        const auto session = level.game().play().session(level);
        return playMoves(level.game(), *session, moves) && session->status() == Status::Won;
    }

    void judge(std::string edit, std::optional<Point> cell, Level edited) {
        if (isOver() || edited == level_ || objectToPlaying(edited) || !keepsIntended(edited)) return;
        if (!tried_.insert(writeLevelText(edited)).second) return;
        Report report = check(edited, {.budget = budget_});
        // A level that is won before it is played, or that the edit leaves solved, is no mended level.
        if (report.startsSolved && !startsSolved_) return;
        if (goal_ == Goal::Unique ? isProperlyUnique(report) : report.solution && !report.solution->moves.empty()) {
            // Many brushes do the same to a cell, and the first of them is the plainest.
            if (cell &&
                !effects_.emplace(cell->x, cell->y, report.verdict, report.solution.value_or(Solution()).text)
                     .second)
                return;
            const bool isJustAWalk = report.minimal && report.minimal->deeds.empty();
            Suggestion suggestion{std::move(edit), cell, std::move(edited), std::move(report)};
            if (isJustAWalk) {
                walks_.push_back(std::move(suggestion));
            } else {
                hasEnough_ = !found_(std::move(suggestion));
            }
        } else if (report.isUnsettled()) {
            ++unsettled_;
        }
    }

    const Level& level_;
    const GameSpec& spec_;
    std::vector<Point> locked_;
    bool startsSolved_;
    Goal goal_;
    const Budget& budget_;
    const std::function<bool(Suggestion)>& found_;
    std::set<std::string> tried_;
    std::set<std::tuple<int, int, Verdict, std::string>> effects_;
    /// Edits after which walking alone wins. They are seldom wanted, so they come last.
    std::vector<Suggestion> walks_;
    bool hasEnough_ = false;
    int unsettled_ = 0;
};

}  // namespace

std::optional<Goal> goalFor(const Report& report) {
    if (report.verdict == Verdict::Unsolvable) return Goal::Solvable;
    if (report.verdict == Verdict::Multiple || (report.verdict == Verdict::Unique && !isProperlyUnique(report)))
        return Goal::Unique;
    return std::nullopt;
}

int suggest(const Level& level, Goal goal, const Budget& budgetForEach,
            const std::function<bool(Suggestion)>& found) {
    return Suggester(level, goal, budgetForEach, found).run();
}

}  // namespace tileproof::solver

#include "solver/aids/blame.h"

#include <fmt/format.h>

#include <set>

#include "core/edit/edit.h"
#include "core/game/narration.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/text/wording.h"
#include "solver/aids/inquiry.h"
#include "solver/prover.h"

namespace tileproof::solver {
namespace {

/// A level with one thing changed, and that change as the start of a sentence.
struct Trial {
    Level level;
    Point cell;
    std::string change;
};

Report solveAsDrawn(Level level, const SharedBudget& budget) {
    if (budget.isSpent() || objectToPlaying(level)) return {};
    level.removeProperty(key::kSolution);
    return solve(level, {.budget = budget.next()});
}

class Blamer {
public:
    Blamer(const Level& level, const Budget& budget)
        : level_(level), budget_(budget), startsSolved_(level.game().play().space(level, {})->startsSolved()) {}

    Blame blamePiece() {
        const std::vector<Offer> offers = level_.game().play().offers(level_);
        for (const Offer& offer : offers) {
            if (offer.cell) judge({offer.without, *offer.cell, "Without " + withCellsInWords(offer.name)});
        }
        // Among sprites the walls are actors too, and are left for later.
        if (offers.empty() && !level_.game().spec().hasSprites) tryEach(Edit::Verb::Erase, true);
        return finish("piece");
    }

    Blame blameCell() {
        for (const Edit::Verb verb : {Edit::Verb::Erase, Edit::Verb::Lower, Edit::Verb::Raise})
            tryEach(verb, false);
        if (blame_.cells.empty() && level_.game().spec().raises == Raises::Elevation) tryLevelling();
        return finish("cell");
    }

private:
    [[nodiscard]] std::string wordsFor(Edit::Verb verb, Point cell) const {
        if (verb != Edit::Verb::Erase) {
            const bool isUp = verb == Edit::Verb::Raise;
            return level_.game().spec().raises == Raises::Health
                       ? fmt::format("With one hit point {} at {}", isUp ? "more" : "fewer", toText(cell))
                       : fmt::format("With the ground at {} one {}", toText(cell), isUp ? "higher" : "lower");
        }
        const auto stack = level_.stackAt(cell);
        if (stack.empty()) return fmt::format("With {} erased", toText(cell));
        return fmt::format("Without the {} at {}", lowered(labelOf(level_, stack.back().type)), toText(cell));
    }

    void tryEach(Edit::Verb verb, bool actorsOnly) {
        for (const Point cell : level_.size().cells()) {
            if (budget_.isSpent()) return;
            if ((actorsOnly && level_.stackAt(cell).empty()) || std::ranges::count(blame_.cells, cell) > 0)
                continue;
            if (Level edited = level_; !apply(edited, {verb}, cell) && edited != level_)
                judge({std::move(edited), cell, wordsFor(verb, cell)});
        }
    }

    /// For a cliff or a pit that one step would not mend.
    void tryLevelling() {
        const Terrain terrain = level_.game().looks().terrain(level_);
        for (const Point cell : level_.size().cells()) {
            std::set<int> elevations;
            for (const Direction way : kDirections) {
                if (const auto tile = level_.size().contains(cell + way) ? terrain[cell + way] : std::nullopt)
                    elevations.insert(tile->shape.elevation);
            }
            for (const int elevation : budget_.isSpent() ? std::set<int>() : elevations) {
                if (Level edited = level_;
                    !apply(edited, {Edit::Verb::Level, nullptr, elevation}, cell) && edited != level_)
                    judge({std::move(edited), cell,
                           fmt::format("With the ground at {} at elevation {}", toText(cell), elevation)});
            }
        }
    }

    void judge(const Trial& trial) {
        // To take away what a level asks for mends nothing.
        const auto lacks = [](const Level& level) { return level.game().play().shortfall(level).distance > 0; };
        if (level_.game().spec().hasSprites && lacks(level_) && !lacks(trial.level)) return;
        const Report report = solveAsDrawn(trial.level, budget_);
        // Nor does it to leave nothing to do.
        if (!report.solution || report.solution->moves.empty() || (report.startsSolved && !startsSolved_)) return;
        if (blame_.cells.empty()) blame_.text = trial.change + " it can be won.";
        if (std::ranges::count(blame_.cells, trial.cell) == 0) blame_.cells.push_back(trial.cell);
    }

    Blame finish(std::string_view noun) {
        if (blame_.cells.size() > 1)
            blame_.text += fmt::format(" A change to {} would do as well.",
                                       blame_.cells.size() == 2
                                           ? toText(blame_.cells.back())
                                           : fmt::format("any one of {} other {}s", blame_.cells.size() - 1, noun));
        return blame_;
    }

    const Level& level_;
    SharedBudget budget_;
    bool startsSolved_;
    Blame blame_;
};

}  // namespace

Blame blameFor(const Level& level, const Survey& survey, const Budget& budget) {
    constexpr std::size_t kMostTold = 3;
    Blame blame;
    const std::vector<Problem> obstacles = level.game().play().obstacles(level);
    for (const Problem& obstacle : obstacles) {
        if (blame.cells.size() < kMostTold)
            blame.text += (blame.text.empty() ? "" : " ") + capitalised(obstacle.text) + ".";
        if (obstacle.cell) blame.cells.push_back(*obstacle.cell);
    }
    if (!obstacles.empty()) return blame;

    Blamer blamer(level, budget);
    if (blame = blamer.blamePiece(); !blame.cells.empty()) return blame;
    if (blame = blamer.blameCell(); !blame.cells.empty()) return blame;
    if (const auto session = level.game().play().session(level); session->status() == Status::Lost)
        return {{}, fmt::format("It is lost as it starts: {}.", session->opening().reason)};
    blame = {survey.lack.cells, "No one piece or cell was found to be at fault."};
    if (!survey.lack.text.empty()) blame.text += fmt::format(" In the closest attempt, {}.", survey.lack.text);
    return blame;
}

std::vector<Point> deadCellsOf(const Level& level, Point cell, const Budget& budget) {
    if (auto known = level.game().play().deadCells(level, cell)) return std::move(*known);
    const SharedBudget shared(budget);
    std::vector<Point> cells = level.size().cells();
    std::erase_if(cells, [&](Point place) {
        if (shared.isSpent()) return true;
        Level moved = level;
        return movePiece(moved, cell, place) || solveAsDrawn(moved, shared).verdict != Verdict::Unsolvable;
    });
    return cells;
}

}  // namespace tileproof::solver

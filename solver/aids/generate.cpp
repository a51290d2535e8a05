// Each attempt climbs from the start by small random edits, with a few brushes of its own so that its level has
// a theme, and then takes back every edit that turned out not to matter. Attempts are independent, so several
// run at once, and their results are taken in order.

#include "solver/aids/generate.h"

#include <fmt/format.h>

#include <deque>
#include <future>
#include <random>
#include <set>

#include "core/edit/edit.h"
#include "core/edit/patch.h"
#include "core/game/properties.h"
#include "core/game/replay.h"

namespace tileproof::solver {
namespace {

constexpr int kMutations = 2500;
constexpr int kBrushes = 4;
constexpr int kFreeActors = 4;
/// For a whole attempt, as a multiple of the states that one check may take.
constexpr std::uint64_t kChecksWorth = 150;

struct Constraints {
    Level start;
    std::vector<Point> locked;
    std::vector<Point> open;
    std::ptrdiff_t walkers = 0;
    std::size_t movesToBeat = 0;
    bool startsSolved = false;
    Budget budget;
};

std::ptrdiff_t walkersIn(const Level& level) {
    return std::ranges::count_if(level.game().looks().scene(level).figures,
                                 [](const Figure& figure) { return figure.walker.has_value(); });
}

class Attempt {
public:
    Attempt(const Constraints& constraints, std::uint32_t seed, std::uint32_t number)
        : constraints_(constraints), best_{constraints.start, {}} {
        std::seed_seq seeds{seed, number};
        dice_.seed(seeds);
        const GameSpec& spec = constraints.start.game().spec();
        edits_ = {{Edit::Verb::Erase}, {Edit::Verb::Raise}, {Edit::Verb::Lower}};
        for (const Brush& brush : spec.brushes) {
            if (brush.isStaple) edits_.push_back({Edit::Verb::Paint, &brush});
        }
        for (int count = 0; count < kBrushes; ++count) {
            const Brush& brush = pick(spec.brushes);
            if (spec.isWorthTrying(brush)) edits_.push_back({Edit::Verb::Paint, &brush});
        }
    }

    std::optional<Generated> run() {
        const std::uint64_t mostStates = kChecksWorth * constraints_.budget.states.value_or(0);
        for (int round = 0;
             round < kMutations && states_ < mostStates && !constraints_.budget.cancel.stop_requested(); ++round) {
            Level level = best_.level;
            for (std::size_t count = 1 + (dice_() % 3); count > 0; --count) mutate(level);
            consider(std::move(level));
        }
        if (!qualifies(best_.report)) return std::nullopt;
        tidy();
        return best_;
    }

private:
    /// The same with every standard library, unlike the distributions.
    template <class T>
    const T& pick(const std::vector<T>& items) {
        return items[dice_() % items.size()];
    }

    void mutate(Level& level) {
        const Point cell = pick(constraints_.open);
        if (level.actors().empty() || dice_() % 4 != 0) {
            std::ignore = apply(level, pick(edits_), cell);
            return;
        }
        const Point from = pick(level.actors()).cell;
        const Actor moved{level.stackAt(from).back().type, cell};
        if (level.game().editing().objectToActor(level, moved)) return;
        level.putOnTop(moved);
        level.removeTop(from);
    }

    [[nodiscard]] bool qualifies(const Report& report) const {
        return isProperlyUnique(report) && report.minimal && report.minimal->plan.size() >= 2 && report.solution &&
               report.solution->moves.size() > constraints_.movesToBeat;
    }

    /// Deeds count for more than walking, and each actor must earn its place. Levels that are not unique are
    /// stepping stones.
    [[nodiscard]] int meritOf(const Level& level, const Report& report) const {
        if (!report.solution || !report.minimal) return 0;
        const int size = static_cast<int>(report.solution->moves.size() + (3 * report.minimal->plan.size()));
        const int clutter =
            std::max(0, static_cast<int>(std::ssize(level.actors()) - std::ssize(constraints_.start.actors())) -
                            kFreeActors);
        return 1000 + (qualifies(report) ? 1000 : 0) + size - (4 * clutter);
    }

    /// Takes a level that is no worse.
    bool consider(Level level) {
        const auto isKept = [&](Point cell) { return areAlike(constraints_.start, cell, level, cell); };
        if (level == best_.level || !std::ranges::all_of(constraints_.locked, isKept) || objectToPlaying(level) ||
            walkersIn(level) != constraints_.walkers)
            return false;
        Report report = check(level, {.budget = constraints_.budget, .settlesForAny = false});
        states_ += report.states;
        // Solving the level by editing it makes a different kind of puzzle.
        if (report.startsSolved && !constraints_.startsSolved) return false;
        if (report.isUnsettled() || meritOf(level, report) < meritOf(best_.level, best_.report)) return false;
        best_ = {std::move(level), std::move(report)};
        return true;
    }

    void tidy() {
        for (bool isTidier = true; isTidier;) {
            isTidier = false;
            for (const Point cell : differingCells(constraints_.start, best_.level)) isTidier |= tidy(cell);
        }
    }

    /// Tries the cell as it first was, then without each actor, then lower, then with each mark as it first was.
    bool tidy(Point cell) {
        const Level first = patchOf(constraints_.start, {cell, {1, 1}});
        if (Level level = best_.level; !paste(level, first, cell) && consider(level)) return true;
        for (int depth = 0; depth < std::ssize(best_.level.stackAt(cell)); ++depth) {
            Level level = best_.level;
            level.removeActor(cell, depth);
            level.game().editing().mend(level);
            if (consider(level)) return true;
        }
        const std::vector<LayerSpec>& layers = first.game().spec().layers;
        const GameEditing& editing = first.game().editing();
        for (int layer = 0; layer < std::ssize(layers); ++layer) {
            Level level = best_.level;
            if (layers[layer].isElevation()) {
                if (level.mark(layer, cell) > first.mark(layer, {})) editing.raise(level, cell, -1);
            } else if (layer != kGroundLayer && !editing.objectToMark(level, layer, cell)) {
                level.setMark(layer, cell, first.mark(layer, {}));
            }
            if (consider(std::move(level))) return true;
        }
        return false;
    }

    const Constraints& constraints_;
    std::mt19937 dice_;
    std::vector<Edit> edits_;
    Generated best_;
    std::uint64_t states_ = 0;
};

Constraints constraintsFor(Level start, unsigned threads, const std::stop_token& cancel) {
    for (const std::string_view name : {key::kSolution, key::kDecoys, key::kHint}) start.removeProperty(name);
    const Report report = check(start, {.budget = {.states = 2'000'000, .cancel = cancel}});
    Constraints constraints{start, lockedCells(start), start.size().cells(), walkersIn(start)};
    std::erase_if(constraints.open, [&](Point cell) { return std::ranges::count(constraints.locked, cell) > 0; });
    constraints.movesToBeat = report.solution ? report.solution->moves.size() : 0;
    constraints.startsSolved = report.startsSolved;
    constraints.budget = {.states = std::min<std::uint64_t>(4000 + (3 * report.states), 200'000),
                          .bytes = safeMemoryBytes() / std::max(1U, threads),
                          .cancel = cancel};
    return constraints;
}

}  // namespace

void generate(const Level& start, std::uint32_t seed, unsigned threads, const std::stop_token& cancel,
              const std::function<bool(Generated)>& found) {
    std::stop_source stop;
    const std::stop_callback relay(cancel, [&stop] { stop.request_stop(); });
    const Constraints constraints = constraintsFor(start, threads, stop.get_token());
    if (constraints.open.empty()) return;

    const std::string_view title = start.property(key::kTitle);
    std::set<Plan> plans;
    std::deque<std::future<std::optional<Generated>>> attempts;
    // However this function is left, the attempts stop before it waits for them.
    const std::unique_ptr<std::stop_source, void (*)(std::stop_source*)> stopper(
        &stop, [](std::stop_source* source) { source->request_stop(); });
    for (std::uint32_t number = 0; !stop.stop_requested();) {
        while (attempts.size() < std::max(1U, threads))
            attempts.push_back(std::async(std::launch::async, [&constraints, seed, own = number++] {
                return Attempt(constraints, seed, own).run();
            }));
        std::optional<Generated> result = attempts.front().get();
        attempts.pop_front();
        // An attempt that was cut short is not the one that the seed stands for.
        if (stop.stop_requested() || !result) continue;
        const Solution minimal = result->report.minimal.value_or(Solution());
        if (!plans.insert(minimal.plan).second) continue;
        result->level.setProperty(key::kTitle,
                                  fmt::format("{} {}-{}", title.empty() ? "Generated" : title, seed, plans.size()));
        result->level.setProperty(key::kSolution, minimal.text);
        if (!found(std::move(*result))) stop.request_stop();
    }
}

}  // namespace tileproof::solver

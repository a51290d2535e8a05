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
#include "core/edit/resizing.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/text/wording.h"
#include "solver/requirement.h"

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
    std::vector<const Brush*> brushes;
    int fewestDeeds = 0;
    int mostDeeds = 0;
};

int deedsIn(const Report& report) {
    return report.minimal ? static_cast<int>(report.minimal->plan.size()) : 0;
}

/// How far its plan is from the range of deeds.
int deedsAmiss(const Constraints& constraints, const Report& report) {
    return std::abs(deedsIn(report) - std::clamp(deedsIn(report), constraints.fewestDeeds, constraints.mostDeeds));
}

struct Outcome {
    Generated best;
    bool isAsAsked = false;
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
        edits_ = {{Edit::Verb::Erase}, {Edit::Verb::Raise}, {Edit::Verb::Lower}};
        for (const Brush* const brush : constraints.brushes) {
            if (brush->isStaple) edits_.push_back({Edit::Verb::Paint, brush});
        }
        for (int count = 0; count < kBrushes && !constraints.brushes.empty(); ++count)
            edits_.push_back({Edit::Verb::Paint, pick(constraints.brushes)});
    }

    Outcome run() {
        const std::uint64_t mostStates = kChecksWorth * constraints_.budget.states.value_or(0);
        for (int round = 0;
             round < kMutations && states_ < mostStates && !constraints_.budget.cancel.stop_requested(); ++round) {
            Level level = best_.level;
            for (std::size_t count = 1 + (dice_() % 3); count > 0; --count) mutate(level);
            consider(std::move(level));
        }
        if (!qualifies(best_.report)) return {best_};
        tidy();
        const bool isAsAsked = deedsAmiss(constraints_, best_.report) == 0 && tighten();
        return {best_, isAsAsked};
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
        std::ignore = movePiece(level, pick(level.actors()).cell, cell);
    }

    [[nodiscard]] bool qualifies(const Report& report) const {
        return isProperlyUnique(report) && deedsIn(report) >= std::min(2, constraints_.fewestDeeds) &&
               report.solution && report.solution->moves.size() > constraints_.movesToBeat;
    }

    /// Deeds count for more than walking, and each actor must earn its place. Levels that are not unique are
    /// stepping stones.
    [[nodiscard]] int meritOf(const Level& level, const Report& report) const {
        if (!report.solution || !report.minimal) return 0;
        const int size = static_cast<int>(report.solution->moves.size() + (3 * report.minimal->plan.size()));
        const int clutter =
            std::max(0, static_cast<int>(std::ssize(level.actors()) - std::ssize(constraints_.start.actors())) -
                            kFreeActors);
        return 1000 + (qualifies(report) ? 1000 : 0) + size - (4 * clutter) -
               (15 * deedsAmiss(constraints_, report));
    }

    [[nodiscard]] bool keepsLocks(const Level& level) const {
        return std::ranges::all_of(constraints_.locked,
                                   [&](Point cell) { return areAlike(constraints_.start, cell, level, cell); });
    }

    /// Takes away what is idle, a piece at a time. What is idle but locked becomes a decoy.
    bool tighten() {
        while (true) {
            Budget budget = constraints_.budget;
            budget.states = budget.states.value_or(0) * (2 + best_.level.game().play().offers(best_.level).size());
            best_.report = check(best_.level, {.budget = budget, .findIdle = true, .settlesForAny = false});
            if (!best_.report.idle || !qualifies(best_.report) || deedsAmiss(constraints_, best_.report) > 0)
                return false;
            std::vector<Offer> idle = idleOffers(best_.level, best_.report);
            const auto spare =
                std::ranges::find_if(idle, [this](const Offer& offer) { return keepsLocks(offer.without); });
            if (spare == idle.end()) {
                setWords(best_.level, key::kDecoys, *best_.report.idle);
                return true;
            }
            // An offer may spell out what counts as a deed, which the level did not.
            for (const std::string_view name : {key::kCounts, key::kIgnores}) {
                spare->without.removeProperty(name);
                if (const std::string_view value = best_.level.property(name); !value.empty())
                    spare->without.setProperty(name, std::string(value));
            }
            best_.level = std::move(spare->without);
        }
    }

    /// Takes a level that is no worse.
    bool consider(Level level) {
        if (level == best_.level || !keepsLocks(level) || objectToPlaying(level) ||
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

/// Rejects options that it cannot work with.
Constraints constraintsFor(Level start, const GenerateOptions& options, const std::stop_token& cancel) {
    for (const std::string_view name : {key::kSolution, key::kDecoys, key::kHint}) start.removeProperty(name);
    const Result<Level> sized = stretched(start, options.size.value_or(start.size()));
    if (!sized) reject({}, sized.error().message);

    const Report report = check(*sized, {.budget = {.states = 2'000'000, .cancel = cancel}});
    Constraints constraints{*sized, lockedCells(*sized), sized->size().cells(), walkersIn(*sized)};
    std::erase_if(constraints.open, [&](Point cell) { return std::ranges::count(constraints.locked, cell) > 0; });
    if (constraints.open.empty()) reject({}, "every cell is locked");
    if (report.solution && !options.mostDeeds && sized->size() == start.size())
        constraints.movesToBeat = report.solution->moves.size();
    constraints.startsSolved = report.startsSolved;
    constraints.budget = {.states = std::min<std::uint64_t>(4000 + (3 * report.states), 200'000),
                          .bytes = safeMemoryBytes() / std::max(1U, options.threads),
                          .cancel = cancel};
    constraints.fewestDeeds = std::max(1, options.fewestDeeds);
    constraints.mostDeeds = options.mostDeeds.value_or(std::numeric_limits<int>::max());
    if (constraints.mostDeeds < constraints.fewestDeeds) reject({}, "the most deeds is less than the fewest");

    const std::vector<Brush>& brushes = start.game().spec().brushes;
    for (const std::string& id : options.brushes.value_or(usualBrushesOf(start))) {
        const auto brush = std::ranges::find(brushes, id, &Brush::id);
        if (brush == brushes.end()) reject({}, fmt::format("the game has no brush {}", quote(id)));
        constraints.brushes.push_back(&*brush);
    }
    // The order in which they were named must not change the sequence.
    std::ranges::sort(constraints.brushes);
    return constraints;
}

bool isIn(const Level& level, const Brush& brush) {
    const GameSpec& spec = level.game().spec();
    if (!brush.actor) return std::ranges::count(level.layer(brush.layer).values(), brush.mark) > 0;
    return std::ranges::any_of(level.actors(), [&](const Actor& actor) {
        if (actor.type != brush.actor && spec.actors[actor.type].brush != brush.id) return false;
        const std::vector<ActorType> stack = typesAt(level, actor.cell);
        return std::ranges::all_of(brush.stack,
                                   [&](ActorType type) { return std::ranges::count(stack, type) > 0; });
    });
}

}  // namespace

std::vector<std::string> usualBrushesOf(const Level& level) {
    const GameSpec& spec = level.game().spec();
    const bool hasPiece = !level.game().play().offers(level).empty();
    std::vector<std::string> ids;
    for (const Brush& brush : spec.brushes) {
        bool isUsual = brush.isStaple && !hasPiece;
        const Brush* facing = &brush;
        for (int quarter = 0; quarter < 4 && !isUsual;
             ++quarter, facing = &turned(spec, *facing, Turning::Clockwise))
            isUsual = isIn(level, *facing);
        if (isUsual && spec.isWorthTrying(brush)) ids.push_back(brush.id);
    }
    return ids;
}

Result<void> generate(const Level& start, const GenerateOptions& options,
                      const std::function<bool(Generated)>& found) {
    std::stop_source stop;
    const std::stop_callback relay(options.cancel, [&stop] { stop.request_stop(); });
    const Result<Constraints> constraints =
        attempt([&] { return constraintsFor(start, options, stop.get_token()); });
    if (!constraints) return std::unexpected(constraints.error());

    const std::string_view title = start.property(key::kTitle);
    const auto worthOf = [&](const Report& report) {
        return std::pair(-deedsAmiss(*constraints, report), deedsIn(report));
    };
    std::set<Plan> plans;
    std::optional<Generated> nearest;
    std::deque<std::future<Outcome>> attempts;
    // However this function is left, the attempts stop before it waits for them.
    const std::unique_ptr<std::stop_source, void (*)(std::stop_source*)> stopper(
        &stop, [](std::stop_source* source) { source->request_stop(); });
    for (std::uint32_t number = 0; !stop.stop_requested();) {
        while (attempts.size() < std::max(1U, options.threads))
            attempts.push_back(std::async(std::launch::async, [&constraints, seed = options.seed, own = number++] {
                return Attempt(*constraints, seed, own).run();
            }));
        auto [result, isAsAsked] = attempts.front().get();
        attempts.pop_front();
        // An attempt that was cut short is not the one that the seed stands for.
        if (stop.stop_requested()) break;
        if (isProperlyUnique(result.report) && (!nearest || worthOf(result.report) > worthOf(nearest->report)))
            nearest = result;
        if (options.onProgress) options.onProgress(static_cast<int>(number - attempts.size()), nearest);

        const Solution minimal = result.report.minimal.value_or(Solution());
        if (!isAsAsked || !plans.insert(minimal.plan).second) continue;
        result.level.setProperty(
            key::kTitle, fmt::format("{} {}-{}", title.empty() ? "Generated" : title, options.seed, plans.size()));
        result.level.setProperty(key::kSolution, minimal.text);
        if (!found(std::move(result))) stop.request_stop();
    }
    return {};
}

}  // namespace tileproof::solver

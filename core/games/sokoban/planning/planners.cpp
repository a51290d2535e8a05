#include "core/games/sokoban/planning/planners.h"

#include "core/games/sokoban/planning/packing.h"
#include "core/games/sokoban/planning/spelling.h"
#include "core/games/sokoban/planning/unpacking.h"

namespace tileproof::sokoban {
namespace {

constexpr std::size_t kMostSquares = 1024;
constexpr std::size_t kMostBoxes = 200;
/// These are in squares visited.
constexpr std::int64_t kWorkInTurn = 100'000;
constexpr std::int64_t kMostWorkOnOrder = 200 * kWorkInTurn;

struct Style {
    Way way = Way::Forward;
    bool isOrdered = true;
    bool prefersLongMoves = false;
};

/// Each solves some levels that the others cannot.
constexpr std::array kStyles{Style{}, Style{.way = Way::Backward}, Style{.prefersLongMoves = true},
                             Style{.isOrdered = false}};

/// Finds a packing order, if it is to use one, and then searches.
class FeaturePlanner final : public Planner {
public:
    FeaturePlanner(const SokobanRules& rules, const SokobanRules::State& start, Style style,
                   std::pmr::memory_resource& memory)
        : rules_(rules),
          start_(start),
          style_(style),
          task_(rules.floor(), style.way, {start.boxes, start.player}),
          isOrdering_(style.isOrdered),
          memory_(memory) {}

    bool advance() override {
        if (!search_ && isOrdering_) begin(std::make_unique<Unpacking>(task_), task_.otherWay());
        if (!search_) beginPacking({});
        bool goesOn = true;
        for (const std::int64_t end = search_->work() + kWorkInTurn; goesOn && search_->work() < end;)
            goesOn = search_->step();
        if (!isOrdering_) return goesOn;
        if (goesOn && search_->work() < kMostWorkOnOrder) return true;
        isOrdering_ = false;
        std::vector<Boxes> order{Boxes(task_.ends().size())};
        const std::vector<Position> path = search_->bestPath();
        // What was not unpacked is packed in any order.
        rules_.floor().forEachBox(path.back().boxes.data(), [&](CellAddress box) {
            order.push_back(order.back());
            toggleBox(order.back().data(), box);
        });
        for (auto step = path.rbegin() + 1; step != path.rend(); ++step) order.push_back(step->boxes);
        beginPacking(std::move(order));
        return true;
    }

    [[nodiscard]] std::uint64_t states() const override {
        return earlierStates_ + (search_ ? search_->states() : 0);
    }

    [[nodiscard]] std::optional<std::vector<Move>> solution() override {
        if (!search_->hasMetAim()) return std::nullopt;
        std::vector<Position> path = search_->bestPath();
        if (task_.way() == Way::Backward) std::ranges::reverse(path);
        return movesThrough(path, rules_, start_);
    }

private:
    void begin(std::unique_ptr<Aim> aim, Way way) {
        earlierStates_ = states();
        search_ = std::make_unique<FeatureSearch>(rules_.floor(), way, task_.live(), *aim, memory_);
        aim_ = std::move(aim);
        for (const Position& root : task_.roots(way)) search_->addRoot(root);
    }

    void beginPacking(std::vector<Boxes> order) {
        begin(std::make_unique<Packing>(task_, std::move(order), style_.prefersLongMoves, memory_), task_.way());
    }

    const SokobanRules& rules_;
    SokobanRules::State start_;
    Style style_;
    Task task_;
    bool isOrdering_;
    std::pmr::memory_resource& memory_;
    std::unique_ptr<Aim> aim_;
    std::unique_ptr<FeatureSearch> search_;
    std::uint64_t earlierStates_ = 0;
};

}  // namespace

std::vector<std::unique_ptr<Planner>> makePlanners(const SokobanRules& rules, const SokobanRules::State& start,
                                                   std::pmr::memory_resource& memory) {
    const Floor& floor = rules.floor();
    const std::size_t boxes = floor.addressesOf(start.boxes.data()).size();
    std::vector<std::unique_ptr<Planner>> planners;
    if (boxes != floor.goals().size() || boxes > kMostBoxes || floor.size() > kMostSquares ||
        floor.areAllOnGoals(start.boxes.data()))
        return planners;
    for (const Style style : kStyles)
        planners.push_back(std::make_unique<FeaturePlanner>(rules, start, style, memory));
    return planners;
}

}  // namespace tileproof::sokoban

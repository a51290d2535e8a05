#include "solver/aids/shape.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>
#include <set>

#include "core/game/identity.h"
#include "solver/aids/inquiry.h"
#include "solver/prover.h"

namespace tileproof::solver {
namespace {

/// A bit for each deed of the plan.
using DeedBits = std::uint64_t;

/// Every line of play that keeps to a plan. A node is some positions that walks join, and the deeds done so far.
class PlanGraph final : SuccessorSink {
public:
    PlanGraph(const Level& level, const Plan& plan, const std::vector<ToldDeed>& deeds, BudgetTracker& tracker)
        : SuccessorSink({}),
          mode_{.restriction = {plan}, .wantsDeeds = true},
          space_(level.game().play().space(level, {})),
          tracker_(tracker),
          poller_(tracker) {
        for (const ToldDeed& told : deeds) bits_.emplace(told.deed, DeedBits{1} << bits_.size());
        space_->setMode(mode_);
        nodeAt(space_->origins(Way::Forward).front(), 0);
        for (std::size_t node = 0; node < nodes_.size(); ++node) expand(node);
    }

    /// For each deed, those that every winning line has done before it first does that one.
    [[nodiscard]] std::vector<DeedBits> prerequisites() const {
        std::vector<DeedBits> before(bits_.size(), ~DeedBits{0});
        std::vector<bool> canWin(nodes_.size());
        for (std::vector<Edge> edges = wins_; !edges.empty();) {
            const auto [from, deeds] = edges.back();
            edges.pop_back();
            forEachOffset(deeds & ~nodes_[from].done,
                          [&, done = nodes_[from].done](int deed) { before[deed] &= done; });
            if (canWin[from]) continue;
            canWin[from] = true;
            edges.insert(edges.end(), nodes_[from].entries.begin(), nodes_[from].entries.end());
        }
        return before;
    }

private:
    struct Edge {
        std::size_t from = 0;
        DeedBits deeds = 0;
    };
    struct Node {
        Positions at;
        DeedBits done = 0;
        std::vector<Edge> entries;
    };
    struct Exit {
        /// With no mask for a win.
        Positions to;
        DeedBits deeds = 0;
    };

    void tick() override { poller_.tick(); }

    void add(const Successor& successor) override {
        if (!mode_.restriction.allows(successor.deeds)) return;
        Exit& exit = exits_.emplace_back();
        for (const Deed deed : successor.deeds) exit.deeds |= bits_.at(deed);
        if (!successor.wins) exit.to = {{successor.key, successor.key + space_->keyWords()}, maskOf(successor.to)};
    }

    std::size_t nodeAt(Positions at, DeedBits done) {
        constexpr std::size_t kMostWords = 4'000'000;
        for (CellMask fresh = at.mask; fresh != 0; at.mask |= fresh)
            fresh = space_->walk(at.key.data(), fresh) & ~at.mask;
        std::vector<Word> name = at.key;
        name.insert(name.end(), {at.mask, done});
        if (nodes_.size() * (name.size() + 16) > kMostWords) throw Stopped(Limit::Memory);
        const auto [found, isNew] = numbers_.try_emplace(std::move(name), nodes_.size());
        if (isNew) nodes_.push_back({std::move(at), done});
        return found->second;
    }

    void expand(std::size_t node) {
        tracker_.countStates(1);
        poller_.tick();
        exits_.clear();
        space_->expand(Way::Forward, nodes_[node].at.key.data(), nodes_[node].at.mask, *this);
        for (Exit& exit : exits_) {
            if (exit.to.mask == 0) {
                wins_.push_back({node, exit.deeds});
            } else {
                const std::size_t next = nodeAt(std::move(exit.to), nodes_[node].done | exit.deeds);
                nodes_[next].entries.push_back({node, exit.deeds});
            }
        }
    }

    SearchMode mode_;
    std::unique_ptr<Space> space_;
    BudgetTracker& tracker_;
    BudgetPoller poller_;
    std::map<Deed, DeedBits> bits_;
    std::vector<Node> nodes_;
    std::map<std::vector<Word>, std::size_t> numbers_;
    std::vector<Edge> wins_;
    std::vector<Exit> exits_;
};

/// One first deed, with a way to each position in play that it can lead to.
struct Opening {
    std::vector<Move> shortest;
    std::map<std::string, std::vector<Move>> outcomes;
    bool canWin = false;
};

/// Nothing if plain moves lead to too many positions.
std::optional<std::vector<Opening>> openingsOf(const Level& level, const SharedBudget& budget) {
    constexpr std::size_t kMostBytes = 20'000'000;
    const Interruption byBudget = budget.interruption();
    const auto explorer = level.game().play().explorer(level);
    std::set<std::string> seen{identityOf(level.game().play().session(level)->position(), level)};
    std::vector<std::vector<Move>> walks(1);
    std::vector<Opening> openings;
    std::map<std::set<Deed>, std::size_t> numbers;
    std::size_t bytes = 0;
    for (std::size_t next = 0; next < walks.size(); ++next) {
        if (bytes > kMostBytes || budget.isSpent()) return std::nullopt;
        explorer->expandNext([&](const Explorer::Step& step) {
            std::vector<Move> moves = walks[next];
            moves.push_back(step.move);
            std::string name = identityOf(step.position, level);
            bytes += name.size() + (moves.size() * sizeof(Move));
            if (step.deeds.empty()) {
                if (step.status != Status::Playing || !seen.insert(std::move(name)).second) return false;
                walks.push_back(std::move(moves));
                return true;
            }
            const auto [number, isNew] =
                numbers.try_emplace({step.deeds.begin(), step.deeds.end()}, openings.size());
            Opening& opening = isNew ? openings.emplace_back(moves) : openings[number->second];
            opening.canWin = opening.canWin || step.status == Status::Won;
            if (step.status == Status::Playing) opening.outcomes.try_emplace(std::move(name), std::move(moves));
            return false;
        });
    }
    return openings;
}

}  // namespace

std::optional<std::vector<OrderedDeed>> orderOf(const Level& level, const Solution& minimal, const Budget& budget) {
    if (minimal.plan.size() > kMostOrderedDeeds) return std::nullopt;
    std::vector<OrderedDeed> order;
    if (minimal.plan.empty()) return order;
    try {
        BudgetTracker tracker(budget);
        const Interruption byBudget([&] { tracker.poll(); });
        const std::vector<ToldDeed> deeds = tellDeeds(level, minimal.moves);
        const std::vector<DeedBits> before = PlanGraph(level, minimal.plan, deeds, tracker).prerequisites();
        for (std::size_t deed = 0; deed < deeds.size(); ++deed) {
            if (before[deed] == ~DeedBits{0}) throw std::logic_error("the search missed a known solution");
            DeedBits direct = before[deed];
            forEachOffset(before[deed], [&](int earlier) { direct &= ~before[earlier]; });
            order.push_back({deeds[deed]});
            forEachOffset(direct, [&](int earlier) { order.back().after.push_back(earlier); });
        }
        return order;
    } catch (const Stopped&) {
        return std::nullopt;
    }
}

Traps trapsOf(const Level& level, const Budget& budget) {
    if (level.game().play().session(level)->status() != Status::Playing) return {.areAll = true};
    const SharedBudget shared(budget);
    std::optional<std::vector<Opening>> openings;
    try {
        openings = openingsOf(level, shared);
    } catch (const Stopped&) {
        return {};
    }
    if (!openings) return {};

    Traps found{.areAll = true};
    for (const Opening& opening : *openings) {
        const auto isLost = [&](const auto& outcome) {
            const Continuation rest =
                shared.isSpent() ? Continuation() : continueFrom(level, outcome.second, shared.next());
            found.areAll = found.areAll && rest.isSettled;
            return rest.isSettled && !rest.moves;
        };
        if (opening.canWin || !std::ranges::all_of(opening.outcomes, isLost)) continue;
        std::vector<std::string> words;
        for (const ToldDeed& told : tellDeeds(level, opening.shortest)) words.push_back(told.text);
        found.traps.push_back({fmt::to_string(fmt::join(words, ". ")), opening.shortest});
    }
    return found;
}

}  // namespace tileproof::solver

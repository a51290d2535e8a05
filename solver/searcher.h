#pragma once

// The questions that every verdict is built from, for a level of any game. Each picks a search to suit the level.

#include "solver/engine/worker_set.h"
#include "solver/search/findings.h"

namespace tileproof::solver {

class Run;
class Shortest;

enum class Algorithm : std::uint8_t { Bfs, AStar };

/// The one that suits the game.
Algorithm algorithmFor(const Level& level);

struct Query {
    Algorithm algorithm = Algorithm::Bfs;
    Restriction restriction;
    bool countSolutions = false;
    /// If a shortest solution is slow to come, this is called, and the searches that it starts take turns with that
    /// one. It may put a solution in the findings. If memory runs out, it is called again and runs alone.
    std::function<void()> meanwhile;
    /// Called if the shortest search ends during that. It says whether that should go on.
    std::function<bool()> onEnd;
};

/// Every search throws Stopped when the budget ends.
class Searcher {
public:
    /// The level must be playable. Searches start after the moves `played`, which must be accepted. All of these
    /// must outlive the searcher.
    Searcher(const Level& level, BudgetTracker& tracker, ThreadPool& pool, std::span<const Move> played = {},
             SpaceKind kind = SpaceKind::OfDeeds);

    [[nodiscard]] bool startsSolved();
    [[nodiscard]] const MemoryUse& memoryUse() const { return workers_.memoryUse(); }

    /// Throws Unprovable if any position's move depends on chance.
    void ruleOutChance();

    /// Unless it throws, the solution is a shortest one, or there is none.
    void findShortest(const Query& query, Findings& findings);

    /// A solution that is quick to find: one with no deeds, or else any. Finding none proves nothing.
    std::optional<std::vector<Move>> findAny();

    /// A deed of the plan that some solution does without. If there is none, every solution does them all.
    /// `known` is a solution that the restriction allows.
    std::optional<Deed> findAvoidable(const Plan& plan, std::span<const Move> known,
                                      const Restriction& restriction);

    /// Some solution that does without a deed of the `known` one, if there is any.
    std::optional<std::vector<Move>> findWithout(Deed deed, std::span<const Move> known);

    // These are for a space of rules.
    [[nodiscard]] RuleLines ruleLines();
    /// The deeds of the `known` solution that every solution does.
    Plan findUnavoidable(std::span<const Move> known);
    /// Those of some deeds that no move from any position does.
    Plan findNeverDone(const Plan& deeds);

private:
    std::optional<std::vector<Move>> findByWalking();
    void takeTurns(Shortest& shortest, const Query& query, const Findings& findings);
    [[nodiscard]] double sideShare(const Findings& findings) const;

    /// False once it has its answer.
    template <class Search>
    bool advance(Search& search) {
        if (beforeRound_) beforeRound_();
        return search.advance();
    }
    /// Until either has the answer, which both would give.
    void race(Run& main, Run& guided, double guidedShare);

    std::size_t bytesOfPath(std::span<const Move> moves);

    WorkerSet workers_;
    bool hasSharpBound_;
    Status status_;
    /// Gives its turns to a shortest search that is under way.
    std::function<void()> beforeRound_;
    bool hasPlanners_ = false;
};

}  // namespace tileproof::solver

#pragma once

// The reference that the solver is tested against. It tries every conceivable move, tells states apart by how
// they look, and prunes nothing: it shares no packing, move list, bound or dead-state test with the solver.
// Its answers follow the definitions, word for word.

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <vector>

#include "core/game/game.h"

namespace tileproof::test {

using Deeds = std::set<Deed>;

struct StateGraph {
    struct Edge {
        std::size_t to;
        std::vector<Deed> deeds;
    };
    struct Node {
        Status status = Status::Playing;
        int depth = 0;
        std::uint64_t shortestPaths = 0;
        std::vector<Edge> edges;
    };

    /// In order of depth.
    std::vector<Node> nodes;

    [[nodiscard]] std::optional<int> shortestLength() const;
    [[nodiscard]] std::uint64_t shortestCount() const;
    [[nodiscard]] bool canWin(const std::function<bool(Deed)>& allowed) const;
    [[nodiscard]] bool isMinimal(const Deeds& plan) const;
    /// The plan, if there is exactly one minimal plan.
    [[nodiscard]] std::optional<Deeds> uniquePlan() const;
};

/// Each conceivable move once, whether or not the rules would accept it.
std::vector<Move> everyMove(const Level& level, const Scene& scene);

/// Nothing if the level has more than `mostStates`.
std::optional<StateGraph> plainBfs(const Level& level, std::size_t mostStates);

}  // namespace tileproof::test

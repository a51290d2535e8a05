#pragma once

#include <vector>

#include "core/games/slinkers/state.h"

namespace tileproof::slinkers {

/// Spots a world that will never rest: the bodies and the queue decide all later ticks, so once they repeat
/// they repeat for ever.
class LoopWatch {
public:
    void forget() { used_ = 0; }

    [[nodiscard]] bool hasSeen(const State& state, const std::vector<BodyId>& queue) const {
        for (std::size_t index = 0; index < used_; ++index) {
            if (moments_[index].queue == queue && moments_[index].bodies == state.bodies) return true;
        }
        return false;
    }

    void remember(const State& state, const std::vector<BodyId>& queue) {
        if (used_ == moments_.size()) moments_.emplace_back();
        moments_[used_].bodies = state.bodies;
        moments_[used_++].queue = queue;
    }

private:
    struct Moment {
        std::vector<Body> bodies;
        std::vector<BodyId> queue;
    };

    // Old moments are overwritten, not freed, so that the solver does not allocate.
    std::vector<Moment> moments_;
    std::size_t used_ = 0;
};

}  // namespace tileproof::slinkers

#include "solver/aids/survey.h"

#include <set>
#include <unordered_set>

#include "core/game/game.h"
#include "core/game/identity.h"

namespace tileproof::solver {
namespace {

class Surveyor {
public:
    explicit Surveyor(const Level& level) : level_(level), reached_(level.size()) {
        const auto session = level.game().play().session(level);
        for (const Figure& figure : session->scene().figures) {
            if (!figure.walker) continue;
            walkers_.insert(figure.id);
            reached_[figure.place.cell] = 1;
        }
        add({session->position(), session->status()}, 0);
    }

    Survey run(std::size_t mostPositions, const std::stop_token& cancel) {
        constexpr std::size_t kMostKeyBytes = 20'000'000;
        const auto explorer = level_.game().play().explorer(level_);
        std::size_t next = 0;
        for (; next < queue_.size() && seen_.size() < mostPositions && keyBytes_ < kMostKeyBytes &&
               !cancel.stop_requested();
             ++next) {
            explorer->expandNext([&](const Explorer::Step& step) {
                noteSteps(step.events);
                const bool isNew = add(step, next);
                if (isNew && step.events.empty()) noteWalkers(step.position);
                return isNew;
            });
        }
        Survey result{reached_.size().cells(), {}, lack_, next == queue_.size()};
        std::erase_if(result.reached, [this](Point cell) { return reached_[cell] == 0; });
        for (std::size_t at = closest_; at != 0; at = queue_[at].parent)
            result.closestAttempt.push_back(queue_[at].move);
        std::ranges::reverse(result.closestAttempt);
        return result;
    }

private:
    struct Arrival {
        std::size_t parent = 0;
        Move move = kNoMove;
    };

    /// Whether the position is new. The solver's packing would not do as a key, since it need not hold a dead one.
    bool add(const Explorer::Step& step, std::size_t parent) {
        const auto [key, isNew] = seen_.insert(identityOf(step.position, level_) + static_cast<char>(step.status));
        keyBytes_ += isNew ? key->size() : 0;
        if (!isNew || step.status != Status::Playing) return isNew;
        if (Shortfall lack = level_.game().play().shortfall(step.position);
            queue_.empty() || lack.distance < lack_.distance) {
            lack_ = std::move(lack);
            closest_ = queue_.size();
        }
        queue_.push_back({parent, step.move});
        return true;
    }

    void noteSteps(std::span<const Event> events) {
        for (const Event& event : events) {
            const bool goes = event.type == Event::Type::Stepped || event.type == Event::Type::Teleported;
            if (goes && walkers_.contains(event.figure)) reached_[event.to.cell] = 1;
        }
    }

    /// For a game whose moves report no events.
    void noteWalkers(const Level& position) {
        if (walkers_.empty()) return;
        for (const Figure& figure : position.game().looks().scene(position).figures) {
            if (figure.walker) reached_[figure.place.cell] = 1;
        }
    }

    const Level& level_;
    Grid<char> reached_;
    std::set<int> walkers_;
    std::unordered_set<std::string> seen_;
    /// The positions in play, in the explorer's order.
    std::vector<Arrival> queue_;
    std::size_t closest_ = 0;
    Shortfall lack_;
    std::size_t keyBytes_ = 0;
};

}  // namespace

Survey survey(const Level& level, std::size_t mostPositions, const std::stop_token& cancel) {
    // Each position in the queue costs memory in step with the map.
    constexpr std::size_t kMostCells = 20'000'000;
    mostPositions = std::min(mostPositions, kMostCells / level.size().area());
    // A designer's own rules are interpreted, which is that much slower.
    constexpr std::size_t kSlowness = 20;
    if (level.game().spec().needsItsFile) mostPositions /= kSlowness;
    return Surveyor(level).run(mostPositions, cancel);
}

}  // namespace tileproof::solver

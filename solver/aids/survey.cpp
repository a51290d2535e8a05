#include "solver/aids/survey.h"

#include <cmath>
#include <set>
#include <unordered_map>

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
        add({session->position(), session->status()});
    }

    Survey run(std::size_t mostPositions, const std::stop_token& cancel) {
        constexpr std::size_t kMostKeyBytes = 20'000'000;
        const auto explorer = level_.game().play().explorer(level_);
        std::size_t next = 0;
        for (; next < parents_.size() && parents_.size() < mostPositions && keyBytes_ < kMostKeyBytes &&
               !cancel.stop_requested();
             ++next) {
            if (statuses_[next] != Status::Playing) continue;
            explorer->expandNext([&](const Explorer::Step& step) {
                noteSteps(step.events);
                const auto [child, isNew] = add(step);
                parents_[child].push_back(next);
                if (isNew && step.events.empty()) noteWalkers(step.position);
                return isNew;
            });
        }
        const bool isComplete = next == parents_.size();
        // What was not looked into gets the benefit of the doubt.
        for (; next < parents_.size(); ++next) hopeful_.push_back(next);
        Survey result{reached_.size().cells(), deadShare(), isComplete};
        std::erase_if(result.reached, [this](Point cell) { return reached_[cell] == 0; });
        return result;
    }

private:
    /// Gives the position's number, and whether it is new. The solver's packing would not do as a key, since it
    /// need not hold a dead position.
    std::pair<std::size_t, bool> add(const Explorer::Step& step) {
        const auto [entry, isNew] =
            ids_.try_emplace(identityOf(step.position, level_) + static_cast<char>(step.status), parents_.size());
        if (isNew) {
            keyBytes_ += entry->first.size();
            parents_.emplace_back();
            statuses_.push_back(step.status);
            if (step.status == Status::Won) hopeful_.push_back(entry->second);
        }
        return {entry->second, isNew};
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

    double deadShare() {
        std::vector<bool> canWin(parents_.size());
        while (!hopeful_.empty()) {
            const std::size_t id = hopeful_.back();
            hopeful_.pop_back();
            if (canWin[id]) continue;
            canWin[id] = true;
            hopeful_.insert(hopeful_.end(), parents_[id].begin(), parents_[id].end());
        }
        return static_cast<double>(std::count(canWin.begin(), canWin.end(), false)) /
               static_cast<double>(canWin.size());
    }

    const Level& level_;
    Grid<char> reached_;
    std::set<int> walkers_;
    std::unordered_map<std::string, std::size_t> ids_;
    std::vector<std::vector<std::size_t>> parents_;
    std::vector<Status> statuses_;
    std::vector<std::size_t> hopeful_;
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

std::optional<double> estimateDifficulty(const Report& report, const Survey& survey) {
    if (!report.solution) return std::nullopt;
    const auto moves = static_cast<double>(report.solution->moves.size());
    const auto deeds = static_cast<double>(report.minimal.value_or(*report.solution).plan.size());
    return std::min(10.0, 1 + (0.3 * std::sqrt(moves)) + (0.8 * std::sqrt(deeds)) + (2.5 * survey.deadShare));
}

}  // namespace tileproof::solver

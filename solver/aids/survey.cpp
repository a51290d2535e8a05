#include "solver/aids/survey.h"

#include <cmath>
#include <deque>
#include <set>
#include <unordered_map>

#include "core/games/game_table.h"

namespace tileproof::solver {
namespace {

/// The rules' own packing will not do, as it need not hold a dead state.
std::string keyOf(const Level& position, Status status, const Level& start) {
    std::string key(1, static_cast<char>(status));
    for (int layer = 0; layer < std::ssize(start.game().spec().layers); ++layer) {
        const std::vector<char>& marks = position.layer(layer).values();
        if (marks != start.layer(layer).values())
            (key += static_cast<char>(layer)).append(marks.begin(), marks.end());
    }
    for (const Actor& actor : position.actors())
        key += {static_cast<char>(actor.type), static_cast<char>(actor.cell.x), static_cast<char>(actor.cell.y)};
    // Play changes only the tools and some numbers of up to five digits. Free text can be long, so it is left out.
    for (const Property& property : position.properties()) {
        if (property.key == "tools" || property.value.size() <= 5) key += property.key + property.value;
    }
    return key;
}

template <Rules R>
class Surveyor {
public:
    explicit Surveyor(const Level& level) : level_(level), rules_(level), reached_(level.size()) {
        SilentSink sink;
        const State start = rules_.start(sink);
        for (const Figure& figure : rules_.scene(start).figures) {
            if (!figure.walker) continue;
            walkers_.insert(figure.id);
            reached_[figure.place.cell] = 1;
        }
        idOf(start);
    }

    Survey run(std::size_t mostPositions, const std::stop_token& cancel) {
        std::size_t next = 0;
        constexpr std::size_t kMostKeyBytes = 20'000'000;
        for (; !waiting_.empty() && parents_.size() < mostPositions && keyBytes_ < kMostKeyBytes &&
               !cancel.stop_requested();
             ++next) {
            if (waiting_.front().status == Status::Playing) expand(waiting_.front(), next);
            waiting_.pop_front();
        }
        // What was not looked into gets the benefit of the doubt.
        for (; next < parents_.size(); ++next) hopeful_.push_back(next);
        Survey result{reached_.size().cells(), deadShare(), waiting_.empty()};
        std::erase_if(result.reached, [this](Point cell) { return reached_[cell] == 0; });
        return result;
    }

private:
    using State = R::State;

    std::size_t idOf(const State& state) {
        const auto [entry, isNew] =
            ids_.emplace(keyOf(rules_.position(state), state.status, level_), parents_.size());
        if (isNew) {
            keyBytes_ += entry->first.size();
            parents_.emplace_back();
            waiting_.push_back(state);
            if (state.status == Status::Won) hopeful_.push_back(entry->second);
        }
        return entry->second;
    }

    void expand(const State& state, std::size_t id) {
        std::vector<Move> moves;
        rules_.listMoves(state, moves);
        for (const Move move : moves) {
            State next = state;
            RecordingSink<State> sink;
            if (!rules_.apply(next, move, sink)) continue;
            for (const auto& frame : sink.frames) noteSteps(frame.first);
            const std::size_t child = idOf(next);
            parents_[child].push_back(id);
        }
    }

    void noteSteps(const std::vector<Event>& events) {
        for (const Event& event : events) {
            const bool goes = event.type == Event::Type::Stepped || event.type == Event::Type::Teleported;
            if (goes && walkers_.contains(event.figure)) reached_[event.to.cell] = 1;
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
    R rules_;
    Grid<char> reached_;
    std::set<int> walkers_;
    std::unordered_map<std::string, std::size_t> ids_;
    std::vector<std::vector<std::size_t>> parents_;
    std::deque<State> waiting_;
    std::vector<std::size_t> hopeful_;
    std::size_t keyBytes_ = 0;
};

}  // namespace

Survey survey(const Level& level, std::size_t mostPositions, const std::stop_token& cancel) {
    // Each position in the queue costs memory in step with the map.
    constexpr std::size_t kMostCells = 20'000'000;
    mostPositions = std::min(mostPositions, kMostCells / level.size().area());
    return withRulesOf(level.game(), [&]<class R>(std::type_identity<R>) {
        return Surveyor<R>(level).run(mostPositions, cancel);
    });
}

std::optional<double> estimateDifficulty(const Report& report, const Survey& survey) {
    if (!report.solution) return std::nullopt;
    const auto moves = static_cast<double>(report.solution->moves.size());
    const auto deeds = static_cast<double>(report.minimal.value_or(*report.solution).plan.size());
    return std::min(10.0, 1 + (0.3 * std::sqrt(moves)) + (0.8 * std::sqrt(deeds)) + (2.5 * survey.deadShare));
}

}  // namespace tileproof::solver

#include "core/game/trail.h"

#include <algorithm>
#include <set>

namespace tileproof {
namespace {

void addLegs(const Turn& turn, int number, const std::set<int>& walkers, Trail& trail) {
    for (const Frame& frame : turn.frames) {
        for (const Event& event : frame.events) {
            using enum Event::Type;
            if (!walkers.contains(event.figure)) continue;
            if (event.type == Stepped || event.type == Teleported)
                trail.legs.push_back({event.from, event.to, number});
            if (event.type == Struck || event.type == Shot) trail.attacks.push_back({event.from, event.to, number});
        }
    }
}

}  // namespace

Trail trailOf(const Level& level, std::span<const Move> moves) {
    const auto session = level.game().play().shownSession(level, {});
    Trail trail{.scenes = {session->scene()}};
    std::set<int> walkers;
    for (const Figure& figure : trail.scenes.front().figures) {
        if (figure.walker) walkers.insert(figure.id);
    }
    std::set<Deed> done;
    for (const Move move : moves) {
        const Turn turn = session->play(move);
        if (!turn.accepted) break;
        const int number = static_cast<int>(trail.scenes.size());
        addLegs(turn, number, walkers, trail);
        Point focus = trail.focuses.empty() ? Point() : trail.focuses.back();
        if (!turn.frames.empty() && !turn.frames.front().events.empty()) {
            const Event& first = turn.frames.front().events.front();
            focus = (walkers.contains(first.figure) ? first.to : first.from).cell;
        }
        trail.focuses.push_back(focus);
        const std::size_t before = done.size();
        done.insert(turn.deeds.begin(), turn.deeds.end());
        if (done.size() > before) trail.deeds.push_back({focus, number});
        trail.scenes.push_back(session->scene());
    }
    return trail;
}

}  // namespace tileproof

#include "core/game/narration.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <set>

#include "core/game/properties.h"
#include "core/text/wording.h"

namespace tileproof {
namespace {

/// Calls `visit` with the scene before each move, the move, its number and its deeds.
template <class Visit>
void replayEach(const Level& level, std::span<const Move> moves, Visit visit) {
    const auto session = level.game().play().session(level);
    const bool needsScenes = level.game().spec().steering != Steering::Walking;
    for (int number = 1; const Move move : moves) {
        const Scene before = needsScenes ? session->scene() : Scene();
        const Turn turn = session->play(move);
        if (!turn.accepted) return;
        visit(before, move, number++, turn.deeds);
    }
}

}  // namespace

std::string withCellsInWords(std::string text) {
    for (std::size_t at = text.find('@'); at != std::string::npos; at = text.find('@', at + 1)) {
        // An object's name may itself be this sign.
        if (at + 1 == text.size() || text[at + 1] < '0' || text[at + 1] > '9') continue;
        const std::size_t start = text.rfind(' ', at) + 1;
        std::string name = text.substr(start, at - start);
        std::ranges::replace(name, '-', ' ');
        text.replace(start, at + 1 - start, fmt::format("the {} at ", name));
    }
    return text;
}

std::string GameText::tellMove(const Scene& /*before*/, Move move) const {
    return move < kDirections.size() ? fmt::format("Walk {}", nameOf(kDirections[move])) : "Make a move";
}

std::string GameText::tellDeed(const Level& level, const Scene& /*before*/, Move /*move*/, Deed deed) const {
    return capitalised(withCellsInWords(describeDeed(level, deed)));
}

std::vector<ToldTurn> tellTurns(const Level& level, std::span<const Move> moves) {
    // In any other grain a push would go untold, or each step would have its cell.
    Level plain = level;
    plain.removeProperty(key::kUniqueBy);
    const GameText& text = level.game().text();
    std::vector<ToldTurn> turns;
    std::string repeated;
    int times = 0;
    replayEach(plain, moves, [&](const Scene& before, Move move, int number, const std::vector<Deed>& deeds) {
        std::vector<std::string> parts;
        for (const Deed deed : deeds) {
            std::string part = text.tellDeed(plain, before, move, deed);
            if (std::ranges::count(parts, part) == 0) parts.push_back(std::move(part));
        }
        const std::string walk = deeds.empty() ? text.tellMove(before, move) : "";
        times = std::exchange(repeated, walk) == walk ? times + 1 : 1;
        if (!deeds.empty()) {
            turns.push_back({fmt::to_string(fmt::join(parts, ". ")), number, true});
        } else if (times == 1) {
            turns.push_back({walk, number});
        } else {
            turns.back() = {fmt::format("{} {}", walk, times == 2 ? "twice" : counted(times, "time")), number};
        }
    });
    return turns;
}

std::vector<ToldDeed> tellDeeds(const Level& level, std::span<const Move> moves) {
    std::vector<ToldDeed> told;
    std::set<Deed> done;
    replayEach(level, moves, [&](const Scene& before, Move move, int number, const std::vector<Deed>& deeds) {
        for (const Deed deed : deeds) {
            if (done.insert(deed).second)
                told.push_back({deed, level.game().text().tellDeed(level, before, move, deed), number});
        }
    });
    return told;
}

}  // namespace tileproof

// What keeps a Slinkers level from being played, and what its player is offered.

#include <fmt/format.h>

#include "core/game/properties.h"
#include "core/games/slinkers/parts.h"
#include "core/games/slinkers/space.h"

namespace tileproof::slinkers {

std::vector<Problem> SlinkersPlay::problems(const Level& level) const {
    std::vector<Problem> found;
    const int flags = level.countOf(typeOf({Kind::Flag}));
    if (level.countOf(typeOf({Kind::Slinker})) == 0) found.emplace_back("it has no Slinker");
    if (flags == 0) found.emplace_back("it has no flag");
    if (flags > 1)
        found.emplace_back(fmt::format("it has {} flags, and needs exactly one", flags),
                           level.lastCellOf(typeOf({Kind::Flag})));
    if (!SlinkersRules::settlesAtStart(level)) found.emplace_back("it never comes to rest as it starts");
    return found;
}

std::vector<Problem> SlinkersPlay::oddities(const Level& level) const {
    std::vector<Problem> found;
    const Board board(level);
    for (const CellId cell : board.tiles()) {
        if (board[cell].nextTeleport == cell)
            found.emplace_back("this teleport has no partner", board.pointOf(cell));
    }
    if (!problems(level).empty()) return found;
    if (const auto played = session(level); played->status() == Status::Lost) {
        const std::vector<Event>& last = played->opening().frames.back().events;
        found.emplace_back("it is lost as it starts: " + played->opening().reason, last.back().from.cell);
    }
    return found;
}

std::unique_ptr<Space> SlinkersPlay::space(const Level& level, std::span<const Move> played) const {
    return makeSpace(level, played);
}

std::vector<Offer> SlinkersPlay::offers(const Level& level) const {
    std::vector<Offer> found;
    for (const Point cell : level.size().cells()) {
        const auto stack = level.stackAt(cell);
        std::array<bool, kKindCount> named{};
        for (int depth = static_cast<int>(stack.size()) - 1; depth >= 0; --depth) {
            const Kind kind = speciesOf(stack[depth].type).kind;
            if (!isPiece(kind) || std::exchange(named[indexOf(kind)], true)) continue;
            found.push_back({fmt::format("{}@{}", nameOf(kind), toText(cell)), level, cell});
            found.back().without.removeActor(cell, depth);
        }
    }
    const std::vector<int> inventory = inventoryOf(level);
    for (int code = 0; code < tool::kCount; ++code) {
        if (inventory[code] == 0) continue;
        std::vector<int> fewer = inventory;
        --fewer[code];
        found.push_back({level.game().spec().tools[code].name, level});
        setInventory(found.back().without, fewer);
    }
    return found;
}

Move SlinkersControls::walkMove(int walker, Direction direction) const {
    return walk(walker + 1, direction);
}

Move SlinkersControls::toolMove(int code, Point cell) const {
    return use(code, cell);
}

Shortfall SlinkersPlay::shortfall(const Level& position) const {
    Shortfall lack{std::numeric_limits<int>::max()};
    const auto flag = std::ranges::find(position.actors(), typeOf({Kind::Flag}), &Actor::type);
    if (flag == position.actors().end()) return lack;
    for (const Actor& actor : position.actors()) {
        if (actor.type == typeOf({Kind::Slinker}))
            lack.distance = std::min(lack.distance, stepsBetween(actor.cell, flag->cell));
    }
    lack.cells = {flag->cell};
    lack.text = fmt::format("no Slinker gets to the flag at {}", toText(flag->cell));
    return lack;
}

}  // namespace tileproof::slinkers

#include "core/games/skirmish/moves.h"

#include "core/games/skirmish/catalogue.h"
#include "core/text/orders.h"

namespace tileproof::skirmish {
namespace {

constexpr std::array<VerbSpelling, 5> kSpellings{{{"wait", 0, "wait"},
                                                  {"move", 2, "move@0,3:2,3"},
                                                  {"attack", 2, "attack@2,3:3,3"},
                                                  {"heal", 2, "heal@2,3:2,4"},
                                                  {"defend", 1, "defend@2,3"}}};

}  // namespace

std::vector<WrittenMove> readMoveText(Snippet text) {
    std::vector<WrittenMove> moves = readOrders(text, kSpellings, kMaxSide);
    for (WrittenMove& written : moves) {
        const auto [verb, from, to] = cellOrderOf(written.move);
        written.move = moveOf({static_cast<Verb>(verb), from, to});
    }
    return moves;
}

std::string writeMove(Move move) {
    const auto [verb, from, to] = orderOf(move);
    return writeOrder({static_cast<int>(verb), from, to}, kSpellings);
}

}  // namespace tileproof::skirmish

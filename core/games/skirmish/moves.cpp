#include "core/games/skirmish/moves.h"

#include "core/games/skirmish/catalogue.h"

namespace tileproof::skirmish {
namespace {

constexpr std::array<VerbSpelling, 5> kSpellings{{{"wait", 0, "wait"},
                                                  {"move", 2, "move@0,3:2,3"},
                                                  {"attack", 2, "attack@2,3:3,3"},
                                                  {"heal", 2, "heal@2,3:2,4"},
                                                  {"defend", 1, "defend@2,3"}}};

}  // namespace

std::vector<WrittenMove> readMoveText(Snippet text) {
    return readOrders(text, kSpellings, kMaxSide);
}

std::string writeMove(Move move) {
    return writeOrder(cellOrderOf(move), kSpellings);
}

}  // namespace tileproof::skirmish

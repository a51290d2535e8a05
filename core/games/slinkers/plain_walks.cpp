#include "core/games/slinkers/plain_walks.h"

namespace tileproof::slinkers {

PlainWalks::PlainWalks(const Board& board, const Pages& pages)
    : addresses_(board.size().area(), kNoAddress),
      allTiles_(static_cast<std::size_t>(pages.count()) * kPageCells),
      pages_(pages.count()) {
    for (const CellId cell : board.tiles()) addresses_[cell] = pages.addressOf(board.pointOf(cell));
    for (const CellId cell : board.tiles()) {
        const CellAddress address = addresses_[cell];
        const CellMask here = maskOf(offsetOf(address));
        Page& page = pages_[pageOf(address)];
        if (board[cell].surface == Surface::Slippery) page.ice |= here;
        if (board[cell].surface == Surface::Moving) page.belts |= here;
        if (board[cell].surface == Surface::Teleport) page.teleports |= here;

        Tile& tile = allTiles_[address] = {here, 0, cell};
        for (const Direction way : kDirections) {
            const CellId other = board[cell].beside[indexOf(way)];
            if (other == kNowhere) {
                tile.beside[indexOf(way)] = kRefused;
            } else if (pageOf(addresses_[other]) != pageOf(address)) {
                tile.beside[indexOf(way)] = kUndecided;
                page.border |= here;
            } else {
                const int offset = offsetOf(addresses_[other]);
                const int rise = board[other].shape.edge(opposite(way)) - board[cell].shape.edge(way);
                tile.beside[indexOf(way)] = static_cast<std::int16_t>(offset);
                tile.rise[indexOf(way)] = static_cast<std::int16_t>(rise);
                tile.around |= maskOf(offset);
                if (rise <= 0) tile.bareWalks |= maskOf(offset);
            }
        }
    }
}

void PlainWalks::survey(const State& state, int page) {
    tiles_ = &allTiles_[static_cast<std::size_t>(page) * kPageCells];
    page_ = &pages_[page];
    heights_.fill(0);
    pushable_ = 0;
    cannotLeave_ = page_->belts;
    cannotEnter_ = page_->belts | page_->teleports;
    notBare_ = cannotEnter_ | page_->ice | page_->border;
    const auto bodyCount = static_cast<BodyId>(state.bodies.size());
    for (BodyId id = 0; id < bodyCount; ++id) {
        const Body& body = state.bodies[id];
        if (!body.inPlay() || pageOf(addresses_[body.cell]) != page || !state.isTop(id)) continue;
        const int offset = offsetOf(addresses_[body.cell]);
        heights_[offset] = static_cast<std::int16_t>(body.depth + (isCover(body.kind()) ? 0 : 1));
        notBare_ |= maskOf(offset);
        if (isCover(body.kind())) cannotEnter_ |= maskOf(offset);
        if (canBePushed(body.kind())) pushable_ |= maskOf(offset);
    }
}

}  // namespace tileproof::slinkers

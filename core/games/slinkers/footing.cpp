#include "core/games/slinkers/footing.h"

namespace tileproof::slinkers {

Footing::Footing(const Board& board, const Pages& pages)
    : seats_(board.size().area(), kNoSeat),
      allTiles_(static_cast<std::size_t>(pages.count()) * kSpots),
      pages_(pages.count()) {
    for (const CellId cell : board.tiles()) seats_[cell] = pages.seatOf(board.pointOf(cell));
    for (const CellId cell : board.tiles()) {
        const Seat seat = seats_[cell];
        const Spots here = onlySpot(spotOf(seat));
        Page& page = pages_[pageOf(seat)];
        if (board[cell].surface == Surface::Slippery) page.ice |= here;
        if (board[cell].surface == Surface::Moving) page.belts |= here;
        if (board[cell].surface == Surface::Teleport) page.teleports |= here;

        Tile& tile = allTiles_[seat] = {here, 0, cell};
        for (const Direction way : kDirections) {
            const CellId other = board[cell].beside[indexOf(way)];
            if (other == kNowhere) {
                tile.beside[indexOf(way)] = kRefused;
            } else if (pageOf(seats_[other]) != pageOf(seat)) {
                tile.beside[indexOf(way)] = kUndecided;
                page.rim |= here;
            } else {
                const int spot = spotOf(seats_[other]);
                const int rise = board[other].shape.edge(opposite(way)) - board[cell].shape.edge(way);
                tile.beside[indexOf(way)] = static_cast<std::int16_t>(spot);
                tile.rise[indexOf(way)] = static_cast<std::int16_t>(rise);
                tile.around |= onlySpot(spot);
                if (rise <= 0) tile.bareWalks |= onlySpot(spot);
            }
        }
    }
}

void Footing::survey(const State& state, int page) {
    tiles_ = &allTiles_[static_cast<std::size_t>(page) * kSpots];
    page_ = &pages_[page];
    heights_.fill(0);
    pushable_ = 0;
    tense_ = page_->belts;
    barred_ = page_->belts | page_->teleports;
    uneasy_ = barred_ | page_->ice | page_->rim;
    const auto bodyCount = static_cast<BodyId>(state.bodies.size());
    for (BodyId id = 0; id < bodyCount; ++id) {
        const Body& body = state.bodies[id];
        if (!body.inPlay() || pageOf(seats_[body.cell]) != page || !state.isTop(id)) continue;
        const int spot = spotOf(seats_[body.cell]);
        heights_[spot] = static_cast<std::int16_t>(body.depth + (isCover(body.kind()) ? 0 : 1));
        uneasy_ |= onlySpot(spot);
        if (isCover(body.kind())) barred_ |= onlySpot(spot);
        if (canBePushed(body.kind())) pushable_ |= onlySpot(spot);
    }
}

}  // namespace tileproof::slinkers

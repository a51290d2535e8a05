#pragma once

#include "core/games/slinkers/state.h"
#include "core/rules/pages.h"

namespace tileproof::slinkers {

/// The first Slinker's plain walks on one page, worked out from heights alone. A walk is plain if it pushes and
/// collects nothing, keeps off belts and teleports, and neither leaves nor enters a watched cell: one that a beam
/// crosses or a resting actor presses on. Then nothing else can move, and the rules need not be asked.
class PlainWalks {
public:
    struct Steps {
        CellMask walks = 0;
        /// A bit for each direction that only the rules can decide.
        unsigned undecided = 0;
    };

    PlainWalks(const Board& board, const Pages& pages);

    [[nodiscard]] CellAddress addressOf(CellId cell) const { return addresses_[cell]; }
    [[nodiscard]] CellId cellAt(int offset) const { return tiles_[offset].cell; }
    [[nodiscard]] CellMask belts() const { return page_->belts; }

    /// Of the walks from a cell, those that depend on no third cell.
    [[nodiscard]] CellMask singleSteps(int offset, CellMask walks) const {
        return walks & tiles_[offset].around & ~page_->ice;
    }

    /// `state` has the walker lifted off.
    void survey(const State& state, int page);
    void markWatched(CellMask mask) {
        cannotLeave_ |= mask;
        cannotEnter_ |= mask;
        notBare_ |= mask;
    }

    [[nodiscard]] Steps stepsFrom(int offset) const {
        const Tile& tile = tiles_[offset];
        if ((tile.around & notBare_) == 0) return {tile.bareWalks};
        Steps steps;
        for (unsigned way = 0; way < 4; ++way) {
            const int end = walkFrom(offset, way);
            if (end == kUndecided) steps.undecided |= 1U << way;
            if (end >= 0) steps.walks |= maskOf(end);
        }
        return steps;
    }

private:
    static constexpr int kRefused = -1;
    static constexpr int kUndecided = -2;
    static constexpr int kWall = 99;

    struct Tile {
        /// Itself and those beside it.
        CellMask around = 0;
        /// Where walks lead if all of `around` is bare ground.
        CellMask bareWalks = 0;
        CellId cell = kNowhere;
        /// An offset, kRefused where there is no tile, or kUndecided on another page.
        std::array<std::int16_t, 4> beside{};
        /// In halves, between the bare tiles.
        std::array<std::int16_t, 4> rise{};
    };

    struct Page {
        CellMask ice = 0;
        CellMask belts = 0;
        CellMask teleports = 0;
        /// Beside another page.
        CellMask border = 0;
    };

    /// The offset where the walk ends, kRefused or kUndecided.
    [[nodiscard]] int walkFrom(int from, unsigned way) const {
        for (int at = from;;) {
            const int next = tiles_[at].beside[way];
            if (next == kUndecided) return kUndecided;
            const int rise = next < 0 ? kWall : tiles_[at].rise[way] + (2 * (heights_[next] - heights_[at]));
            if (rise > 0) {
                if (at != from) return at;
                return rise <= 2 && (pushable_ & maskOf(next)) != 0 ? kUndecided : kRefused;
            }
            if ((cannotEnter_ & maskOf(next)) != 0 || (cannotLeave_ & maskOf(at)) != 0) return kUndecided;
            if ((page_->ice & maskOf(next)) == 0 || heights_[next] > 0) return next;
            at = next;
        }
    }

    std::vector<CellAddress> addresses_;
    std::vector<Tile> allTiles_;
    std::vector<Page> pages_;

    const Tile* tiles_ = nullptr;
    const Page* page_ = nullptr;
    std::array<std::int16_t, kPageCells> heights_{};
    CellMask pushable_ = 0;
    /// Cells that a plain walk may not leave, and those that it may not enter: there only the rules can decide.
    CellMask cannotLeave_ = 0;
    CellMask cannotEnter_ = 0;
    /// Cells that are more than empty, plain ground, so that `bareWalks` does not hold beside them.
    CellMask notBare_ = 0;
};

}  // namespace tileproof::slinkers

#pragma once

// Where a cell's record has each object and movement: see runtime/puzzlescript/puzzlescript.inc.

#include <map>

#include "c64/platform.h"
#include "core/game/level.h"
#include "core/games/puzzlescript/compile/compiler.h"

namespace tileproof::c64 {

namespace ps = puzzlescript;

/// By plane, some of its bits.
using PlaneBits = std::map<int, std::uint8_t>;

/// It leaves out what these levels can never have, and so the rules that need it.
class CellLayout {
public:
    static constexpr int kFirstObject = 2;
    static constexpr int kMostPlanes = 64;
    static constexpr std::uint8_t kAlways = 1;
    static constexpr std::uint8_t kMoving = 2;

    CellLayout(const ps::Program& program, std::span<const Level> levels);

    [[nodiscard]] bool canMatch(const ps::Rule& rule) const;
    /// Of the rules that can match.
    [[nodiscard]] ps::Commands commands() const { return commands_; }
    [[nodiscard]] bool takesChance() const { return takesChance_; }

    [[nodiscard]] bool exists(ps::ObjectId object) const { return places_.contains(object); }
    [[nodiscard]] PlaneBits bitsOf(std::span<const ps::ObjectId> objects) const;
    [[nodiscard]] PlaneBits bitsOf(ps::SetId objects) const { return bitsOf(program_.sets.members(objects)); }
    /// The planes of objects, in order.
    [[nodiscard]] Bytes bytesOf(std::span<const ps::ObjectId> objects) const;
    /// About how many cells of a level have any of some bits.
    [[nodiscard]] double commonness(int plane, std::uint8_t mask) const;

    [[nodiscard]] int objectPlanes() const { return flagsPlane_ - kFirstObject; }
    [[nodiscard]] int flagsPlane() const { return flagsPlane_; }
    /// By layer, for those that have one.
    [[nodiscard]] const std::map<ps::LayerId, int>& movementPlanes() const { return movementPlanes_; }
    [[nodiscard]] const std::map<ps::LayerId, int>& holderPlanes() const { return holderPlanes_; }
    [[nodiscard]] int firstHolderPlane() const {
        return flagsPlane_ + 1 + static_cast<int>(movementPlanes_.size());
    }
    [[nodiscard]] int checkpointPlane() const {
        return firstHolderPlane() + static_cast<int>(holderPlanes_.size());
    }
    [[nodiscard]] int markPlane() const { return checkpointPlane() + objectPlanes(); }
    [[nodiscard]] int cellSize() const;

private:
    struct Place {
        int plane = 0;
        std::uint8_t mask = 0;
    };

    /// Gives whether it is the first to make something.
    bool addEffects(const ps::Rule& rule);
    void assignPlanes();

    const ps::Program& program_;
    std::map<ps::ObjectId, Place> places_;
    /// By object, in the mean level.
    std::vector<double> counts_;
    double cells_ = 0;
    std::map<ps::LayerId, int> movementPlanes_;
    std::map<ps::LayerId, int> holderPlanes_;
    int flagsPlane_ = 0;
    ps::Commands commands_ = 0;
    bool takesChance_ = false;
};

}  // namespace tileproof::c64

#pragma once

#include <array>
#include <optional>
#include <span>

#include "core/games/skirmish/field.h"
#include "core/rules/rules.h"

namespace tileproof::skirmish {

struct Unit {
    CellId cell = 0;
    /// 0 for a unit that is gone, or a slot that was never filled.
    std::uint8_t health = 0;
    bool hasBow = false;

    [[nodiscard]] bool isAlive() const { return health > 0; }
};

/// Units keep their slots, which give them their numbers.
using Band = std::array<Unit, kMaxUnits>;

inline Cells cellsOf(const Band& band) {
    Cells cells = 0;
    for (const Unit& unit : band) cells |= unit.isAlive() ? only(unit.cell) : 0;
    return cells;
}

inline int healthOf(const Band& band) {
    int health = 0;
    for (const Unit& unit : band) health += unit.health;
    return health;
}

inline std::optional<int> slotAt(const Band& band, CellId cell) {
    for (int slot = 0; slot < kMaxUnits; ++slot) {
        if (band[slot].isAlive() && band[slot].cell == cell) return slot;
    }
    return std::nullopt;
}

struct State {
    Band players;
    Band enemies;
    /// Counts the waves that have units, from 0.
    std::uint8_t wave = 0;
    std::uint8_t heals = 0;
    /// Stays 0 with no limit.
    std::uint16_t turnsLeft = 0;
    Status status = Status::Playing;

    [[nodiscard]] Cells taken() const { return cellsOf(players) | cellsOf(enemies); }
};

}  // namespace tileproof::skirmish

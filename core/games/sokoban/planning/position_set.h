#pragma once

#include <memory_resource>

#include "core/games/sokoban/floor.h"

namespace tileproof::sokoban {

/// A word for each page.
using Boxes = std::vector<Word>;

/// Numbers positions from 0, in the order in which they are added.
class PositionSet {
public:
    PositionSet(const Floor& floor, std::pmr::memory_resource& memory)
        : pages_(floor.pages().count()), words_(&memory), slots_(kFirstSlots, 0, &memory) {}

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(words_.size() / (pages_ + 1)); }
    /// The next `insert` spoils it.
    [[nodiscard]] std::span<const Word> boxesOf(std::uint32_t number) const {
        return {&words_[number * (pages_ + 1)], pages_};
    }
    [[nodiscard]] CellAddress playerOf(std::uint32_t number) const {
        return static_cast<CellAddress>(words_[(number * (pages_ + 1)) + pages_]);
    }

    /// Its number, and whether it is new.
    std::pair<std::uint32_t, bool> insert(std::span<const Word> boxes, CellAddress player) {
        if (2 * std::size_t{size()} >= slots_.size()) {
            slots_.assign(4 * slots_.size(), 0);
            for (std::uint32_t number = 0; number < size(); ++number)
                slotOf(boxesOf(number), playerOf(number)) = number + 1;
        }
        std::uint32_t& slot = slotOf(boxes, player);
        if (slot != 0) return {slot - 1, false};
        words_.insert(words_.end(), boxes.begin(), boxes.end());
        words_.push_back(player);
        slot = size();
        return {slot - 1, true};
    }

    void clear() {
        words_.clear();
        slots_.assign(kFirstSlots, 0);
    }

private:
    static constexpr std::size_t kFirstSlots = 64;

    std::uint32_t& slotOf(std::span<const Word> boxes, CellAddress player) {
        Word hash = player;
        for (const Word word : boxes) {
            hash = (hash ^ word) * 0x9E3779B97F4A7C15;
            hash ^= hash >> 32U;
        }
        for (hash = hash * 0xBF58476D1CE4E5B9 >> 32U;; ++hash) {
            std::uint32_t& slot = slots_[hash & (slots_.size() - 1)];
            if (slot == 0 || (playerOf(slot - 1) == player && std::ranges::equal(boxesOf(slot - 1), boxes)))
                return slot;
        }
    }

    std::size_t pages_;
    /// For each position its boxes, and then its player.
    std::pmr::vector<Word> words_;
    /// A position's number + 1, or 0.
    std::pmr::vector<std::uint32_t> slots_;
};

}  // namespace tileproof::sokoban

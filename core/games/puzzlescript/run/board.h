#pragma once

#include "core/games/puzzlescript/compile/object_sets.h"

namespace tileproof::puzzlescript {

/// The objects in each cell. Cells are numbered down each column in turn, which is the order that play takes them
/// in.
class Board {
public:
    Board(Size size, std::size_t objects)
        : size_(size), stride_(wordsFor(objects)), words_(size.area() * stride_) {}
    /// With a map's actors as its objects.
    Board(const TileMap& map, std::size_t objects) : Board(map.size(), objects) {
        for (const Actor& actor : map.actors()) add(cellAt(actor.cell), actor.type);
    }

    bool operator==(const Board&) const = default;
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int cells() const { return size_.area(); }
    [[nodiscard]] int cellAt(Point point) const { return (point.x * size_.height) + point.y; }
    [[nodiscard]] Point pointAt(int cell) const { return {cell / size_.height, cell % size_.height}; }
    [[nodiscard]] std::size_t bytes() const { return words_.size() * sizeof(Word); }

    [[nodiscard]] std::span<const Word> objectsAt(int cell) const { return {&words_[cell * stride_], stride_}; }
    [[nodiscard]] std::span<Word> objectsAt(int cell) { return {&words_[cell * stride_], stride_}; }
    [[nodiscard]] bool has(int cell, ObjectId object) const {
        return (objectsAt(cell)[object / kWordBits] & bitIn(object)) != 0;
    }
    void add(int cell, ObjectId object) { objectsAt(cell)[object / kWordBits] |= bitIn(object); }

    [[nodiscard]] bool hasAny(int cell, const ObjectBits& objects) const {
        for (std::size_t index = 0; index < stride_; ++index) {
            if ((objectsAt(cell)[index] & objects.words()[index]) != 0) return true;
        }
        return false;
    }

    [[nodiscard]] bool hasAll(int cell, const ObjectBits& objects) const {
        for (std::size_t index = 0; index < stride_; ++index) {
            if ((~objectsAt(cell)[index] & objects.words()[index]) != 0) return false;
        }
        return true;
    }

    template <class Visit>
    void forEachObjectAt(int cell, Visit visit) const {
        forEachBit(objectsAt(cell), [&](std::size_t object) { visit(static_cast<ObjectId>(object)); });
    }

private:
    Size size_;
    std::size_t stride_;
    std::vector<Word> words_;
};

}  // namespace tileproof::puzzlescript

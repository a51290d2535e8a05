#pragma once

#include <map>
#include <span>
#include <vector>

#include "core/games/puzzlescript/compile/bits.h"
#include "core/grid/tile_map.h"

namespace tileproof::puzzlescript {

/// Objects are numbered as OBJECTS has them.
using ObjectId = ActorType;
using SetId = std::uint32_t;
inline constexpr SetId kEmptySet = 0;

/// A bit for each of a game's objects.
class ObjectBits {
public:
    explicit ObjectBits(std::size_t objects = 0) : words_(wordsFor(objects)) {}

    auto operator<=>(const ObjectBits&) const = default;
    [[nodiscard]] std::span<const Word> words() const { return words_; }
    [[nodiscard]] bool has(ObjectId object) const { return (words_[object / kWordBits] & bitIn(object)) != 0; }
    [[nodiscard]] bool meets(const ObjectBits& other) const;
    [[nodiscard]] bool covers(const ObjectBits& other) const;
    [[nodiscard]] bool isEmpty() const { return !meets(*this); }
    /// In order.
    [[nodiscard]] std::vector<ObjectId> members() const;

    void add(ObjectId object) { words_[object / kWordBits] |= bitIn(object); }
    void add(const ObjectBits& other) { add(other.words_); }
    void add(std::span<const Word> words);
    void keepOnly(const ObjectBits& other);
    void remove(const ObjectBits& other);

private:
    std::vector<Word> words_;
};

/// Each set of objects is kept once, as expanded rules repeat a few sets very often.
class ObjectSets {
public:
    explicit ObjectSets(std::size_t objects = 0) : objects_(objects) { idOf(none()); }

    [[nodiscard]] ObjectBits none() const { return ObjectBits(objects_); }
    SetId idOf(const ObjectBits& bits);
    SetId idOf(std::span<const ObjectId> members);

    [[nodiscard]] const ObjectBits& bits(SetId set) const { return bits_[set]; }
    [[nodiscard]] const std::vector<ObjectId>& members(SetId set) const { return members_[set]; }
    /// The members of all the sets, added up.
    [[nodiscard]] std::size_t totalMembers() const { return totalMembers_; }

private:
    std::size_t objects_;
    std::vector<ObjectBits> bits_;
    std::vector<std::vector<ObjectId>> members_;
    std::map<ObjectBits, SetId> ids_;
    std::size_t totalMembers_ = 0;
};

}  // namespace tileproof::puzzlescript

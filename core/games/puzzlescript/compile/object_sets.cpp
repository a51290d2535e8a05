#include "core/games/puzzlescript/compile/object_sets.h"

namespace tileproof::puzzlescript {

bool ObjectBits::meets(const ObjectBits& other) const {
    for (std::size_t index = 0; index < words_.size(); ++index) {
        if ((words_[index] & other.words_[index]) != 0) return true;
    }
    return false;
}

bool ObjectBits::covers(const ObjectBits& other) const {
    for (std::size_t index = 0; index < words_.size(); ++index) {
        if ((other.words_[index] & ~words_[index]) != 0) return false;
    }
    return true;
}

std::vector<ObjectId> ObjectBits::members() const {
    std::vector<ObjectId> members;
    forEachBit(words_, [&](std::size_t object) { members.push_back(static_cast<ObjectId>(object)); });
    return members;
}

void ObjectBits::add(std::span<const Word> words) {
    for (std::size_t index = 0; index < words_.size(); ++index) words_[index] |= words[index];
}

void ObjectBits::keepOnly(const ObjectBits& other) {
    for (std::size_t index = 0; index < words_.size(); ++index) words_[index] &= other.words_[index];
}

void ObjectBits::remove(const ObjectBits& other) {
    for (std::size_t index = 0; index < words_.size(); ++index) words_[index] &= ~other.words_[index];
}

SetId ObjectSets::idOf(const ObjectBits& bits) {
    const auto [found, isNew] = ids_.try_emplace(bits, static_cast<SetId>(bits_.size()));
    if (isNew) {
        bits_.push_back(bits);
        totalMembers_ += members_.emplace_back(bits.members()).size();
    }
    return found->second;
}

SetId ObjectSets::idOf(std::span<const ObjectId> members) {
    ObjectBits bits = none();
    for (const ObjectId object : members) bits.add(object);
    return idOf(bits);
}

}  // namespace tileproof::puzzlescript

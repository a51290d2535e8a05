#include "c64/game/pack_memory.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace tileproof::c64 {

std::size_t PackMemory::place(Block block) {
    const std::size_t address = reserve(block.bytes.size());
    block.remark = fmt::format("${:04x}: {}", address, block.remark);
    (address + block.bytes.size() <= tunes_.first ? lower_ : upper_).blocks.push_back(std::move(block));
    return address;
}

std::size_t PackMemory::share(std::string_view what, Bytes bytes) {
    const auto [found, isNew] = shared_.try_emplace({bytes.begin(), bytes.end()});
    if (isNew) found->second = place({fmt::format("part_{}", shared_.size()), std::string(what), std::move(bytes)});
    return found->second;
}

void PackMemory::fill(std::string_view label, const Bytes& bytes) {
    for (MapData* const part : {&lower_, &upper_}) {
        if (const auto block = std::ranges::find(part->blocks, label, &Block::label); block != part->blocks.end())
            block->bytes = bytes;
    }
}

std::size_t PackMemory::room() const {
    return std::max(tunes_.first - lowerEnd_, all_.end - std::min(all_.end, upperEnd_));
}

std::size_t PackMemory::reserve(std::size_t size) {
    std::size_t& end = lowerEnd_ + size <= tunes_.first ? lowerEnd_ : upperEnd_;
    return std::exchange(end, end + size);
}

std::size_t PackMemory::used() const {
    // Once the top is passed, a gap below the tunes is of no use.
    return upperEnd_ - all_.first - (upperEnd_ > all_.end ? 0 : tunes_.first - lowerEnd_);
}

}  // namespace tileproof::c64

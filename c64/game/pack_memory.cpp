#include "c64/game/pack_memory.h"

#include <fmt/format.h>

#include <utility>

namespace tileproof::c64 {

std::size_t PackMemory::place(Block block) {
    const std::size_t address = reserve(block.bytes.size());
    block.remark = fmt::format("${:04x}: {}", address, block.remark);
    (address + block.bytes.size() <= tunes_.first ? lower_ : upper_).blocks.push_back(std::move(block));
    return address;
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

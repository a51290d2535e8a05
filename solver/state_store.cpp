#include "solver/state_store.h"

namespace tileproof::solver {
namespace {

constexpr unsigned kFirstBits = 8;
// Clearing or moving a huge table takes long enough to delay a cancel, so it goes in slices.
constexpr std::size_t kSlice = std::size_t{1} << 16U;

std::size_t capacityOf(std::size_t slots) {
    return slots / 4 * 3;
}

}  // namespace

StateStore::StateStore(std::size_t words, Meter& meter)
    : words_(words),
      meter_(meter),
      states_(meter, words),
      slots_(std::size_t{1} << kFirstBits, &meter),
      shift_(32 - kFirstBits),
      capacity_(capacityOf(slots_.size())) {}

void StateStore::grow() {
    // Ids have 32 bits.
    if (shift_ == 0) throw Stopped(Limit::States);
    const std::size_t count = 2 * slots_.size();
    std::pmr::vector<Slot> larger(&meter_);
    larger.reserve(count);
    while (larger.size() < count) {
        meter_.poll();
        larger.resize(std::min(larger.size() + kSlice, count));
    }
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        if (index % kSlice == 0) meter_.poll();
        if (slots_[index] == 0) continue;
        std::size_t at = slots_[index] >> 32U >> (shift_ - 1);
        while (larger[at] != 0) at = (at + 1) & (count - 1);
        larger[at] = slots_[index];
    }
    slots_.swap(larger);
    --shift_;
    capacity_ = capacityOf(count);
}

}  // namespace tileproof::solver

#include "solver/engine/table.h"

#include <bit>

namespace tileproof::solver {

Table::Table(std::size_t keyWords, std::size_t dataWords, std::size_t mostRows, BudgetTracker& tracker)
    : keyWords_(keyWords),
      mostRows_(mostRows),
      tracker_(tracker),
      rows_(tracker.memory(), keyWords + dataWords),
      slots_(tracker.memory()) {
    grow();
}

void Table::grow() {
    if (size() >= mostRows_) throw Stopped(Limit::States);
    // Clearing and moving a huge index takes long enough to delay a cancel, so the tracker is asked on the way.
    constexpr std::size_t kSlice = std::size_t{1} << 16U;
    Column<Slot> larger(tracker_.memory());
    while (larger.size() < std::max<std::size_t>(1, 2 * slots_.size())) {
        larger.addZeros();
        if (larger.size() % kSlice == 0) tracker_.poll();
    }
    const unsigned shift = 32 - std::countr_zero(larger.size());
    for (std::size_t index = 0; index < slots_.size(); ++index) {
        if (index % kSlice == 0) tracker_.poll();
        const Slot slot = slots_[index];
        if (slot == 0) continue;
        std::size_t at = slot >> 32U >> shift;
        while (larger[at] != 0) at = (at + 1) & (larger.size() - 1);
        larger[at] = slot;
    }
    slots_.swap(larger);
    shift_ = shift;
    capacity_ = std::min(slots_.size() / 8 * 5, mostRows_);
}

}  // namespace tileproof::solver

#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "solver/budget.h"
#include "solver/engine/memory.h"

namespace tileproof::solver {

/// A growing table with `Width` values in each row, or as many as it is told. It grows by chunks, so rows never
/// move and memory never doubles for a copy.
template <class T, std::size_t Width = 1>
    requires std::is_trivially_copyable_v<T>
class Column {
public:
    explicit Column(Memory& memory, std::size_t width = Width)
        : memory_(memory),
          width_(width),
          perChunk_(static_cast<std::uint32_t>(Memory::kChunkBytes / (width * sizeof(T)))) {
        if (perChunk_ == 0) throw Stopped(Limit::Memory);
    }
    Column(const Column&) = delete;
    Column& operator=(const Column&) = delete;
    ~Column() { memory_.giveBack(chunks_); }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] T* row(std::size_t index) const {
        if constexpr (Width == std::dynamic_extent) {
            const auto narrow = static_cast<std::uint32_t>(index);
            return static_cast<T*>(chunks_[narrow / perChunk_]) + (narrow % perChunk_ * width_);
        } else {
            constexpr std::size_t kPerChunk = Memory::kChunkBytes / (Width * sizeof(T));
            return static_cast<T*>(chunks_[index / kPerChunk]) + (index % kPerChunk * Width);
        }
    }
    T& operator[](std::size_t index) const { return *row(index); }

    /// The new row is left for the caller to fill.
    T* addRow() {
        if (size_ == capacity_) addChunk();
        return row(size_++);
    }
    /// Adds a chunk's worth of zeros to a column whose chunks are full.
    void addZeros() {
        addChunk();
        std::fill_n(row(std::exchange(size_, capacity_)), perChunk_ * width_, T());
    }

    /// Keeps the chunks.
    void clear() { size_ = 0; }
    void swap(Column& other) noexcept {
        chunks_.swap(other.chunks_);
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
    }

private:
    void addChunk() {
        chunks_.push_back(memory_.takeChunk());
        capacity_ += perChunk_;
    }

    Memory& memory_;
    std::vector<void*> chunks_;
    std::size_t width_;
    std::uint32_t perChunk_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace tileproof::solver

#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <memory_resource>
#include <type_traits>
#include <vector>

namespace tileproof::solver {

/// A growing table with `width` values in each row. It grows by small chunks, so rows never move and memory
/// never doubles for a copy.
template <class T>
    requires std::is_trivially_copyable_v<T>
class Column {
public:
    explicit Column(std::pmr::memory_resource& memory, std::size_t width = 1)
        : chunks_(&memory),
          width_(width),
          shift_(std::bit_width(std::max<std::size_t>(kChunkBytes / (width * sizeof(T)), 1)) - 1) {}

    Column(const Column&) = delete;
    Column& operator=(const Column&) = delete;
    ~Column() {
        for (T* const chunk : chunks_) {
            if (chunk != nullptr) chunks_.get_allocator().deallocate_object(chunk, width_ << shift_);
        }
    }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] T* row(std::size_t index) const {
        return chunks_[index >> shift_] + ((index & ((std::size_t{1} << shift_) - 1)) * width_);
    }
    T& operator[](std::size_t index) const { return *row(index); }

    /// The new row is left for the caller to fill.
    T* addRow() {
        if (size_ >> shift_ == chunks_.size()) {
            chunks_.push_back(nullptr);
            chunks_.back() = chunks_.get_allocator().template allocate_object<T>(width_ << shift_);
        }
        return row(size_++);
    }

private:
    static constexpr std::size_t kChunkBytes = std::size_t{32} * 1024;

    std::pmr::vector<T*> chunks_;
    std::size_t width_;
    unsigned shift_;
    std::size_t size_ = 0;
};

}  // namespace tileproof::solver

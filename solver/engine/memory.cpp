#include "solver/engine/memory.h"

#include <algorithm>
#include <bit>
#include <new>
#include <utility>

#include "solver/budget.h"

#ifdef __linux__
#include <sys/mman.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tileproof::solver {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20U;
constexpr std::align_val_t kCacheLine{64};

// A search jumps all over its tables, so on Linux they ask for huge pages.
std::byte* acquire(std::size_t bytes) {
#ifdef __linux__
    if (bytes >= kHugePage) {
        void* const mapped =
            mmap(nullptr, bytes + kHugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (mapped == MAP_FAILED) throw std::bad_alloc();
        const std::size_t lead = (kHugePage - (reinterpret_cast<std::uintptr_t>(mapped) % kHugePage)) % kHugePage;
        std::byte* const block = static_cast<std::byte*>(mapped) + lead;
        if (lead > 0) munmap(mapped, lead);
        munmap(block + bytes, kHugePage - lead);
        madvise(block, bytes, MADV_HUGEPAGE);
        return block;
    }
#endif
    return static_cast<std::byte*>(operator new(bytes, kCacheLine));
}

void release(std::span<std::byte> block) {
#ifdef __linux__
    if (block.size() >= kHugePage) {
        munmap(block.data(), block.size());
        return;
    }
#endif
    operator delete(block.data(), kCacheLine);
}

}  // namespace

Memory::Memory(std::optional<std::size_t> limit) : limit_(limit.value_or(safeMemoryBytes())) {}

Memory::~Memory() {
    std::ranges::for_each(blocks_, release);
}

void* Memory::takeChunk() {
    const std::scoped_lock lock(mutex_);
    if (spare_.empty()) addBlock();
    void* const chunk = spare_.back();
    spare_.pop_back();
    return chunk;
}

void Memory::giveBack(std::span<void* const> chunks) {
    const std::scoped_lock lock(mutex_);
    spare_.insert(spare_.end(), chunks.begin(), chunks.end());
    // Spare chunks serve the next search, but must not leave it without room for anything else.
    if (spare_.size() * kChunkBytes < blockBytes_ || blockBytes_ < limit_ / 2) return;
    std::ranges::for_each(std::exchange(blocks_, {}), release);
    spare_.clear();
    refund(std::exchange(blockBytes_, 0));
}

void Memory::addBlock() {
    // A tiny level stays on the heap, and a block is a small share of the limit so that little of that is wasted.
    const std::size_t wanted =
        blockBytes_ < kHugePage / 2
            ? 2 * kChunkBytes
            : std::min(32U, 1 + static_cast<unsigned>(blockBytes_ / 16 / kHugePage)) * kHugePage;
    const std::size_t bytes = std::max(kChunkBytes, std::min(wanted, std::bit_floor(limit_ / 32)));
    // Giving chunks back must not allocate, as it happens in destructors.
    if (const std::size_t chunks = (blockBytes_ + bytes) / kChunkBytes; spare_.capacity() < chunks)
        spare_.reserve(2 * chunks);
    charge(bytes);
    const std::span block = blocks_.emplace_back(acquire(bytes), bytes);
    blockBytes_ += bytes;
    for (std::size_t end = bytes; end > 0; end -= kChunkBytes) spare_.push_back(&block[end - kChunkBytes]);
}

void Memory::charge(std::size_t bytes) {
    if (held_.fetch_add(bytes, std::memory_order_relaxed) + bytes <= limit_) return;
    held_.fetch_sub(bytes, std::memory_order_relaxed);
    throw Stopped(Limit::Memory);
}

void Memory::refund(std::size_t bytes) {
    held_.fetch_sub(bytes, std::memory_order_relaxed);
#ifdef __GLIBC__
    // The allocator keeps what is freed, and the process would hold that on top of its limit.
    constexpr std::size_t kLeastWorthTrimming = std::size_t{1} << 20U;
    if (freedSinceTrim_.fetch_add(bytes, std::memory_order_relaxed) + bytes >
        std::max(kLeastWorthTrimming, limit_ / 32)) {
        freedSinceTrim_.store(0, std::memory_order_relaxed);
        malloc_trim(0);
    }
#endif
}

void* Memory::do_allocate(std::size_t bytes, std::size_t alignment) {
    charge(bytes);
    return std::pmr::new_delete_resource()->allocate(bytes, alignment);
}

void Memory::do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) {
    std::pmr::new_delete_resource()->deallocate(memory, bytes, alignment);
    refund(bytes);
}

}  // namespace tileproof::solver

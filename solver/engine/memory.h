#pragma once

#include <atomic>
#include <memory_resource>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

namespace tileproof::solver {

/// All that a level's searches allocate, held to a limit: past it they throw Stopped. Large tables are made of
/// chunks of one size, so nothing fragments, and what one search frees the next reuses. It is thread-safe.
class Memory final : public std::pmr::memory_resource {
public:
    static constexpr std::size_t kChunkBytes = std::size_t{32} * 1024;

    explicit Memory(std::optional<std::size_t> limit);
    Memory(const Memory&) = delete;
    Memory& operator=(const Memory&) = delete;
    ~Memory() override;

    void* takeChunk();
    void giveBack(std::span<void* const> chunks);
    [[nodiscard]] std::size_t limit() const { return limit_; }

    /// While it lives, counts memory that is allocated elsewhere against the limit.
    class Reservation {
    public:
        explicit Reservation(Memory& memory, std::size_t bytes = 0) : memory_(memory) { growTo(bytes); }
        Reservation(const Reservation&) = delete;
        Reservation& operator=(const Reservation&) = delete;
        ~Reservation() { memory_.refund(bytes_); }

        void growTo(std::size_t bytes) {
            if (bytes <= bytes_) return;
            memory_.charge(bytes - bytes_);
            bytes_ = bytes;
        }

    private:
        Memory& memory_;
        std::size_t bytes_ = 0;
    };

private:
    void charge(std::size_t bytes);
    void refund(std::size_t bytes);
    void addBlock();

    void* do_allocate(std::size_t bytes, std::size_t alignment) override;
    void do_deallocate(void* memory, std::size_t bytes, std::size_t alignment) override;
    [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    std::size_t limit_;
    std::atomic<std::size_t> held_ = 0;
    std::atomic<std::size_t> freedSinceTrim_ = 0;

    std::mutex mutex_;
    std::vector<std::span<std::byte>> blocks_;
    std::size_t blockBytes_ = 0;
    std::vector<void*> spare_;
};

}  // namespace tileproof::solver

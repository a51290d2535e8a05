#pragma once

// The rows of a search, split by hash into shards. A search runs in rounds of two halves. In the first, each shard
// expands some of its rows and sends a message for each successor to the shard that owns it. In the second, each
// shard reads its messages. One thread has a shard at a time and nothing else is written, so there are no locks,
// and a shard can prefetch the rows that its next messages will need.

#include "solver/engine/table.h"
#include "solver/engine/worker_set.h"

namespace tileproof::solver {

/// A row's number in its shard, then the shard.
using RowId = std::uint32_t;
inline constexpr RowId kNoRow = ~RowId{0};

/// Tells a shard of a successor. In a buffer the key follows it, and then the search's payload.
struct Message {
    Hash hash = 0;
    RowId parent = kNoRow;
    std::uint8_t from = 0;
    std::uint8_t to = 0;
    /// These two are the search's to use.
    std::uint16_t mark = 0;
    std::uint32_t value = 0;
};

class Shards {
public:
    struct Layout {
        std::size_t dataWords = 0;
        std::size_t payloadWords = 0;
        /// Whether each row is for one offset, so that the positions of a key may go to different shards.
        bool hashesOffset = false;
    };

    /// One shard, or if `isSharded` several for each thread.
    Shards(WorkerSet& workers, const SearchMode& mode, Layout layout, bool isSharded);

    [[nodiscard]] unsigned count() const { return 1U << bits_; }
    [[nodiscard]] std::size_t keyWords() const { return keyWords_; }
    [[nodiscard]] std::size_t rows() const;
    [[nodiscard]] std::uint64_t states() const { return states_; }

    Table& table(unsigned shard) { return *tables_[shard]; }
    [[nodiscard]] RowId idOf(unsigned shard, std::uint32_t number) const { return number << bits_ | shard; }
    [[nodiscard]] unsigned shardOf(RowId id) const { return id & (count() - 1); }
    [[nodiscard]] Word* keyOf(RowId id) const { return (*tables_[shardOf(id)])[id >> bits_]; }
    [[nodiscard]] Word* dataOf(RowId id) const { return keyOf(id) + keyWords_; }

    /// Gives the place where the caller writes the payload.
    Word* send(Worker& worker, const Word* key, Message message) {
        Word hash = layout_.hashesOffset ? message.to * 0xD6E8FEB86659FD93 : 0;
        for (std::size_t index = 0; index < keyWords_; ++index) {
            hash = (hash ^ key[index]) * 0x9E3779B97F4A7C15;
            hash ^= hash >> 32U;
        }
        hash *= 0xBF58476D1CE4E5B9;
        message.hash = static_cast<Hash>(hash >> 32U);

        Outbox& outbox = outboxes_[worker.number];
        Buffer& buffer = outbox.buffers[hash >> 24U & (count() - 1)];
        if (buffer.used == buffer.words.size()) makeRoom(buffer);
        Word* const words = &buffer.words[std::exchange(buffer.used, buffer.used + messageWords_)];
        ++outbox.sent;
        words[0] = Word{message.hash} << 32U | message.parent;
        words[1] = Word{message.value} << 32U | Word{message.mark} << 16U | Word{message.to} << 8U | message.from;
        for (std::size_t index = 0; index < keyWords_; ++index) words[kHeadWords + index] = key[index];
        return words + kHeadWords + keyWords_;
    }

    /// Whether the shard that this worker is expanding has sent its share of a round, which must fit the cache.
    [[nodiscard]] bool hasSentEnough(const Worker& worker) const { return outboxes_[worker.number].sent >= quota_; }

    /// Calls `receive(message, key)` for each message to a shard.
    template <class Receive>
    void deliver(unsigned shard, Receive receive) {
        const Table& home = table(shard);
        const std::size_t step = messageWords_;
        const std::size_t lead = kPrefetchDistance * step;
        for (Outbox& outbox : outboxes_) {
            Buffer& buffer = outbox.buffers[shard];
            for (std::size_t index = 0; index <= buffer.fullBlocks.size(); ++index) {
                const std::span<const Word> words = blockOf(buffer, index);
                const std::size_t used = words.size();
                const auto hashAt = [words](std::size_t at) { return static_cast<Hash>(words[at] >> 32U); };
                for (std::size_t at = 0; at < std::min(used, 2 * lead); at += step) home.prefetchSlot(hashAt(at));
                for (std::size_t at = 0; at < used; at += step) {
                    if (at + (2 * lead) < used) home.prefetchSlot(hashAt(at + (2 * lead)));
                    if (at + lead < used) home.prefetchMatch(hashAt(at + lead));
                    const Word rest = words[at + 1];
                    receive(Message{hashAt(at), static_cast<RowId>(words[at]), static_cast<std::uint8_t>(rest),
                                    static_cast<std::uint8_t>(rest >> 8U), static_cast<std::uint16_t>(rest >> 16U),
                                    static_cast<std::uint32_t>(rest >> 32U)},
                            &words[at + kHeadWords]);
                }
            }
            buffer.used = 0;
            buffer.fullBlocks.clear();
        }
    }

    using Job = std::function<void(Worker&, unsigned shard)>;
    /// Runs half a round. `load` is how many rows or messages it has, as a few are not worth other threads.
    void forEach(std::size_t load, const Job& job);
    [[nodiscard]] std::size_t messagesWaiting() const;

    /// How far ahead to fetch.
    static constexpr std::size_t kPrefetchDistance = 12;

private:
    static constexpr std::size_t kHeadWords = 2;

    /// The messages from one thread to one shard.
    struct alignas(64) Buffer {
        explicit Buffer(Memory& memory) : words(&memory), fullBlocks(&memory) {}

        std::pmr::vector<Word> words;
        std::size_t used = 0;
        /// Earlier messages. One position may have gigabytes of successors, which must not be copied to grow.
        std::pmr::vector<std::pmr::vector<Word>> fullBlocks;
    };
    struct alignas(64) Outbox {
        std::pmr::vector<Buffer> buffers;
        std::size_t sent = 0;
    };

    void makeRoom(Buffer& buffer);
    /// The messages in a buffer's block, counting the full ones first.
    [[nodiscard]] std::span<const Word> blockOf(const Buffer& buffer, std::size_t index) const {
        if (index == buffer.fullBlocks.size()) return {buffer.words.data(), buffer.used};
        workers_.tracker().poll();
        return buffer.fullBlocks[index];
    }

    WorkerSet& workers_;
    const SearchMode& mode_;
    Layout layout_;
    unsigned bits_;
    std::size_t keyWords_;
    std::size_t messageWords_;
    std::size_t quota_;
    /// A half round with no more words than this stays on the calling thread.
    std::size_t smallLoadWords_;
    std::vector<std::unique_ptr<Table>> tables_;
    std::vector<Outbox> outboxes_;
    std::atomic<std::uint64_t> states_ = 0;
};

}  // namespace tileproof::solver

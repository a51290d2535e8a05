#include "solver/engine/shards.h"

#include "core/rules/interruption.h"

namespace tileproof::solver {
namespace {

constexpr unsigned kShardsForThread = 8;
constexpr unsigned kMostShards = 256;
constexpr std::size_t kWordsForShard = 4096;
constexpr std::size_t kWordsOfSmallLoad = 192;
constexpr std::size_t kWordsOfBlock = 16384;

}  // namespace

Shards::Shards(WorkerSet& workers, const SearchMode& mode, Layout layout, bool isSharded)
    : workers_(workers),
      mode_(mode),
      layout_(layout),
      bits_(isSharded ? std::countr_zero(std::bit_ceil(std::min(kShardsForThread * workers.size(), kMostShards)))
                      : 0),
      keyWords_(workers.space(mode).keyWords()),
      messageWords_(kHeadWords + keyWords_ + layout.payloadWords),
      quota_(1 + (kWordsForShard / messageWords_)),
      smallLoadWords_(std::min(kWordsOfSmallLoad, workers.tracker().budget().shardAboveWords)) {
    const unsigned threads = isSharded ? workers.size() : 1;
    workers.reserveFor(threads);
    Memory& memory = workers.tracker().memory();
    for (unsigned thread = 0; thread < threads; ++thread) {
        std::pmr::vector<Buffer> buffers(&memory);
        buffers.reserve(count());
        while (buffers.size() < count()) buffers.emplace_back(memory);
        outboxes_.push_back({std::move(buffers)});
    }
    // Ids have 32 bits, and an index of 2^32 slots is full at half that.
    const std::size_t mostRows = std::size_t{1} << (31 - bits_);
    for (unsigned shard = 0; shard < count(); ++shard)
        tables_.push_back(std::make_unique<Table>(keyWords_, layout.dataWords, mostRows, workers.tracker()));
}

void Shards::makeRoom(Buffer& buffer) {
    if (buffer.used < kWordsOfBlock) {
        const std::size_t first = std::clamp<std::size_t>(kWordsOfSmallLoad / messageWords_, 1, 16) * messageWords_;
        buffer.words.resize((2 * buffer.used) + first);
        return;
    }
    workers_.tracker().poll();
    buffer.fullBlocks.emplace_back(buffer.used).swap(buffer.words);
    buffer.used = 0;
}

std::size_t Shards::rows() const {
    std::size_t rows = 0;
    for (const auto& table : tables_) rows += table->size();
    return rows;
}

std::size_t Shards::messagesWaiting() const {
    std::size_t words = 0;
    for (const Outbox& outbox : outboxes_) {
        for (const Buffer& buffer : outbox.buffers) {
            words += buffer.used;
            for (const auto& block : buffer.fullBlocks) words += block.size();
        }
    }
    return words / messageWords_;
}

void Shards::forEach(std::size_t load, const Job& job) {
    const auto run = [&](unsigned member, unsigned shard) {
        Worker& worker = workers_.worker(member, mode_);
        worker.newStates = 0;
        worker.newSteps = 0;
        outboxes_[member].sent = 0;
        job(worker, shard);
        states_ += worker.newStates;
        workers_.tracker().countSteps(worker.newSteps);
        workers_.tracker().countStates(worker.newStates);
    };
    if (count() > 1 && load * messageWords_ > smallLoadWords_) {
        workers_.pool().run(count(), [&](unsigned member, unsigned shard) {
            const Interruption byBudget([this] { workers_.tracker().poll(); });
            run(member, shard);
        });
    } else {
        for (unsigned shard = 0; shard < count(); ++shard) run(0, shard);
    }
}

}  // namespace tileproof::solver

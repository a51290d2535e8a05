#include "solver/engine/shards.h"

namespace tileproof::solver {
namespace {

constexpr unsigned kShardsForThread = 8;
constexpr unsigned kMostShards = 256;
constexpr std::size_t kWordsForShard = 4096;
constexpr std::size_t kWordsOfSmallLoad = 192;
constexpr std::size_t kWordsOfBlock = 16384;

}  // namespace

Shards::Shards(Crew& crew, const Terms& terms, Layout layout, bool isWide)
    : crew_(crew),
      terms_(terms),
      layout_(layout),
      bits_(isWide ? std::countr_zero(std::bit_ceil(std::min(kShardsForThread * crew.size(), kMostShards))) : 0),
      keyWords_(crew.space(terms).keyWords()),
      letterWords_(kHeadWords + keyWords_ + layout.enclosedWords),
      quota_(1 + (kWordsForShard / letterWords_)),
      smallLoadWords_(std::min(kWordsOfSmallLoad, crew.meter().budget().shardAboveWords)) {
    const unsigned threads = isWide ? crew.size() : 1;
    crew.reserveFor(threads);
    Memory& memory = crew.meter().memory();
    for (unsigned thread = 0; thread < threads; ++thread) {
        std::pmr::vector<Tray> trays(&memory);
        trays.reserve(count());
        while (trays.size() < count()) trays.emplace_back(memory);
        outboxes_.push_back({std::move(trays)});
    }
    // Ids have 32 bits, and an index of 2^32 slots is full at half that.
    const std::size_t mostRows = std::size_t{1} << (31 - bits_);
    for (unsigned shard = 0; shard < count(); ++shard)
        tables_.push_back(std::make_unique<Table>(keyWords_, layout.dataWords, mostRows, crew.meter()));
}

void Shards::makeRoom(Tray& tray) {
    if (tray.used < kWordsOfBlock) {
        const std::size_t first = std::clamp<std::size_t>(kWordsOfSmallLoad / letterWords_, 1, 16) * letterWords_;
        tray.words.resize((2 * tray.used) + first);
        return;
    }
    crew_.meter().poll();
    tray.fullBlocks.emplace_back(tray.used).swap(tray.words);
    tray.used = 0;
}

std::size_t Shards::rows() const {
    std::size_t rows = 0;
    for (const auto& table : tables_) rows += table->size();
    return rows;
}

std::size_t Shards::lettersWaiting() const {
    std::size_t words = 0;
    for (const Outbox& outbox : outboxes_) {
        for (const Tray& tray : outbox.trays) {
            words += tray.used;
            for (const auto& block : tray.fullBlocks) words += block.size();
        }
    }
    return words / letterWords_;
}

void Shards::forEach(std::size_t load, const Job& job) {
    const auto run = [&](unsigned member, unsigned shard) {
        Worker& worker = crew_.worker(member, terms_);
        worker.newStates = 0;
        outboxes_[member].posted = 0;
        job(worker, shard);
        states_ += worker.newStates;
        crew_.meter().countStates(worker.newStates);
    };
    if (count() > 1 && load * letterWords_ > smallLoadWords_) {
        crew_.team().run(count(), run);
    } else {
        for (unsigned shard = 0; shard < count(); ++shard) run(0, shard);
    }
}

}  // namespace tileproof::solver

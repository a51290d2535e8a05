#include "solver/search/guide.h"

#include <atomic>

namespace tileproof::solver {
namespace {

constexpr std::size_t kMostSeenWords = std::size_t{1} << 18U;
constexpr std::size_t kMostPairs = 100;
constexpr std::uint64_t kStepsInGuess = 20;

std::uint64_t mixed(std::uint64_t hash, std::uint32_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15;
    return hash ^ hash >> 29U;
}

}  // namespace

Guide::Guide(const Shards& shards, WorkerSet& workers, const SearchMode& mode)
    : seen_(&workers.tracker().memory()) {
    Memory& memory = workers.tracker().memory();
    for (std::vector<OpenList>& lists : lists_) lists = makeOpenLists(shards, memory);
    while (flags_.size() < shards.count()) flags_.push_back({std::pmr::vector<std::uint8_t>(&memory)});
    if (workers.space(mode).hasFacts())
        seen_.resize(std::bit_floor(std::clamp<std::size_t>(memory.limit() / 256, 1, kMostSeenWords)));
}

void Guide::add(Worker& worker, unsigned shard, std::uint32_t row, Way way, const Word* key, CellMask area) {
    const Guess guess = worker.space->guess(way, key, area);
    worker.newSteps += kStepsInGuess;
    if (guess.distance == Space::kHopeless) return;
    auto& flags = flags_[shard].rows;
    if (row >= flags.size()) flags.resize(row + 1);
    flags[row] = guess.hasTools ? kHasTools : 0;

    const int distance = std::min(guess.distance, kFarthest - 1);
    lists_[kByDistance][shard].add({distance, 0}, row);
    if (seen_.empty()) return;
    const int novelty = noveltyOf(guess);
    lists_[kByStage][shard].add({guess.stage, (2 * kFarthest * novelty) + distance}, row);
    if (novelty < 2) lists_[kByNovelty][shard].add({novelty, distance}, row);
}

std::optional<Guide::Turn> Guide::next() {
    constexpr std::array kRota{kByNovelty, kByStage, kByDistance, kByStage};
    const Order order = kRota[turns_++ % kRota.size()];
    if (order == kByStage) {
        constexpr int kLeast = std::numeric_limits<int>::min();
        // Without facts, each distance is a stage.
        const Order staged = seen_.empty() ? kByDistance : kByStage;
        const auto first = OpenList::firstOf(lists_[staged], {nextStage_, kLeast});
        nextStage_ = first ? first->first.first + 1 : kLeast;
        if (first) return Turn{staged, first->first, first->second};
    }
    for (const Order other : {order, kByDistance}) {
        if (const auto first = OpenList::firstOf(lists_[other])) return Turn{other, first->first, first->second};
    }
    return std::nullopt;
}

bool Guide::note(std::uint64_t hash) {
    const std::atomic_ref word(seen_[hash >> 32U & (seen_.size() - 1)]);
    const std::uint64_t bit = std::uint64_t{1} << hash % 64;
    return (word.load(std::memory_order_relaxed) & bit) == 0 &&
           (word.fetch_or(bit, std::memory_order_relaxed) & bit) == 0;
}

int Guide::noveltyOf(const Guess& guess) {
    const std::uint64_t stage = mixed(1, guess.stage);
    const std::span facts = guess.facts;
    int novelty = 2;
    for (std::size_t index = 0; index < facts.size(); ++index) {
        const std::uint64_t one = mixed(stage, facts[index]);
        if (note(one)) novelty = 0;
        if (index * facts.size() > kMostPairs) continue;
        for (const std::uint32_t other : facts.subspan(index + 1)) {
            if (note(mixed(one, other))) novelty = std::min(novelty, 1);
        }
    }
    return novelty;
}

}  // namespace tileproof::solver

#pragma once

#include "solver/search/searches.h"

namespace tileproof::solver {

/// A search that begins on one thread, and begins again on all of them if it turns out large. So a small level pays
/// for no threads or shards, and its solutions are the same however many there are.
class Run {
public:
    using Make = std::function<std::unique_ptr<Search>(SearchContext)>;

    Run(WorkerSet& workers, const SearchMode& mode, Make make)
        : workers_(workers),
          mode_(mode),
          make_(std::move(make)),
          isSharded_(workers.size() > 1 && workers.tracker().budget().shardAboveWords == 0) {}

    /// False once it has its answer.
    bool advance() {
        workers_.tracker().reportProgress();
        if (search_ && workers_.size() > 1 && !isSharded_ && isLarge()) {
            workers_.tracker().forgetStates(search_->shards().states());
            search_.reset();
            isSharded_ = true;
        }
        if (!search_) search_ = make_({workers_, mode_, isSharded_});
        return search_->advance();
    }

    /// Frees its memory. It would begin again.
    void drop() { search_.reset(); }
    [[nodiscard]] std::uint64_t states() const { return search_ ? search_->shards().states() : 0; }

private:
    /// Without a walker every move goes through the rules, so beginning again soon costs too much.
    [[nodiscard]] bool isLarge() const {
        constexpr std::size_t kCostWithoutWalker = 8;
        const std::size_t words = search_->shards().rows() * search_->shards().keyWords();
        return words * (workers_.space(mode_).hasWalker() ? 1 : kCostWithoutWalker) >
               workers_.tracker().budget().shardAboveWords;
    }

    WorkerSet& workers_;
    const SearchMode& mode_;
    Make make_;
    std::unique_ptr<Search> search_;
    bool isSharded_;
};

}  // namespace tileproof::solver

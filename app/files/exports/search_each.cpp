#include "app/files/exports/search_each.h"

#include <QThreadPool>
#include <atomic>

#include "solver/prover.h"

namespace tileproof::files {

void searchEach(std::size_t levels, const WriteOptions& options, double usualSeconds,
                const std::function<void(std::size_t, const solver::Budget&)>& search) {
    constexpr unsigned kMostThreads = 256;
    const std::size_t cores = std::min(options.threads.value_or(solver::usableThreads()), kMostThreads);
    const std::size_t atOnce = std::clamp<std::size_t>(levels, 1, cores);
    const solver::Budget budget{.seconds = options.seconds.value_or(usualSeconds),
                                .states = options.states,
                                .bytes = options.bytes.value_or(solver::safeMemoryBytes()) / atOnce,
                                .cancel = options.cancel,
                                .threads = static_cast<unsigned>(cores / atOnce)};
    QThreadPool pool;
    pool.setMaxThreadCount(static_cast<int>(atOnce));
    std::atomic<std::size_t> done = 0;
    for (std::size_t index = 0; index < levels; ++index) {
        pool.start([&, index] {
            if (options.cancel.stop_requested()) return;
            search(index, budget);
            if (options.onProgress) options.onProgress(++done, levels);
        });
    }
    pool.waitForDone();
}

}  // namespace tileproof::files

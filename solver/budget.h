#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <optional>
#include <stop_token>
#include <string_view>

namespace tileproof::solver {

/// What ended a search early.
enum class Limit : std::uint8_t { Seconds, States, Memory, Cancelled };

constexpr std::string_view nameOf(Limit limit) {
    switch (limit) {
    case Limit::Seconds: return "seconds";
    case Limit::States: return "states";
    case Limit::Memory: return "memory";
    case Limit::Cancelled: break;
    }
    return "cancelled";
}

/// Unwinds a search whose budget has ended. It never leaves the solver.
struct Stopped : std::exception {
    explicit Stopped(Limit reached) : limit(reached) {}
    Limit limit;
};

enum class Phase : std::uint8_t { Intended, Shortest, Uniqueness, Idle };

constexpr std::string_view describe(Phase phase) {
    switch (phase) {
    case Phase::Intended: return "judging the intended solution";
    case Phase::Shortest: return "looking for a shortest solution";
    case Phase::Uniqueness: return "looking for another way";
    case Phase::Idle: break;
    }
    return "looking for idle pieces";
}

struct Progress {
    Phase phase = Phase::Shortest;
    std::uint64_t states = 0;
    double seconds = 0;
};

/// For one level: seconds and states add up over all of its searches, and memory is what is held at once.
struct Budget {
    std::optional<double> seconds;
    std::optional<std::uint64_t> states;
    /// By default, `safeMemoryBytes`.
    std::optional<std::size_t> bytes;
    std::stop_token cancel;
    /// Called about ten times a second, on the thread that called the solver.
    std::function<void(const Progress&)> onProgress;
    /// Only a large search starts the others.
    unsigned threads = 1;
    /// A search starts again, split into shards over all the threads, once its keys take more words than this,
    /// or an eighth of it in a game without a walker.
    std::size_t shardAboveWords = 30'000;
    /// For tests: the searches that guesses lead get every turn, however small the level.
    bool favoursGuesses = false;
};

/// Half of the memory that this process may use: the machine's, or its cgroup's limit if that is less.
std::size_t safeMemoryBytes();
/// How many threads can run at once, given this process's CPU affinity and its cgroup's quota. At least 1.
unsigned usableThreads();
/// The most that this process has held so far.
std::size_t peakMemoryBytes();
/// Makes every thread of this process give back at once what it frees. Otherwise each keeps a few megabytes, which
/// no budget counts. To be called before any thread is started.
void releaseFreedMemoryPromptly();

}  // namespace tileproof::solver

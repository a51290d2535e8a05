#pragma once

#include <cstddef>
#include <cstdint>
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
    std::optional<std::size_t> bytes;
    std::stop_token cancel;
    /// Called about ten times a second, on the searching thread.
    std::function<void(const Progress&)> onProgress;
};

/// Half of the machine's memory.
std::size_t safeMemoryBytes();

}  // namespace tileproof::solver

#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/exit_status.h"
#include "app/files/formats/c64_keys.h"
#include "solver/requirement.h"

namespace tileproof::cli {

enum class Command : std::uint8_t { Check, Solve, Play, Export, Suggest, Generate };

/// One of several equal runs of the levels, from 1.
struct Shard {
    unsigned number = 1;
    unsigned count = 1;
};

struct DeedRange {
    int fewest = 0;
    std::optional<int> most;
};

struct Arguments {
    Command command = Command::Check;
    std::vector<std::string> files;
    std::optional<int> level;
    Shard shard;
    bool json = false;

    std::optional<solver::Algorithm> algorithm;
    std::optional<unsigned> threads;
    std::optional<double> maxSeconds;
    std::optional<std::uint64_t> maxStates;
    std::optional<double> maxMegabytes;
    std::optional<solver::Requirement> requirement;
    bool idle = false;
    bool watch = false;
    bool rules = false;
    bool explain = false;
    std::optional<std::string> against;

    std::string moves;

    std::optional<int> count;
    std::optional<int> maxEdits;
    std::uint32_t seed = 1;
    std::optional<std::vector<std::string>> brushes;
    std::optional<Size> size;
    std::optional<DeedRange> deeds;

    std::string output;
    std::optional<std::string> title;
    std::optional<std::string> author;
    /// They override the pack's.
    files::C64Keys c64;
    bool project = false;
    bool tileTemplate = false;
    bool unpacker = false;
    bool charPad = false;
    bool force = false;
};

/// Gives a status instead when there is nothing to run, having printed the help or what is wrong.
std::expected<Arguments, ExitStatus> parseArguments(int count, const char* const* words);

}  // namespace tileproof::cli

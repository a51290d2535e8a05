#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace tileproof::solver {

/// What Linux's control groups allow a process, as in a container or a batch job. An empty field means no limit.
struct CgroupLimits {
    std::optional<std::uint64_t> bytes;
    /// The quota of CPU time in cores, rounded up.
    std::optional<unsigned> cpus;
};

/// The tightest limits of this process's cgroups (version 1 or 2) and their ancestors. `root` stands for "/".
CgroupLimits readCgroupLimits(const std::filesystem::path& root);

}  // namespace tileproof::solver

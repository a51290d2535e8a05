#include "solver/cgroup.h"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

namespace tileproof::solver {
namespace {

namespace fs = std::filesystem;

/// A mounted hierarchy of cgroups.
struct Mount {
    /// The cgroup that appears at the mount point. In a container it is often not the top one.
    fs::path top;
    fs::path point;
    /// In version 1, a list that names the controllers. Empty in version 2.
    std::string options;
};

/// mountinfo writes a space or a backslash as a backslash and three octal digits.
std::string unescaped(std::string text) {
    for (std::size_t at = text.find('\\'); at != std::string::npos && at + 3 < text.size();
         at = text.find('\\', at + 1)) {
        const auto digit = [&](std::size_t place) { return text[at + place] - '0'; };
        text.replace(at, 4, 1, static_cast<char>((digit(1) * 64) + (digit(2) * 8) + digit(3)));
    }
    return text;
}

std::vector<Mount> mountsUnder(const fs::path& root) {
    std::vector<Mount> mounts;
    std::ifstream file(root / "proc/self/mountinfo");
    // A line is: id parent device top point options [tags...] - type source options
    for (std::string line; std::getline(file, line);) {
        std::istringstream stream(line);
        const std::vector<std::string> fields(std::istream_iterator<std::string>(stream), {});
        const auto dash = std::ranges::find(fields, "-");
        if (dash - fields.begin() < 6 || fields.end() - dash < 4 || !dash[1].starts_with("cgroup")) continue;
        mounts.push_back({unescaped(fields[3]), root / fs::path(unescaped(fields[4])).relative_path(),
                          dash[1] == "cgroup2" ? "" : dash[3]});
    }
    return mounts;
}

/// Empty for "max" and -1, which mean no limit, and for a file that is not there.
std::optional<std::uint64_t> nextLimit(std::istream&& stream) {
    std::int64_t value = 0;
    return stream >> value && value > 0 ? std::optional<std::uint64_t>(value) : std::nullopt;
}

template <class T>
void tighten(std::optional<T>& limit, std::optional<std::uint64_t> other) {
    if (other && (!limit || *other < *limit)) limit = static_cast<T>(*other);
}

std::optional<std::uint64_t> cpusOf(std::optional<std::uint64_t> quota, std::optional<std::uint64_t> period) {
    return quota && period ? std::optional((*quota + *period - 1) / *period) : std::nullopt;
}

void addLimitsOf(const fs::path& folder, CgroupLimits& limits) {
    const auto limitIn = [&](const char* name) { return nextLimit(std::ifstream(folder / name)); };
    for (const char* const name : {"memory.max", "memory.high", "memory.limit_in_bytes"})
        tighten(limits.bytes, limitIn(name));
    // Version 1 also tells of ancestors that the mount hides.
    std::ifstream statistics(folder / "memory.stat");
    for (std::string name, value; statistics >> name >> value;) {
        if (name == "hierarchical_memory_limit") tighten(limits.bytes, nextLimit(std::istringstream(value)));
    }

    tighten(limits.cpus, cpusOf(limitIn("cpu.cfs_quota_us"), limitIn("cpu.cfs_period_us")));
    std::string quota;
    std::string period;
    std::ifstream(folder / "cpu.max") >> quota >> period;
    tighten(limits.cpus, cpusOf(nextLimit(std::istringstream(quota)), nextLimit(std::istringstream(period))));
}

bool serves(const Mount& mount, const std::string& controllers) {
    if (controllers.empty() || mount.options.empty()) return controllers.empty() && mount.options.empty();
    return ("," + mount.options + ",").contains("," + controllers.substr(0, controllers.find(',')) + ",");
}

}  // namespace

CgroupLimits readCgroupLimits(const fs::path& root) {
    const std::vector<Mount> mounts = mountsUnder(root);
    CgroupLimits limits;
    std::ifstream file(root / "proc/self/cgroup");
    // A line is id:controllers:path, with no controllers in version 2.
    for (std::string id, controllers, path;
         std::getline(file, id, ':') && std::getline(file, controllers, ':') && std::getline(file, path);) {
        for (const Mount& mount : mounts) {
            const fs::path below = fs::path(path).lexically_relative(mount.top);
            if (!serves(mount, controllers) || below.empty() || *below.begin() == "..") continue;
            fs::path folder = mount.point;
            addLimitsOf(folder, limits);
            for (const fs::path& step : below) addLimitsOf(folder /= step, limits);
        }
    }
    return limits;
}

}  // namespace tileproof::solver

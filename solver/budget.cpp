#include "solver/budget.h"

#include <algorithm>
#include <thread>

#include "solver/cgroup.h"

#ifdef _WIN32
#include <windows.h>
// It needs the one above.
#include <psapi.h>
#else
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace tileproof::solver {

namespace {

const CgroupLimits& ownCgroupLimits() {
    static const CgroupLimits kLimits = readCgroupLimits("/");
    return kLimits;
}

}  // namespace

unsigned usableThreads() {
    unsigned threads = std::thread::hardware_concurrency();
#ifdef __linux__
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) threads = CPU_COUNT(&allowed);
#endif
    return std::max(1U, std::min(threads, ownCgroupLimits().cpus.value_or(threads)));
}

void releaseFreedMemoryPromptly() {
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 128 * 1024);  // NOLINT(concurrency-mt-unsafe): no other thread has started
#endif
}

#ifdef _WIN32

std::size_t safeMemoryBytes() {
    MEMORYSTATUSEX status{.dwLength = sizeof(MEMORYSTATUSEX)};
    GlobalMemoryStatusEx(&status);
    return status.ullTotalPhys / 2;
}

std::size_t peakMemoryBytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.PeakWorkingSetSize;
}

#else

std::size_t safeMemoryBytes() {
    static const std::uint64_t kMachineBytes =
        static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
    return std::min(kMachineBytes, ownCgroupLimits().bytes.value_or(kMachineBytes)) / 2;
}

std::size_t peakMemoryBytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return static_cast<std::size_t>(usage.ru_maxrss);
#else
    return static_cast<std::size_t>(usage.ru_maxrss) * 1024;
#endif
}

#endif

}  // namespace tileproof::solver

#include "solver/budget.h"

#ifdef _WIN32
#include <windows.h>
// It needs the one above.
#include <psapi.h>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace tileproof::solver {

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
    return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE)) / 2;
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

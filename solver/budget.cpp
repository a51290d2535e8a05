#include "solver/budget.h"

#include <unistd.h>

namespace tileproof::solver {

std::size_t safeMemoryBytes() {
    return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE)) / 2;
}

}  // namespace tileproof::solver

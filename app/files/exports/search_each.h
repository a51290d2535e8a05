#pragma once

#include "app/files/formats/formats.h"
#include "solver/budget.h"

namespace tileproof::files {

/// Calls `search` for each of some levels, by its place, several at once. They share out the options' budget.
void searchEach(std::size_t levels, const WriteOptions& options, double usualSeconds,
                const std::function<void(std::size_t, const solver::Budget&)>& search);

}  // namespace tileproof::files

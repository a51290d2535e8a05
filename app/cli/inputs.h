#pragma once

#include <vector>

#include "app/cli/arguments.h"
#include "app/files/loading.h"

namespace tileproof::cli {

/// The levels that the arguments pick, in order.
std::vector<files::Entry> loadInputs(const Arguments& arguments);

/// Why an entry cannot be played: it was not read, or it lacks something.
std::optional<Diagnostic> obstacleToPlaying(const files::Entry& entry);

}  // namespace tileproof::cli

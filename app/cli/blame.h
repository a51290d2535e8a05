#pragma once

// Which line of its file to blame for what is wrong with a level.

#include "app/files/loading.h"
#include "solver/report.h"

namespace tileproof::cli {

/// Why an entry cannot be played: it was not read, or it lacks something.
std::optional<Diagnostic> obstacleToPlaying(const files::Entry& entry);

/// For a level that misses `--require`: its intended solution or an idle piece, or else its start.
TextPosition placeOfMiss(const files::Entry& entry, const solver::Report& report);

}  // namespace tileproof::cli

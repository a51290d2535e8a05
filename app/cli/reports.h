#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

namespace tileproof::cli {

/// The entry must hold a level.
Json reportAsJson(const files::Entry& entry, const solver::Report& report, Command command);
std::string reportAsText(const files::Entry& entry, const solver::Report& report);

}  // namespace tileproof::cli

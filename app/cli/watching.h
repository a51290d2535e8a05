#pragma once

#include <functional>
#include <stop_token>

#include "app/cli/console.h"
#include "app/cli/inputs.h"

namespace tileproof::cli {

/// Runs on the levels that the arguments pick, and again whenever a file behind them changes, until the program is
/// interrupted. A change stops a run that is under way.
[[noreturn]] void watch(const Arguments& arguments, Console& console,
                        const std::function<void(std::vector<files::Entry>, const std::stop_token&)>& run);

}  // namespace tileproof::cli

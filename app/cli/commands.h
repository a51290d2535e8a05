#pragma once

#include "app/cli/arguments.h"
#include "app/cli/console.h"

namespace tileproof::cli {

/// `check` and `solve`.
ExitStatus runVerdicts(const Arguments& arguments, Console& console);
/// Holds levels to `--require`, and prints only what is wrong, on standard error.
ExitStatus runRequirement(const Arguments& arguments, Console& console, std::vector<files::Entry> entries);
ExitStatus runPlay(const Arguments& arguments, Console& console);
ExitStatus runSuggest(const Arguments& arguments, Console& console);
ExitStatus runGenerate(const Arguments& arguments, Console& console);
ExitStatus runExport(const Arguments& arguments, Console& console);

}  // namespace tileproof::cli

#pragma once

#include <set>
#include <vector>

#include "app/cli/arguments.h"
#include "app/files/loading.h"

namespace tileproof::cli {

struct Inputs {
    /// The levels that the arguments pick, in order.
    std::vector<files::Entry> entries;
    /// Every file that was read or looked for, whether or not its levels were picked.
    std::set<QString> sources;
};

Inputs loadInputs(const Arguments& arguments);

}  // namespace tileproof::cli

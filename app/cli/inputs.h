#pragma once

#include <set>
#include <vector>

#include "app/cli/arguments.h"
#include "app/cli/console.h"
#include "app/files/loading.h"

namespace tileproof::cli {

struct Inputs {
    /// The levels that the arguments pick, in order.
    std::vector<files::Entry> entries;
    /// Every file that was read or looked for, whether or not its levels were picked.
    std::set<QString> sources;
    /// Each once, also those about levels that were not picked.
    QStringList warnings;
};

Inputs readInputs(const Arguments& arguments);
void printWarnings(const Inputs& inputs, Console& console);
/// Reads them and prints their warnings.
Inputs loadInputs(const Arguments& arguments, Console& console);

}  // namespace tileproof::cli

#pragma once

#include "app/files/formats/formats.h"
#include "c64/game/program.h"

namespace tileproof::files {

/// Writes a folder in which `make` builds the program. In one that an export made, it replaces the generated files,
/// and those sources that the user has not edited. Any other folder that is not empty is written into only with
/// `mayReplace`. No edit is lost: it gives a remark for each file that it has set aside.
Result<std::vector<std::string>> writeProject(const QString& path, const c64::Program& program, bool mayReplace);

}  // namespace tileproof::files

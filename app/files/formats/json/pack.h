#pragma once

#include "app/files/formats/formats.h"
#include "app/files/formats/json/json_document.h"

namespace tileproof::files {

/// The levels that a pack names, in order.
std::vector<PackItem> readPack(const JsonView& root);

/// Moves a pack file's nth level a place up (-1) or down (1). At the end of its section it joins the next
/// section instead. All else in the file is kept.
Result<void> moveInPack(const QString& path, int index, int step);

}  // namespace tileproof::files

#pragma once

#include "app/files/formats.h"
#include "app/files/json_tree.h"

namespace tileproof::files {

/// The levels that a pack names, in order.
std::vector<PackItem> readPack(const JsonNode& root);

}  // namespace tileproof::files

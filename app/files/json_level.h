#pragma once

// A level as JSON: one object, or an array of them.

#include <span>
#include <string>
#include <vector>

#include "app/files/json_tree.h"
#include "core/text/collector.h"

namespace tileproof::files {

std::vector<CollectedLevel> readJsonLevels(const JsonNode& root);
std::string writeJsonLevels(std::span<const Level> levels);

/// Rejects a level or pack of a newer format.
void requireKnownJsonFormat(const JsonNode& object);

}  // namespace tileproof::files

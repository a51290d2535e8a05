#pragma once

// A level as JSON: one object, or an array of them.

#include <span>
#include <string>
#include <vector>

#include "app/files/formats/json/json_document.h"
#include "core/game/collector.h"
#include "core/game/registry.h"

namespace tileproof::files {

bool isJsonLevels(const JsonView& root);
std::vector<CollectedLevel> readJsonLevels(const JsonView& root, const Registry& games);
std::string writeJsonLevels(std::span<const Level> levels);
/// The text with an edit made to its nth level, from 0. All outside that level's object stays as it is.
Result<std::string> replaceJsonLevel(std::string_view text, std::size_t index, const Level& edited);

/// As Format::rearrange.
std::string rearrangeJsonLevels(std::string_view text, LevelOrder order);

/// Rejects a level or pack of a newer format.
void requireKnownJsonFormat(const JsonView& object);

}  // namespace tileproof::files

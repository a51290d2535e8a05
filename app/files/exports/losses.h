#pragma once

// What of a level a format does not hold, in clauses such as "the key 'hint' is not kept".

#include "app/files/formats/formats.h"

namespace tileproof::files {

inline constexpr std::string_view kCommentsLost = "comments are not kept";
std::string keyLost(std::string_view key);

/// For each level. A format that can be read is judged by reading `written` back.
std::vector<Losses> lossesOf(const Format& format, std::span<const Level> levels, const QByteArray& written);

/// Each loss once, with how many of several levels have it.
Losses summaryOf(std::span<const Losses> levels);

}  // namespace tileproof::files

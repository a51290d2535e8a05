#pragma once

// The sections of a level file.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/snippet.h"

namespace tileproof {

struct Section {
    std::string name;  ///< in lower case
    TextPosition where;
    /// Whole lines, with their indentation; never blank or a comment.
    std::vector<Snippet> rows;
};

struct WrittenSection {
    std::string name;
    std::vector<std::string> rows;
};

/// Rejects a section that is not one of `names`.
void requireKnownSections(std::span<const Section> sections, const std::vector<std::string>& names);
/// Null if there is none; rejects a second.
const Section* findSection(std::span<const Section> sections, std::string_view name);
const Section& requireSection(std::span<const Section> sections, std::string_view name, TextPosition end);

}  // namespace tileproof

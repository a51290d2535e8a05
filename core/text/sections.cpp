#include "core/text/sections.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/wording.h"

namespace tileproof {

void requireKnownSections(std::span<const Section> sections, const std::vector<std::string>& names) {
    for (const Section& section : sections) {
        if (std::ranges::find(names, section.name) != names.end()) continue;
        reject(section.where,
               fmt::format("unknown section {}; expected {}", quote(section.name), alternatives(names)));
    }
}

const Section* findSection(std::span<const Section> sections, std::string_view name) {
    const Section* found = nullptr;
    for (const Section& section : sections) {
        if (section.name != name) continue;
        if (found != nullptr) {
            reject(section.where,
                   fmt::format("expected one [{}] section, and line {} has one", name, found->where.line));
        }
        found = &section;
    }
    return found;
}

const Section& requireSection(std::span<const Section> sections, std::string_view name, TextPosition end) {
    const Section* const found = findSection(sections, name);
    if (found == nullptr) reject(end, fmt::format("expected a [{}] section", name));
    return *found;
}

}  // namespace tileproof

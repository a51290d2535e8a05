#include "app/cli/old_levels.h"

#include <QFileInfo>
#include <algorithm>
#include <functional>

#include "app/cli/inputs.h"
#include "core/game/game.h"
#include "core/game/properties.h"
#include "core/game/replay.h"

namespace tileproof::cli {
namespace {

using Entries = std::vector<files::Entry>;

std::string mapOf(const files::Entry& entry) {
    std::string text;
    for (const WrittenSection& section : entry.level->game().text().writeSections(*entry.level)) {
        for (const std::string& row : section.rows) (text += row) += '\n';
    }
    return text;
}

std::string titleOf(const files::Entry& entry) {
    return std::string(entry.level->property(key::kTitle));
}

bool isOneFile(const Entries& entries) {
    return std::ranges::all_of(entries, [&](const files::Entry& entry) { return entry.file == entries[0].file; });
}

}  // namespace

Result<OldLevels> OldLevels::read(const Arguments& arguments) {
    Entries old = readInputs({.files = {arguments.against.value_or("")}}).entries;
    if (std::ranges::none_of(old, [](const files::Entry& entry) { return entry.level.has_value(); }))
        return failure(files::describe(old.front().file, old.front().level.error()));
    Entries now = readInputs({.files = arguments.files}).entries;
    const bool goesByNumber = isOneFile(old) && isOneFile(now);
    for (Entries* const entries : {&old, &now})
        std::erase_if(*entries, [](const files::Entry& entry) { return !entry.level; });

    using Key = std::function<std::string(const files::Entry&)>;
    const Key placeOf = [goesByNumber](const files::Entry& entry) {
        return (goesByNumber ? "" : QFileInfo(entry.file).fileName().toStdString()) + "/" +
               std::to_string(entry.number);
    };
    const Key mapAndPlaceOf = [&](const files::Entry& entry) { return mapOf(entry) + placeOf(entry); };

    OldLevels result;
    std::vector<bool> isTaken(old.size());
    for (const Key& keyOf : {mapAndPlaceOf, Key(mapOf), Key(titleOf), placeOf}) {
        std::multimap<std::string, std::size_t> free;
        for (std::size_t index = 0; index < old.size(); ++index) {
            if (!isTaken[index]) free.emplace(keyOf(old[index]), index);
        }
        free.erase("");
        for (const files::Entry& entry : now) {
            if (result.matchOf(entry) != nullptr) continue;
            const auto [first, end] = free.equal_range(keyOf(entry));
            if (first == end) continue;
            const std::size_t index = free.extract(first).mapped();
            isTaken[index] = true;
            result.matches_.emplace(std::pair(entry.file, entry.number),
                                    Match{*old[index].level, mapOf(old[index]) == mapOf(entry)});
        }
    }
    std::erase_if(result.matches_,
                  [](const auto& entry) { return objectToPlaying(entry.second.level).has_value(); });
    return result;
}

const OldLevels::Match* OldLevels::matchOf(const files::Entry& entry) const {
    const auto found = matches_.find({entry.file, entry.number});
    return found == matches_.end() ? nullptr : &found->second;
}

}  // namespace tileproof::cli

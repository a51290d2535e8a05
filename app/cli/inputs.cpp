#include "app/cli/inputs.h"

#include <fmt/format.h>

#include "core/game/replay.h"

namespace tileproof::cli {

std::vector<files::Entry> loadInputs(const Arguments& arguments) {
    std::vector<files::Entry> picked;
    for (const std::string& name : arguments.files) {
        const QString path = QString::fromStdString(name);
        std::vector<files::Entry> entries = files::load(path);
        const bool isUnreadable = entries.size() == 1 && !entries.front().level;
        if (!arguments.level || isUnreadable) {
            std::ranges::move(entries, std::back_inserter(picked));
        } else if (*arguments.level <= std::ssize(entries)) {
            picked.push_back(std::move(entries[*arguments.level - 1]));
        } else {
            picked.push_back({path,
                              *arguments.level,
                              {},
                              failure(fmt::format("there is no level {}: it has {}", *arguments.level,
                                                  counted(entries.size(), "level")))});
        }
    }
    return picked;
}

std::optional<Diagnostic> obstacleToPlaying(const files::Entry& entry) {
    if (!entry.level) return entry.level.error();
    if (auto objection = objectToPlaying(*entry.level)) return Diagnostic{entry.where, std::move(*objection)};
    return std::nullopt;
}

}  // namespace tileproof::cli

#include "app/cli/inputs.h"

#include <fmt/format.h>

#include "app/files/disk/folder.h"
#include "app/games/built_in.h"
#include "core/text/wording.h"

namespace tileproof::cli {

Inputs readInputs(const Arguments& arguments) {
    const Registry games = builtInGames();
    std::vector<files::Entry> picked;
    std::set<QString> sources;
    QStringList warnings;
    for (const std::string& name : arguments.files) {
        const QString path = QString::fromStdString(name);
        if (!QByteArrayView(name).isValidUtf8()) {
            picked.push_back({.file = path, .level = failure(files::kNameIsNotUtf8)});
            continue;
        }
        std::vector<files::Entry> entries = files::load(path, games);
        for (std::size_t index = 0; index < entries.size(); ++index) {
            if (index == 0 || entries[index].warnings != entries[index - 1].warnings)
                warnings << entries[index].warnings;
        }
        sources.merge(files::sourcesOf(entries));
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
    // Runs, so that the shards' outputs end to end are in the order of the whole.
    const auto endOfShard = [&](std::size_t number) {
        return std::make_move_iterator(picked.begin() +
                                       static_cast<std::ptrdiff_t>(picked.size() * number / arguments.shard.count));
    };
    warnings.removeDuplicates();
    return {
        {endOfShard(arguments.shard.number - 1), endOfShard(arguments.shard.number)}, std::move(sources), warnings};
}

void printWarnings(const Inputs& inputs, Console& console) {
    for (const QString& warning : inputs.warnings) console.printError(warning.toStdString());
}

Inputs loadInputs(const Arguments& arguments, Console& console) {
    Inputs inputs = readInputs(arguments);
    printWarnings(inputs, console);
    return inputs;
}

}  // namespace tileproof::cli

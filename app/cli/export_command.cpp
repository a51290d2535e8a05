#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/files/c64_export.h"
#include "app/files/disk.h"
#include "app/files/saving.h"
#include "core/text/snippet.h"

namespace tileproof::cli {
namespace {

Result<void> write(const Arguments& arguments, const std::vector<files::Entry>& entries,
                   std::span<const Level> levels) {
    const QString path = QString::fromStdString(arguments.output);
    const files::WriteOptions options{
        arguments.loadAddress, arguments.syntax,
        arguments.title.value_or(files::titleOf(entries, QString::fromStdString(arguments.files.front())))};
    if (arguments.project || path.endsWith('/')) return files::writeProject(path, levels, options, arguments.force);
    const auto bytes = files::encode(path, levels, entries.front().nativeBytes, options);
    if (!bytes) return std::unexpected(bytes.error());
    if (!arguments.force && files::isSourceOf(entries, path) && *bytes != entries.front().nativeBytes) {
        return failure("this is one of the files being read; choose another name, or replace it with --force");
    }
    return files::writeFile(path, *bytes);
}

}  // namespace

ExitStatus runExport(const Arguments& arguments, Console& console) {
    const std::vector<files::Entry> entries = loadInputs(arguments);
    std::vector<Level> levels;
    for (const files::Entry& entry : entries) {
        if (entry.level) levels.push_back(*entry.level);
    }
    const auto written = levels.empty() ? failure("nothing was written") : write(arguments, entries, levels);
    const std::string refusal =
        written ? "" : files::describe(QString::fromStdString(arguments.output), written.error());

    for (const files::Entry& entry : entries) {
        if (!entry.level) {
            console.printFault(entry, entry.level.error());
        } else if (console.wantsJson()) {
            Json line = identify(entry);
            line[written ? "output" : "error"] = written ? arguments.output : refusal;
            console.printJson(line);
        }
    }
    if (!written) {
        console.printError(refusal);
    } else if (!console.wantsJson()) {
        const std::size_t unread = entries.size() - levels.size();
        console.print(
            fmt::format("Wrote {} to {}{}\n", counted(levels.size(), "level"), arguments.output,
                        unread == 0 ? "" : fmt::format(", without the {} that could not be read", unread)));
    }
    return written && levels.size() == entries.size() ? ExitStatus::Done : ExitStatus::BadInput;
}

}  // namespace tileproof::cli

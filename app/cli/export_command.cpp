#include <fmt/format.h>

#include <QGuiApplication>
#include <QLoggingCategory>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/files/exports/exporting.h"
#include "app/files/exports/losses.h"
#include "core/text/wording.h"

namespace tileproof::cli {
namespace {

/// For its fonts. Whatever the desktop is, it opens no display.
std::unique_ptr<QGuiApplication> headlessApplication() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
#endif
    // Such as that there is no desktop session.
    QLoggingCategory::setFilterRules("*.warning=false");
    QGuiApplication::setDesktopSettingsAware(false);
    static std::string name = "tileproof";
    static std::array<char*, 2> words{name.data(), nullptr};
    static int count = 1;
    return std::make_unique<QGuiApplication>(count, words.data());
}

Result<std::vector<files::Losses>> write(const Arguments& arguments, const Inputs& inputs, Console& console) {
    QString path = QString::fromStdString(arguments.output);
    if (arguments.project && !path.isEmpty()) path += '/';
    files::WriteOptions options{
        arguments.loadAddress, arguments.syntax,
        arguments.title.value_or(files::titleOf(inputs.entries, QString::fromStdString(arguments.files.front())))};
    options.secondsPerLevel = arguments.maxSeconds.value_or(options.secondsPerLevel);
    options.onProgress = [&](std::size_t done, std::size_t all) {
        console.showProgress(fmt::format("{}/{} checked", done, all));
    };
    const bool needsForce = path.endsWith('/') || files::isAmong(inputs.sources, path);
    const auto application = files::needsFonts(path) ? headlessApplication() : nullptr;
    return files::exportTo(path, inputs.entries, options, arguments.force || !needsForce);
}

}  // namespace

ExitStatus runExport(const Arguments& arguments, Console& console) {
    const Inputs inputs = loadInputs(arguments, console);
    const auto written = write(arguments, inputs, console);
    const std::string refusal =
        written ? "" : files::describe(QString::fromStdString(arguments.output), written.error());

    std::size_t unread = 0;
    for (std::size_t index = 0; index < inputs.entries.size(); ++index) {
        const files::Entry& entry = inputs.entries[index];
        if (!entry.level) {
            console.printFault(entry, entry.level.error());
            ++unread;
        } else if (console.wantsJson()) {
            Json line = identify(entry);
            line.update(written ? Json{{"output", arguments.output}, {"warnings", (*written)[index]}}
                                : Json{{"error", refusal}});
            console.printJson(line);
        }
    }
    if (!written) {
        console.printError(refusal);
        return ExitStatus::BadInput;
    }
    for (const std::string& loss : files::summaryOf(*written))
        console.printError(fmt::format("{}: warning: {}", arguments.output, loss));
    if (!console.wantsJson()) {
        console.print(
            fmt::format("Wrote {} to {}{}\n", counted(inputs.entries.size() - unread, "level"), arguments.output,
                        unread == 0 ? "" : fmt::format(", without the {} that could not be read", unread)));
    }
    return unread == 0 ? ExitStatus::Done : ExitStatus::BadInput;
}

}  // namespace tileproof::cli

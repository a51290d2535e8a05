#include <fmt/format.h>

#include <QGuiApplication>
#include <QLoggingCategory>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/files/exports/exporting.h"
#include "app/files/exports/pack_details.h"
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

files::Product productOf(const Arguments& arguments) {
    if (arguments.tileTemplate) return files::Product::TileTemplate;
    if (arguments.unpacker) return files::Product::Unpacker;
    return arguments.charPad ? files::Product::CharPad : files::Product::Levels;
}

/// The first pack chooses for the C64, unless the command line does.
void addPacks(files::Export& job, const Arguments& arguments, const Inputs& inputs) {
    std::set<QString> seen{QString()};
    for (const files::Entry& entry : inputs.entries) {
        if (!seen.insert(entry.pack).second) continue;
        if (const auto outline = files::readPackOutline(entry.pack)) job.packs.emplace_back(entry.pack, *outline);
    }
    files::C64Options& c64 = job.options.c64;
    if (!job.packs.empty()) {
        auto& [path, outline] = job.packs.front();
        c64 = files::c64OptionsOf(path, outline);
        if (arguments.c64.contains("picture")) outline.c64.try_emplace("picture");
    }
    for (const auto& [name, value] : arguments.c64) c64.keys[name] = value;
    if (arguments.author) c64.author = QString::fromStdString(*arguments.author);
    // One level is not expected to bring its pack.
    if (arguments.level) job.packs.clear();
}

Result<files::Exported> write(const Arguments& arguments, const Inputs& inputs, Console& console) {
    constexpr double kMegabyte = 1U << 20U;
    files::Export job{QString::fromStdString(arguments.output),
                      productOf(arguments),
                      {.title = arguments.title.value_or(
                           files::titleOf(inputs.entries, QString::fromStdString(arguments.files.front()))),
                       .isTitleChosen = arguments.title.has_value(),
                       .seconds = arguments.maxSeconds,
                       .states = arguments.maxStates,
                       .bytes = arguments.maxMegabytes.transform([](double megabytes) {
                           return static_cast<std::size_t>(std::min(megabytes * kMegabyte, 1e18));
                       }),
                       .threads = arguments.threads,
                       .onProgress = [&](std::size_t done, std::size_t all) {
                           console.showProgress(fmt::format("{}/{} checked", done, all));
                       }}};
    if (arguments.project && !job.path.isEmpty()) job.path += '/';
    addPacks(job, arguments, inputs);

    std::set<QString> sources = inputs.sources;
    for (const QString& file : files::filesOf(job.options.c64)) sources.insert(file);
    const bool isOfLevels = job.product == files::Product::Levels;
    job.mayReplace =
        arguments.force || (isOfLevels && !job.path.endsWith('/') && !files::isAmong(sources, job.path));
    const auto application = isOfLevels && files::needsFonts(job.path) ? headlessApplication() : nullptr;
    return files::exportTo(inputs.entries, std::move(job));
}

Json fieldsOf(const files::Exported& exported, std::size_t index, const Arguments& arguments) {
    Json fields{{"output", arguments.output}, {"warnings", exported.losses[index]}};
    if (!exported.general.empty()) fields["export_warnings"] = exported.general;
    if (!exported.passwords[index].empty()) fields["password"] = exported.passwords[index];
    return fields;
}

}  // namespace

ExitStatus runExport(const Arguments& arguments, Console& console) {
    const Inputs inputs = loadInputs(arguments, console);
    const auto unread =
        std::ranges::count_if(inputs.entries, [](const files::Entry& entry) { return !entry.level; });
    ExitStatus held = ExitStatus::Done;
    if (arguments.requirement)
        held = unread > 0 ? ExitStatus::BadInput : runRequirement(arguments, console, inputs.entries);
    const auto written = held == ExitStatus::Done ? write(arguments, inputs, console)
                                                  : failure("nothing was written, as --require is not met");
    const std::string refusal =
        written ? "" : files::describe(QString::fromStdString(arguments.output), written.error());

    for (std::size_t index = 0; index < inputs.entries.size(); ++index) {
        const files::Entry& entry = inputs.entries[index];
        if (!entry.level) {
            console.printFault(entry, entry.level.error());
        } else if (console.wantsJson()) {
            Json line = identify(entry);
            line.update(written ? fieldsOf(*written, index, arguments) : Json{{"error", refusal}});
            console.printJson(line);
        }
    }
    if (!written) {
        console.printError(refusal);
        return held == ExitStatus::Done ? ExitStatus::BadInput : held;
    }
    for (const std::string& warning : written->warnings)
        console.printError(fmt::format("{}: warning: {}", arguments.output, warning));
    if (!console.wantsJson()) {
        const std::string what = arguments.tileTemplate ? "the tiles"
                                 : arguments.unpacker   ? "the unpacker"
                                                        : counted(inputs.entries.size() - unread, "level");
        console.print(
            fmt::format("Wrote {} to {}{}\n", what, arguments.output,
                        unread == 0 ? "" : fmt::format(", without the {} that could not be read", unread)));
    }
    return unread == 0 ? ExitStatus::Done : ExitStatus::BadInput;
}

}  // namespace tileproof::cli

// `suggest` and `generate`.

#include <fmt/format.h>

#include <QDir>
#include <condition_variable>
#include <nlohmann/json.hpp>
#include <thread>

#include "app/cli/blame.h"
#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/files/disk/disk.h"
#include "app/files/formats/formats.h"
#include "core/game/properties.h"
#include "core/text/snippet.h"
#include "core/text/wording.h"
#include "solver/aids/generate.h"
#include "solver/aids/suggest.h"
#include "solver/aids/what_if.h"
#include "solver/fault.h"
#include "solver/wording.h"

namespace tileproof::cli {
namespace {

/// A token that is stopped after some seconds.
class Deadline {
public:
    explicit Deadline(double seconds)
        : watch_([this, seconds](const std::stop_token& ended) {
              std::mutex mutex;
              std::unique_lock lock(mutex);
              std::condition_variable_any().wait_for(
                  lock, ended, std::chrono::duration<double>(std::min(seconds, 1e8)), [] { return false; });
              stop_.request_stop();
          }) {}

    [[nodiscard]] std::stop_token token() const { return stop_.get_token(); }

private:
    std::stop_source stop_;
    std::jthread watch_;
};

std::string summaryOf(const solver::Report& report) {
    return fmt::format("{}, {}{}", nameOf(report.verdict),
                       counted(report.solution ? report.solution->moves.size() : 0, "move"),
                       report.minimal ? ", " + counted(report.minimal->plan.size(), "deed") : "");
}

Json factsOf(const solver::Report& report) {
    Json facts{{"verdict", nameOf(report.verdict)}};
    if (report.solution) facts["moves"] = report.solution->moves.size();
    if (report.minimal) facts["deeds"] = report.minimal->plan.size();
    return facts;
}

Json jsonOf(const solver::Suggestion& suggestion) {
    Json edits = Json::array();
    for (const auto& [text, cell] : suggestion.edits)
        edits.push_back({{"edit", text}, {"cell", cell ? Json(toText(*cell)) : Json()}});
    Json item{
        {"edit", suggestion.text()}, {"cell", edits.empty() ? Json() : edits.front()["cell"]}, {"edits", edits}};
    item.update(factsOf(suggestion.report));
    item["text"] = files::textOf(suggestion.level).value_or("");
    return item;
}

/// A name stands for the brushes that have it as their id, as the start of that ("cannon"), or as their top object.
Result<std::vector<std::string>> brushesNamed(const GameSpec& spec, const std::vector<std::string>& names) {
    std::vector<std::string> ids;
    for (const std::string& name : names) {
        const std::size_t before = ids.size();
        for (const Brush& brush : spec.brushes) {
            const bool isNamed = brush.id == name || brush.id.starts_with(name + '-') ||
                                 (brush.actor && spec.actors[*brush.actor].name == name);
            if (isNamed && (spec.isWorthTrying(brush) || spec.hasSprites)) ids.push_back(brush.id);
        }
        if (ids.size() == before)
            return failure(fmt::format("--use: {} has no piece or surface called {}", spec.name, quote(name)));
    }
    return ids;
}

void suggestFor(const files::Entry& entry, const Arguments& arguments, Console& console) {
    const Deadline deadline(arguments.maxSeconds.value_or(30));
    const solver::Report report = solver::check(*entry.level, {.budget = {.cancel = deadline.token()}});
    const auto goal = solver::goalFor(report);
    const char* const aim = goal == solver::Goal::Solvable ? "solvable" : "unique";
    Json line = identify(entry);
    line.update(
        {{"verdict", nameOf(report.verdict)}, {"goal", goal ? Json(aim) : Json()}, {"suggestions", Json::array()}});
    std::string text = fmt::format("{}\n  {}\n", headingOf(entry), solver::claimOf(report));
    const int mostEdits = arguments.maxEdits.value_or(1);
    const solver::Suggestions found =
        solver::suggest(*entry.level, report,
                        {mostEdits, static_cast<std::size_t>(arguments.count.value_or(20)),
                         solver::budgetForVariants(report.states, deadline.token())});
    for (const solver::Suggestion& suggestion : found.ranked) {
        line["suggestions"].push_back(jsonOf(suggestion));
        for (const solver::NamedEdit& edit : suggestion.edits) {
            const bool isLast = &edit == &suggestion.edits.back();
            text += isLast ? fmt::format("  {:<48} {}\n", edit.text, summaryOf(suggestion.report))
                           : fmt::format("  {}, and\n", edit.text);
        }
    }
    line["complete"] = found.isComplete;
    if (!found.whyNotKept.empty()) {
        line["reason"] = found.whyNotKept;
        text += fmt::format("  The {} plan could not be kept: {}.\n", report.intended ? "intended" : "longest",
                            found.whyNotKept);
    }
    if (!goal && !report.isUnsettled()) text += "  There is nothing to mend.\n";
    if (goal && found.ranked.empty()) {
        text += fmt::format("  No single edit {} it {}.{}\n",
                            found.isComplete ? "makes" : "was found, within the budget, that makes", aim,
                            goal == solver::Goal::Unique && mostEdits == 1 ? " Try --max-edits 8." : "");
    }
    console.wantsJson() ? console.printJson(line) : console.print(text);
}

/// Never over a file that holds something else.
Result<QString> store(const QDir& folder, const QString& name, const Level& level, bool mayReplace) {
    QString path = folder.filePath(name);
    const auto text = files::textOf(level);
    if (!text) return failure(files::describe(path, text.error()));
    const QByteArray bytes = QByteArray::fromStdString(*text);
    if (!mayReplace && QFileInfo::exists(path) && files::readFile(path).value_or("") != bytes)
        return failure(files::describe(
            path, {{}, "this file exists; choose another folder or seed, or replace it with --force"}));
    folder.mkpath(".");
    if (const auto written = files::writeFile(path, bytes); !written)
        return failure(files::describe(path, written.error()));
    return path;
}

}  // namespace

ExitStatus runSuggest(const Arguments& arguments, Console& console) {
    ExitStatus status = ExitStatus::Done;
    for (const files::Entry& entry : loadInputs(arguments, console).entries) {
        if (const auto obstacle = obstacleToPlaying(entry)) {
            console.printFault(entry, *obstacle);
            status = ExitStatus::BadInput;
        } else if (const auto done = solver::catchFault([&] { suggestFor(entry, arguments, console); }); !done) {
            console.printFault(entry, {entry.where, done.error().message});
            status = ExitStatus::BadInput;
        }
    }
    return status;
}

ExitStatus runGenerate(const Arguments& arguments, Console& console) {
    // A little is kept back for starting up and for stopping.
    const double seconds = arguments.maxSeconds.value_or(60);
    const Deadline deadline(seconds - std::min(0.15, seconds / 2));
    const std::vector<files::Entry> entries = loadInputs(arguments, console).entries;
    const files::Entry& entry = entries.front();
    const auto obstacle = entries.size() == 1
                              ? obstacleToPlaying(entry)
                              : Diagnostic{{}, "generate starts from one level; pick one with --level"};
    if (obstacle) {
        console.printFault(entry, *obstacle);
        return ExitStatus::BadInput;
    }
    const int wanted = arguments.count.value_or(5);
    int written = 0;
    bool hasFailed = false;
    const auto found = [&](const solver::Generated& made) {
        const QString name =
            QString("%1-%2-%3.%4")
                .arg(QFileInfo(entry.file).baseName(), QString::number(arguments.seed),
                     QString::number(written + 1), made.level.game().spec().needsItsFile ? "txt" : "level");
        const auto path = store(QString::fromStdString(arguments.output), name, made.level, arguments.force);
        hasFailed = !path;
        if (hasFailed) {
            console.printError(path.error().message);
            return false;
        }
        Json line{{"output", path->toStdString()}};
        line.update(factsOf(made.report));
        console.wantsJson() ? console.printJson(line)
                            : console.print(fmt::format("{}: {}\n", path->toStdString(), summaryOf(made.report)));
        return ++written < wanted;
    };
    const DeedRange deeds = arguments.deeds.value_or(DeedRange{2});
    std::string nearest;
    solver::GenerateOptions options{.seed = arguments.seed,
                                    .threads = std::min(arguments.threads.value_or(solver::usableThreads()), 256U),
                                    .cancel = deadline.token(),
                                    .size = arguments.size,
                                    .fewestDeeds = deeds.fewest,
                                    .mostDeeds = deeds.most};
    options.onProgress = [&](int attempts, const std::optional<solver::Generated>& best) {
        if (best) nearest = "; the best so far is " + summaryOf(best->report);
        console.showProgress(
            fmt::format("{} of {} in {}{}", written, wanted, counted(attempts, "attempt"), nearest));
    };
    const auto run = [&]() -> Result<void> {
        if (arguments.brushes) {
            const auto ids = brushesNamed(entry.level->game().spec(), *arguments.brushes);
            if (!ids) return std::unexpected(ids.error());
            options.brushes = *ids;
        }
        const auto done = solver::catchFault([&] { return solver::generate(*entry.level, options, found); });
        return done ? *done : failure(done.error().message);
    };
    const Result<void> done = run();
    if (!done) console.printFault(entry, {entry.where, done.error().message});
    // That there is nothing to change is no fault of the input.
    if (!done && std::cmp_equal(lockedCells(*entry.level).size(), entry.level->size().area()))
        return ExitStatus::Unsettled;
    if (hasFailed || !done) return ExitStatus::BadInput;
    if (written == wanted) return ExitStatus::Done;
    console.printError(fmt::format("found {} of the {} asked for before time ran out{}", written,
                                   counted(wanted, "level"), nearest));
    return ExitStatus::Unsettled;
}

}  // namespace tileproof::cli

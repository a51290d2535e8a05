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
    return fmt::format("{}, {}", nameOf(report.verdict),
                       counted(report.solution ? report.solution->moves.size() : 0, "move"));
}

Json factsOf(const solver::Report& report) {
    Json facts{{"verdict", nameOf(report.verdict)}};
    if (report.solution) facts["moves"] = report.solution->moves.size();
    if (report.minimal) facts["deeds"] = report.minimal->plan.size();
    return facts;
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
    bool hasEnough = false;
    const auto found = [&](const solver::Suggestion& suggestion) {
        Json item{{"edit", suggestion.edit}, {"cell", suggestion.cell ? Json(toText(*suggestion.cell)) : Json()}};
        item.update(factsOf(suggestion.report));
        item["text"] = files::textOf(suggestion.level).value_or("");
        line["suggestions"].push_back(item);
        text += fmt::format("  {:<48} {}\n", suggestion.edit, summaryOf(suggestion.report));
        hasEnough = std::ssize(line["suggestions"]) >= arguments.count.value_or(20);
        return !hasEnough;
    };
    const int unsettled = goal ? solver::suggest(*entry.level, *goal,
                                                 solver::budgetForVariants(report.states, deadline.token()), found)
                               : 0;
    const bool isComplete =
        !hasEnough && unsettled == 0 && !deadline.token().stop_requested() && !report.isUnsettled();
    line["complete"] = isComplete;
    if (!goal && !report.isUnsettled()) text += "  There is nothing to mend.\n";
    if (goal && line["suggestions"].empty())
        text += fmt::format("  No single edit {} it {}.\n",
                            isComplete ? "makes" : "was found, within the budget, that makes", aim);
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
    const unsigned threads = std::min(arguments.threads.value_or(solver::usableThreads()), 256U);
    const auto done = solver::catchFault(
        [&] { solver::generate(*entry.level, arguments.seed, threads, deadline.token(), found); });
    if (!done) console.printFault(entry, {entry.where, done.error().message});
    if (hasFailed || !done) return ExitStatus::BadInput;
    if (written == wanted) return ExitStatus::Done;
    console.printError(
        fmt::format("found {} of the {} asked for before {}", written, counted(wanted, "level"),
                    deadline.token().stop_requested() ? "time ran out" : "giving up, as every cell is locked"));
    return ExitStatus::Unsettled;
}

}  // namespace tileproof::cli

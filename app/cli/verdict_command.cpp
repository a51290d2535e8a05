#include <fmt/format.h>
#include <fmt/ranges.h>

#include <atomic>
#include <future>
#include <map>
#include <nlohmann/json.hpp>
#include <shared_mutex>
#include <thread>

#include "app/cli/blame.h"
#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/old_levels.h"
#include "app/cli/reports.h"
#include "app/cli/watching.h"
#include "core/text/wording.h"
#include "solver/fault.h"
#include "solver/prover.h"

namespace tileproof::cli {
namespace {

/// Searches levels and reports them in their own order. Each is first given a moment on one thread, beside others;
/// one that needs longer then has all the threads, and all the memory, to itself.
class VerdictRun {
public:
    VerdictRun(const Arguments& arguments, Console& console, std::vector<files::Entry> entries,
               std::optional<OldLevels> old, std::size_t heldAtStart)
        : arguments_(arguments),
          console_(console),
          entries_(std::move(entries)),
          old_(std::move(old)),
          heldAtStart_(heldAtStart),
          threads_(std::clamp<std::size_t>(arguments.threads.value_or(solver::usableThreads()), 1, kMostThreads)) {}

    /// Once it is stopped, it prints nothing more.
    ExitStatus run(const std::stop_token& stop) {
        std::vector<std::packaged_task<Result<Judgement>(std::stop_token)>> tasks;
        std::vector<std::future<Result<Judgement>>> results;
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            tasks.emplace_back([this, index](const std::stop_token& cancel) { return judge(index, cancel); });
            results.push_back(tasks.back().get_future());
        }
        std::atomic<std::size_t> next = 0;
        std::vector<std::jthread> workers(std::min(threads_, entries_.size()));
        for (std::jthread& worker : workers) {
            worker = std::jthread([&](const std::stop_token& cancel) {
                for (std::size_t index = next++; index < tasks.size(); index = next++) {
                    std::exchange(tasks[index], {})(cancel);
                }
            });
        }

        const std::stop_callback onStop(stop, [&] { std::ranges::for_each(workers, &std::jthread::request_stop); });

        ExitStatus status = ExitStatus::Done;
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            const Result<Judgement> report = results[index].get();
            if (stop.stop_requested()) return ExitStatus::Unsettled;
            status = worseOf(status, print(entries_[index], report));
        }
        if (entries_.size() > 1 && !console_.wantsJson() && !isForExport()) printTally();
        return status;
    }

private:
    static constexpr std::size_t kMostThreads = 256;
    static constexpr double kMoment = 0.1;
    static constexpr double kLong = 10 * kMoment;

    [[nodiscard]] bool isForExport() const { return arguments_.command == Command::Export; }

    /// What the program itself holds counts against `--max-memory`, up to half of it.
    [[nodiscard]] std::size_t memoryBudget(std::size_t levelsAtOnce) const {
        constexpr double kMegabyte = 1U << 20U;
        if (!arguments_.maxMegabytes) return solver::safeMemoryBytes() / levelsAtOnce;
        const auto bytes = static_cast<std::size_t>(std::min(*arguments_.maxMegabytes * kMegabyte, 1e18));
        return (bytes - std::min(heldAtStart_, bytes / 2)) / levelsAtOnce;
    }

    [[nodiscard]] Result<Judgement> judge(std::size_t index, const std::stop_token& cancel) {
        if (cancel.stop_requested()) return failure("stopped");
        const files::Entry& entry = entries_[index];
        if (auto obstacle = obstacleToPlaying(entry)) return std::unexpected(std::move(*obstacle));
        auto report = solver::catchFault([&] { return judgementOf(index, cancel); });
        if (!report) return failure(std::move(report.error().message), entry.where);
        return std::move(*report);
    }

    [[nodiscard]] Judgement judgementOf(std::size_t index, const std::stop_token& cancel) {
        const Level& level = *entries_[index].level;
        Judgement judgement{searchInTurn(level, index, cancel)};
        if (const OldLevels::Match* const match = old_ ? old_->matchOf(entries_[index]) : nullptr) {
            const solver::Report before =
                match->level == level ? judgement.report : searchInTurn(match->level, index, cancel);
            judgement.was = before.verdict;
            judgement.change = solver::changeBetween(before, judgement.report, match->isSameMap);
        } else if (old_) {
            judgement.change = {solver::Change::Kind::Different, "is new"};
        }
        if (!arguments_.rules && !arguments_.explain) return judgement;

        constexpr double kUsualSecondsToExplain = 10;
        const std::shared_lock oneCore(cores_);
        solver::Budget budget{arguments_.maxSeconds, arguments_.maxStates,
                              memoryBudget(std::min(threads_, entries_.size())), cancel};
        if (arguments_.rules) judgement.rules = solver::ruleUseOf(level, judgement.report, budget);
        budget.seconds = budget.seconds.value_or(kUsualSecondsToExplain);
        if (!arguments_.explain) return judgement;
        judgement.explanation = solver::explain(level, judgement.report, budget);
        if (const auto& plans = judgement.explanation->plans.plans; !plans.empty())
            judgement.shape = {solver::orderOf(level, plans.front().solution, budget),
                               solver::trapsOf(level, budget)};
        return judgement;
    }

    [[nodiscard]] solver::Report searchInTurn(const Level& level, std::size_t index,
                                              const std::stop_token& cancel) {
        std::string verdictSoFar;
        const auto showProgress = [&](const solver::Progress& progress) {
            console_.showProgress(fmt::format("{}/{}: {}{}, {}, {:.1f} s", index + 1, entries_.size(), verdictSoFar,
                                              describe(progress.phase), counted(progress.states, "state"),
                                              progress.seconds));
        };
        const auto search = [&](const solver::Options& options) {
            const bool needsVerdict =
                arguments_.command == Command::Check || arguments_.requirement > solver::Requirement::Solvable;
            return needsVerdict ? solver::check(level, options) : solver::solve(level, options);
        };
        solver::Options options{arguments_.algorithm,
                                {arguments_.maxSeconds, arguments_.maxStates,
                                 memoryBudget(std::min(threads_, entries_.size())), cancel},
                                arguments_.idle || arguments_.requirement == solver::Requirement::Tight};
        double secondsSpent = 0;
        if (threads_ > 1 && entries_.size() > 1) {
            std::unique_lock turn(turnstile_);
            const std::shared_lock oneCore(cores_);
            turn.unlock();
            // A budget so short that it is not worth splitting stays whole, on one thread.
            const bool isWhole = arguments_.maxSeconds.value_or(kLong) < kLong;
            solver::Options trial = options;
            if (!isWhole) trial.budget.seconds = kMoment;
            trial.settlesForAny = isWhole;
            solver::Report report = search(trial);
            const bool isOutOfTime =
                report.cutShortBy && arguments_.maxSeconds && report.seconds >= *arguments_.maxSeconds;
            if (!report.cutShortBy || isOutOfTime || (isWhole && report.cutShortBy != solver::Limit::Memory))
                return report;
            secondsSpent = report.seconds;
        }
        const std::scoped_lock turn(turnstile_);
        const std::scoped_lock allCores(cores_);
        options.budget.bytes = memoryBudget(1);
        options.budget.threads = static_cast<unsigned>(threads_);
        options.budget.onProgress = showProgress;
        options.onInterim = [&](const solver::Report& early) {
            if (early.solution) verdictSoFar = fmt::format("{}; ", nameOf(early.verdict));
        };
        if (options.budget.seconds) *options.budget.seconds -= secondsSpent;
        solver::Report report = search(options);
        report.seconds += secondsSpent;
        return report;
    }

    ExitStatus print(const files::Entry& entry, const Result<Judgement>& judgement) {
        if (isForExport()) {
            if (judgement) return holdToRequirement(entry, judgement->report);
            console_.printError(files::describe(entry.file, judgement.error()));
            return ExitStatus::BadInput;
        }
        if (!judgement) {
            console_.printFault(entry, judgement.error());
            ++tally_["in error"];
            return ExitStatus::BadInput;
        }
        ++tally_[nameOf(judgement->report.verdict)];
        if (console_.wantsJson()) {
            console_.printJson(reportAsJson(entry, *judgement, arguments_.command));
        } else {
            console_.print(reportAsText(entry, *judgement) + (entries_.size() > 1 ? "\n" : ""));
        }
        const ExitStatus status = holdToRequirement(entry, judgement->report);
        return worseOf(status, holdToOldVerdict(entry, judgement->change.value_or(solver::Change())));
    }

    ExitStatus holdToOldVerdict(const files::Entry& entry, const solver::Change& change) {
        using enum solver::Change::Kind;
        if (change.kind != Worse && change.kind != Unsettled) return ExitStatus::Done;
        console_.printError(
            files::describe(entry.file, {entry.where, fmt::format("level {} {}", entry.number, change.text)}));
        return change.kind == Worse ? ExitStatus::Missed : ExitStatus::Unsettled;
    }

    ExitStatus holdToRequirement(const files::Entry& entry, const solver::Report& report) {
        if (!arguments_.requirement) return ExitStatus::Done;

        using enum solver::Compliance::Outcome;
        const auto [outcome, reason] = solver::assess(*entry.level, report, *arguments_.requirement);
        if (outcome == Met) return ExitStatus::Done;
        console_.printError(files::describe(
            entry.file,
            {outcome == Missed ? placeOfMiss(entry, report) : entry.where,
             fmt::format("--require is {}: {}", outcome == Missed ? "missed" : "not settled", reason)}));
        return outcome == Missed ? ExitStatus::Missed : ExitStatus::Unsettled;
    }

    void printTally() {
        std::vector<std::string> parts;
        parts.reserve(tally_.size());
        for (const auto& [verdict, count] : tally_) parts.push_back(fmt::format("{} {}", count, verdict));
        console_.print(fmt::format("{}: {}\n", counted(entries_.size(), "level"), fmt::join(parts, ", ")));
    }

    const Arguments& arguments_;
    Console& console_;
    std::vector<files::Entry> entries_;
    std::optional<OldLevels> old_;
    std::size_t heldAtStart_;
    std::size_t threads_;
    std::map<std::string_view, int> tally_;
    std::shared_mutex cores_;
    /// Held while waiting for the cores, so that small levels cannot keep a large one waiting.
    std::mutex turnstile_;
};

}  // namespace

ExitStatus runRequirement(const Arguments& arguments, Console& console, std::vector<files::Entry> entries) {
    return VerdictRun(arguments, console, std::move(entries), std::nullopt, solver::peakMemoryBytes()).run({});
}

ExitStatus runVerdicts(const Arguments& arguments, Console& console) {
    const auto run = [&](std::vector<files::Entry> entries, const std::stop_token& stop) {
        // Only before the first search is the peak the program's own.
        static const std::size_t kHeldAtStart = solver::peakMemoryBytes();
        std::optional<OldLevels> old;
        if (arguments.against) {
            Result<OldLevels> read = OldLevels::read(arguments);
            if (!read) {
                console.printError(read.error().message);
                return ExitStatus::BadInput;
            }
            old = std::move(*read);
        }
        return VerdictRun(arguments, console, std::move(entries), std::move(old), kHeldAtStart).run(stop);
    };
    if (arguments.watch) watch(arguments, console, run);
    return run(loadInputs(arguments, console).entries, {});
}

}  // namespace tileproof::cli

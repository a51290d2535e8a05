#include <fmt/format.h>

#include <chrono>
#include <nlohmann/json.hpp>

#include "app/cli/blame.h"
#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/files/formats/formats.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/rules/interruption.h"
#include "core/text/wording.h"

namespace tileproof::cli {
namespace {

Result<std::string> positionText(const Session& session) {
    Level position = session.position();
    // These speak of the start, and would be wrong here.
    position.removeProperty(key::kSolution);
    position.removeProperty(key::kDecoys);
    return files::textOf(position);
}

Json boardOf(const Level& position) {
    Json cells = Json::array();
    for (const Point cell : position.size().cells()) {
        std::vector<std::string> names;
        for (const Actor& actor : position.stackAt(cell))
            names.push_back(position.game().spec().actors[actor.type].name);
        std::ranges::sort(names);
        cells.push_back(names);
    }
    return {{"width", position.size().width}, {"height", position.size().height}, {"cells", std::move(cells)}};
}

std::optional<Diagnostic> play(const files::Entry& entry, std::string_view moves, Console& console) {
    if (auto obstacle = obstacleToPlaying(entry)) return obstacle;
    const Game& game = entry.level->game();
    const auto session = game.play().session(*entry.level);
    const auto last = playMoves(game, *session, moves);
    if (!last) return Diagnostic{{}, last.error().message};
    const auto position = positionText(*session);
    if (!position) return position.error();

    const Status status = session->status();
    const std::string_view word = std::array{"playing", "won", "lost"}[static_cast<int>(status)];
    const bool isSource = game.spec().needsItsFile;
    if (console.wantsJson()) {
        Json line = identify(entry);
        line["status"] = word;
        if (status == Status::Playing) line["position"] = *position;
        if (status == Status::Lost) line["reason"] = last->reason;
        if (isSource) line.update(boardOf(session->position()));
        console.printJson(line);
    } else {
        const std::string remark = fmt::format("{} after {}{}", word, counted(session->history().size(), "move"),
                                               status == Status::Lost ? ": " + last->reason : "");
        console.printBytes(isSource ? fmt::format("({})\n{}", remark, *position)
                                    : fmt::format("; {}\n{}", remark, *position));
    }
    return std::nullopt;
}

struct OutOfTime {};

/// A designer's own rules can make one move go on for ever.
ExitStatus playInTime(const files::Entry& entry, const Arguments& arguments, Console& console) {
    const auto start = std::chrono::steady_clock::now();
    const Interruption byClock([&] {
        const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
        if (arguments.maxSeconds && spent.count() > *arguments.maxSeconds) throw OutOfTime();
    });
    try {
        const auto fault = play(entry, arguments.moves, console);
        if (fault) console.printFault(entry, *fault);
        return fault ? ExitStatus::BadInput : ExitStatus::Done;
    } catch (const OutOfTime&) {
        console.printFault(entry, {entry.where, "the time ended before the moves did"});
    } catch (const std::bad_alloc&) {
        console.printFault(entry, {entry.where, "the moves need too much memory"});
    }
    return ExitStatus::Unsettled;
}

}  // namespace

ExitStatus runPlay(const Arguments& arguments, Console& console) {
    ExitStatus status = ExitStatus::Done;
    for (const files::Entry& entry : loadInputs(arguments, console).entries)
        status = worseOf(status, playInTime(entry, arguments, console));
    return status;
}

}  // namespace tileproof::cli

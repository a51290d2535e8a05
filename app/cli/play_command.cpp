#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/blame.h"
#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "core/game/level_text.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/text/wording.h"

namespace tileproof::cli {
namespace {

std::string positionText(const Session& session) {
    Level position = session.position();
    // These speak of the start, and would be wrong here.
    position.removeProperty(key::kSolution);
    position.removeProperty(key::kDecoys);
    return writeLevelText(position);
}

std::optional<Diagnostic> play(const files::Entry& entry, std::string_view moves, Console& console) {
    if (auto obstacle = obstacleToPlaying(entry)) return obstacle;
    const Game& game = entry.level->game();
    const auto session = game.play().session(*entry.level);
    const auto last = playMoves(game, *session, moves);
    if (!last) return Diagnostic{{}, last.error().message};

    const Status status = session->status();
    const std::string_view word = std::array{"playing", "won", "lost"}[static_cast<int>(status)];
    if (console.wantsJson()) {
        Json line = identify(entry);
        line["status"] = word;
        if (status == Status::Playing) line["position"] = positionText(*session);
        if (status == Status::Lost) line["reason"] = last->reason;
        console.printJson(line);
    } else {
        console.printBytes(fmt::format("; {} after {}{}\n{}", word, counted(session->history().size(), "move"),
                                       status == Status::Lost ? ": " + last->reason : "", positionText(*session)));
    }
    return std::nullopt;
}

}  // namespace

ExitStatus runPlay(const Arguments& arguments, Console& console) {
    ExitStatus status = ExitStatus::Done;
    for (const files::Entry& entry : loadInputs(arguments, console).entries) {
        if (const auto fault = play(entry, arguments.moves, console)) {
            console.printFault(entry, *fault);
            status = ExitStatus::BadInput;
        }
    }
    return status;
}

}  // namespace tileproof::cli

#include "core/game/replay.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace tileproof {

std::string historyText(const Game& game, const Session& session) {
    return fmt::to_string(fmt::join(session.history(), game.spec().moveSeparator));
}

std::string textOfMoves(const Level& level, std::span<const Move> moves) {
    const auto session = level.game().play().session(level);
    for (const Move move : moves) session->play(move);
    return historyText(level.game(), *session);
}

std::vector<Move> movesIn(const Game& game, std::string_view text) {
    std::vector<Move> moves;
    for (const WrittenMove& written : game.text().readMoves({text})) moves.push_back(written.move);
    return moves;
}

Result<Turn> playMoves(const Game& game, Session& session, std::string_view moves) {
    const auto written = attempt([&] { return game.text().readMoves({moves}); });
    if (!written) return std::unexpected(written.error());
    Turn turn = session.opening();
    for (const auto& [move, source] : *written) {
        turn = session.play(move);
        if (turn.accepted) continue;
        return failure(
            fmt::format("move {} ({}) is refused: {}", session.history().size() + 1, source.text, turn.reason),
            source.where);
    }
    return turn;
}

Objection objectToPlaying(const Level& level) {
    std::vector<std::string> problems;
    for (const Problem& problem : level.game().play().problems(level)) problems.push_back(problem.text);
    if (problems.empty()) return std::nullopt;
    return fmt::format("the level is not playable: {}", fmt::join(problems, "; "));
}

}  // namespace tileproof

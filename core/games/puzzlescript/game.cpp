#include "core/games/puzzlescript/game.h"

#include <fmt/format.h>

#include "core/games/puzzlescript/levels.h"
#include "core/games/puzzlescript/limits.h"
#include "core/games/puzzlescript/parts.h"
#include "core/text/wording.h"

namespace tileproof::puzzlescript {
namespace {

/// The text above the levels, whatever its lines end with.
std::string rulesOf(const Compiled& game) {
    std::string rules;
    for (const Snippet& line : splitLines(game.text)) {
        if (line.where.line > game.syntax.levelsHeadingEnd) break;
        (rules += line.text) += '\n';
    }
    return rules;
}

GameSpec specOf(const Compiled& game) {
    GameSpec spec{.id = std::string(kId), .name = "PuzzleScript", .maxSide = kMostSide, .needsItsFile = true};
    spec.layers = {{"floor", "."}};
    for (const ObjectSyntax& object : game.syntax.objects) {
        const std::string& name = object.name.text;
        spec.brushes.push_back({name, name, "Objects", static_cast<ActorType>(spec.actors.size())});
        spec.actors.push_back({name, {drawingOf(static_cast<ObjectId>(spec.actors.size()))}});
        spec.pieceKinds.push_back(name);
    }
    spec.moveSeparator = " ";
    spec.rules = rulesOf(game);
    spec.drawings = drawingsOf(game);
    return spec;
}

std::vector<CollectedLevel> readGame(std::string text, Messages& messages) {
    auto compiled = std::make_unique<const Compiled>(std::move(text), messages);
    GameSpec spec = specOf(*compiled);
    const auto game = Game::make(
        std::move(spec), {std::make_unique<PuzzleText>(std::move(compiled)), std::make_unique<PuzzleEditing>(),
                          std::make_unique<PuzzleLooks>(), std::make_unique<PuzzlePlay>()});
    Collector levels;
    for (const LevelSyntax& level : compiledOf(*game).syntax.levels)
        levels.add(level.rows.front().where, attempt([&] { return readLevel(*game, level, messages); }));
    return levels.finish();
}

}  // namespace

Reading readSource(std::string text) {
    Messages messages;
    Reading reading{attempt([&] { return readGame(std::move(text), messages); })};
    reading.messages = messages.sorted();
    if (reading.levels && messages.stopsGame()) {
        const auto errors = std::ranges::count_if(reading.messages, &Message::isError);
        const Message& first = *std::ranges::find_if(reading.messages, &Message::isError);
        reading.levels =
            failure(errors == 1 ? first.message
                                : fmt::format("the game cannot run with its {} errors; the first is that {}",
                                              errors, first.message),
                    first.where);
        if (errors == 1) std::erase_if(reading.messages, [](const Message& message) { return message.isError; });
    }
    return reading;
}

const Compiled& compiledOf(const Game& game) {
    return dynamic_cast<const PuzzleText&>(game.text()).compiled();
}

DeedBook& deedBookOf(const Game& game) {
    return dynamic_cast<const PuzzleText&>(game.text()).deedBook();
}

}  // namespace tileproof::puzzlescript

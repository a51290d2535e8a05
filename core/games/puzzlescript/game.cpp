#include "core/games/puzzlescript/game.h"

#include <fmt/format.h>

#include "core/games/puzzlescript/levels.h"
#include "core/games/puzzlescript/limits.h"
#include "core/games/puzzlescript/parts.h"
#include "core/text/wording.h"

namespace tileproof::puzzlescript {
namespace {

/// The lines above the levels, whatever they end with. Art is left out, as it changes no verdict.
std::string rulesOf(const Compiled& game) {
    std::set<int> artLines;
    for (const ObjectSyntax& object : game.syntax.objects) {
        for (const TextPosition where : object.artLines) artLines.insert(where.line);
    }
    // The last row of a sprite may go on with more names.
    for (const LegendSyntax& entry : game.syntax.legend) artLines.erase(entry.name.where.line);

    std::string rules;
    for (const Snippet& line : std::span(game.lines).first(game.syntax.levelsHeadingEnd)) {
        // A comment may begin or end there, and so hide a rule.
        if (!artLines.contains(line.where.line) || line.text.find_first_of("()") != std::string_view::npos)
            rules += line.text;
        rules += '\n';
    }
    return rules;
}

GameSpec specOf(const Compiled& game, const Art& art) {
    GameSpec spec{.id = std::string(kId),
                  .name = "PuzzleScript",
                  .c64Code = 6,
                  .maxSide = kMostSide,
                  .needsItsFile = true,
                  .hasSprites = true,
                  .maxCells = kMostCells};
    spec.layers = {{"floor", "."}};
    for (const ObjectSyntax& object : game.syntax.objects) {
        spec.actors.push_back({object.name.text, {drawingOf(static_cast<ObjectId>(spec.actors.size()))}});
        spec.pieceKinds.push_back(object.name.text);
    }
    spec.brushes = brushesOf(game);
    spec.moveSeparator = " ";
    spec.rules = rulesOf(game);
    spec.source = game.text;
    spec.drawings = art.drawings();
    return spec;
}

std::shared_ptr<const Game> makeGame(std::string text, Messages& messages) {
    auto compiled = std::make_unique<const Compiled>(std::move(text), messages);
    auto looks = std::make_unique<PuzzleLooks>(*compiled);
    GameSpec spec = specOf(*compiled, looks->art());
    return Game::make(std::move(spec),
                      {std::make_unique<PuzzleText>(std::move(compiled), messages),
                       std::make_unique<PuzzleEditing>(), std::move(looks), std::make_unique<PuzzlePlay>()});
}

std::vector<CollectedLevel> readLevels(const Game& game, Messages& messages) {
    Collector levels;
    for (const LevelSyntax& level : compiledOf(game).syntax.levels)
        levels.add(level.rows.front().where, attempt([&] { return readLevel(game, level, messages); }));
    return levels.finish();
}

Reading withMessages(Result<std::vector<CollectedLevel>> levels, const Messages& messages) {
    Reading reading{std::move(levels), messages.sorted()};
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

}  // namespace

Reading readSource(std::string text) {
    Messages messages;
    return withMessages(attempt([&] { return readLevels(*makeGame(std::move(text), messages), messages); }),
                        messages);
}

Reading readingOf(const Game& game) {
    Messages messages = dynamic_cast<const PuzzleText&>(game.text()).messages();
    return withMessages(attempt([&] { return readLevels(game, messages); }), messages);
}

std::string settingOf(const Game& game, std::string_view key) {
    const Token* const value = compiledOf(game).setting(key);
    return value == nullptr ? "" : value->text;
}

const Art& artOf(const Game& game) {
    return dynamic_cast<const PuzzleLooks&>(game.looks()).art();
}

const Compiled& compiledOf(const Game& game) {
    return dynamic_cast<const PuzzleText&>(game.text()).compiled();
}

DeedBook& deedBookOf(const Game& game) {
    return dynamic_cast<const PuzzleText&>(game.text()).deedBook();
}

}  // namespace tileproof::puzzlescript

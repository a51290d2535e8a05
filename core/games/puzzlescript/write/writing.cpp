#include "core/games/puzzlescript/write/writing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <ranges>

#include "core/game/game.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/show/art.h"
#include "core/games/puzzlescript/write/line_edits.h"
#include "core/games/puzzlescript/write/row_writer.h"

namespace tileproof::puzzlescript {
namespace {

/// From its first key to its last row.
std::pair<int, int> linesOf(const LevelSyntax& level) {
    int first = level.rows.front().where.line;
    const int lastMessage = level.messages.empty() ? 0 : level.messages.back().where.line;
    for (const SettingSyntax& key : level.keys) {
        if (key.key.where.line > lastMessage) first = std::min(first, key.key.where.line);
    }
    return {first, level.rows.back().where.line};
}

std::string keyLine(const Game& game, std::string_view key, std::string_view value) {
    game.text().checkKey({key}, {value});
    return fmt::format("(tileproof {}:{}{})", key, value.empty() ? "" : " ", value);
}

class SourceWriter {
public:
    explicit SourceWriter(const Game& game)
        : game_(game),
          compiled_(compiledOf(game)),
          syntax_(compiled_.syntax),
          edits_(compiled_.text, compiled_.lines),
          rows_(compiled_) {}

    LineEdits& edits() { return edits_; }

    std::string finish() {
        for (const std::string& line : rows_.newLegend()) edits_.insertAfter(syntax_.legendEnd, line);
        return edits_.result();
    }

    void replace(const Level& level) {
        const std::optional<Level> original = originalOf(level);
        if (!original) reject({}, "the level has no place in its game");
        const LevelSyntax& written = syntax_.levels[level.number() - 1];
        for (const std::string_view key : keysOf(level, *original)) {
            if (level.property(key) == original->property(key)) continue;
            const bool isUsual = level.property(key) == defaultOf(key);
            setKey(written.keys, written.rows.front().where.line - 1, key,
                   isUsual ? std::nullopt : std::optional(level.property(key)));
        }
        if (isDrawnAs(level, *original)) return;

        const std::vector<std::string> rows = rows_.rowsOf(level, &*original);
        for (std::size_t y = 0; y < std::max(rows.size(), written.rows.size()); ++y) {
            if (y >= rows.size()) {
                edits_.removeCode(written.rows[y].where);
            } else if (y >= written.rows.size()) {
                edits_.insertAfter(written.rows.back().where.line, rows[y]);
            } else if (!isSameRow(rows[y], written.rows[y].glyphs, level.size() == original->size())) {
                edits_.replaceCode(written.rows[y].where, rows[y]);
            }
        }
    }

    /// With a blank line above it.
    void insert(const Level& level, int afterLine) {
        edits_.insertAfter(afterLine, "");
        for (const std::string_view key : keysOf(level, level)) {
            if (level.property(key) != defaultOf(key))
                edits_.insertAfter(afterLine, keyLine(game_, key, level.property(key)));
        }
        const std::optional<Level> original = originalOf(level);
        if (original && isDrawnAs(level, *original)) {
            for (const RowSyntax& row : syntax_.levels[level.number() - 1].rows)
                edits_.insertAfter(afterLine, compiled_.spellingOf({toUtf8(row.glyphs), row.where}));
        } else {
            for (const std::string& row : rows_.rowsOf(level, nullptr)) edits_.insertAfter(afterLine, row);
        }
    }

    /// The key's last line among `written` gets the value, or else a new line does. No value removes the key.
    void setKey(std::span<const SettingSyntax> written, int afterLine, std::string_view key,
                std::optional<std::string_view> value) {
        for (const SettingSyntax& setting : written | std::views::reverse) {
            if (setting.key.text != key) continue;
            if (value) return edits_.replace(setting.key.where.line, keyLine(game_, key, *value));
            edits_.remove(setting.key.where.line);
        }
        if (value) edits_.insertAfter(afterLine, keyLine(game_, key, *value));
    }

private:
    static bool isDrawnAs(const Level& level, const Level& original) {
        return level.size() == original.size() && level.actors() == original.actors();
    }

    /// A row that is too short stands for one with its last glyph repeated, and may stay so.
    static bool isSameRow(const std::string& row, std::u32string written, bool isSameSize) {
        const std::u32string glyphs = lowerCharacters(row);
        if (isSameSize) written.resize(glyphs.size(), written.back());
        return glyphs == written;
    }

    [[nodiscard]] std::optional<Level> originalOf(const Level& level) const {
        if (level.number() < 1 || level.number() > std::ssize(syntax_.levels)) return std::nullopt;
        Messages ignored;
        auto original = attempt([&] { return readLevel(game_, syntax_.levels[level.number() - 1], ignored); });
        return original ? std::optional(std::move(*original)) : std::nullopt;
    }

    [[nodiscard]] std::string_view defaultOf(std::string_view key) const {
        std::string_view value;
        for (const SettingSyntax& setting : syntax_.defaultKeys) {
            if (setting.key.text == key) value = setting.value.text;
        }
        return value;
    }

    /// Those of either level, and those that have a default.
    [[nodiscard]] std::vector<std::string_view> keysOf(const Level& one, const Level& other) const {
        std::vector<std::string_view> keys;
        const auto add = [&](std::string_view key) {
            if (std::ranges::count(keys, key) == 0) keys.push_back(key);
        };
        for (const Level* const level : {&one, &other}) {
            for (const Property& property : level->properties()) add(property.key);
        }
        for (const SettingSyntax& setting : syntax_.defaultKeys) add(setting.key.text);
        return keys;
    }

    const Game& game_;
    const Compiled& compiled_;
    const Syntax& syntax_;
    LineEdits edits_;
    RowWriter rows_;
};

}  // namespace

Result<std::string> writeSource(std::span<const Level> levels) {
    const Game& game = levels.front().game();
    if (game.spec().id != kId)
        return failure(fmt::format("a {} level has no PuzzleScript source", game.spec().name));
    if (!std::ranges::all_of(levels, [&](const Level& level) { return level.game() == game; }))
        return failure("these levels are of different games; export each game on its own");

    const Compiled& compiled = compiledOf(game);
    const int count = static_cast<int>(compiled.syntax.levels.size());
    return attempt([&] {
        SourceWriter writer(game);
        if (std::ranges::equal(levels, std::views::iota(1, count + 1), {}, &Level::number)) {
            for (const Level& level : levels) writer.replace(level);
            return writer.finish();
        }
        const int heading = compiled.syntax.levelsHeadingEnd;
        for (int line = heading + 1; line <= std::ssize(compiled.lines); ++line) writer.edits().remove(line);
        for (const Level& level : levels) writer.insert(level, heading);
        std::string text = writer.finish();
        if (!text.ends_with('\n') && !text.ends_with('\r')) text += compiled.text.contains("\r\n") ? "\r\n" : "\n";
        return text;
    });
}

Result<std::string> sourceWith(const Level& level) {
    return attempt([&] {
        SourceWriter writer(level.game());
        writer.replace(level);
        return writer.finish();
    });
}

Result<std::string> sourceWithNewLevel(const Level& level, int after) {
    return attempt([&] {
        SourceWriter writer(level.game());
        writer.insert(level, linesOf(compiledOf(level.game()).syntax.levels.at(after - 1)).second);
        return writer.finish();
    });
}

std::string sourceWithoutLevel(const Game& game, int number) {
    const Compiled& compiled = compiledOf(game);
    const LevelSyntax& level = compiled.syntax.levels.at(number - 1);
    LineEdits edits(compiled.text, compiled.lines);
    for (const SettingSyntax& key : level.keys) edits.remove(key.key.where.line);
    for (const RowSyntax& row : level.rows) edits.removeCode(row.where);
    const auto isBlank = [&](int line) {
        return line > std::ssize(compiled.lines) || trim(compiled.lines[line - 1].text).empty();
    };
    if (const auto [first, last] = linesOf(level); isBlank(first - 1) && isBlank(last + 1)) edits.remove(first - 1);
    return edits.result();
}

std::string sourceWithLevelsSwapped(const Game& game, int first) {
    const Compiled& compiled = compiledOf(game);
    LineEdits edits(compiled.text, compiled.lines);
    const auto move = [&](const LevelSyntax& level, const LevelSyntax& into) {
        const auto [top, bottom] = linesOf(level);
        std::set<int> lines;
        for (int line = top; line <= bottom; ++line) lines.insert(line);
        for (const SettingSyntax& key : level.keys) lines.insert(key.key.where.line);
        for (const int line : lines) {
            edits.remove(line);
            edits.insertAfter(linesOf(into).second, std::string(compiled.lines[line - 1].text));
        }
    };
    move(compiled.syntax.levels.at(first - 1), compiled.syntax.levels.at(first));
    move(compiled.syntax.levels.at(first), compiled.syntax.levels.at(first - 1));
    return edits.result();
}

Result<std::string> sourceWithDefaults(const Level& level, std::span<const std::string_view> keys) {
    const Syntax& syntax = compiledOf(level.game()).syntax;
    if (syntax.objectsHeading == 0) return failure("the game needs the heading OBJECTS");
    SourceWriter writer(level.game());
    for (const std::string_view key : keys) {
        const std::string_view value = level.property(key);
        writer.setKey(syntax.defaultKeys, syntax.objectsHeading - 1, key,
                      value.empty() ? std::nullopt : std::optional(value));
        writer.setKey(syntax.levels.at(level.number() - 1).keys, 0, key, std::nullopt);
    }
    return writer.finish();
}

Result<std::string> sourceWithSprite(const Game& game, ObjectId object, std::span<const std::string> colours,
                                     std::span<const std::string> pixels) {
    const Compiled& compiled = compiledOf(game);
    const ObjectSyntax& written = compiled.syntax.objects.at(object);
    const std::vector<TextPosition>& lines = written.artLines;
    if (lines.size() != 1 + written.sprite.size() || written.sprite.size() > pixels.size())
        return failure(fmt::format("first mend the art of this object, below line {}", written.name.where.line));

    LineEdits edits(compiled.text, compiled.lines);
    if (!std::ranges::equal(colours, written.colours))
        edits.replaceCode(lines.front(), fmt::to_string(fmt::join(colours, " ")));
    if (std::ranges::equal(pixels, pixelsOf(written))) return edits.result();
    for (std::size_t y = 0; y < pixels.size(); ++y) {
        if (y >= written.sprite.size()) {
            edits.insertAfter(lines.back().line, pixels[y]);
        } else if (pixels[y] != written.sprite[y]) {
            edits.replaceCode(lines[y + 1], pixels[y]);
        }
    }
    return edits.result();
}

}  // namespace tileproof::puzzlescript

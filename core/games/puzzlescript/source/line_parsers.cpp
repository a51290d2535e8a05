#include "core/games/puzzlescript/source/line_parsers.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/games/puzzlescript/limits.h"
#include "core/games/puzzlescript/source/keywords.h"
#include "core/text/wording.h"

namespace tileproof::puzzlescript {
namespace {

constexpr std::string_view kSettings =
    "title author homepage youtube color_palette background_color text_color key_repeat_interval "
    "realtime_interval again_interval flickscreen zoomscreen";
constexpr std::string_view kFlags =
    "run_rules_on_level_start require_player_movement noaction noundo norestart norepeat_action throttle_movement "
    "scanline debug verbose_logging";

constexpr const char* kLegendForms = "a line of the legend is 'A = B', 'A = B and C' or 'A = B or C'";

/// A name, or else whatever stands before the next space.
Token takeAnything(Cursor& cursor) {
    const Token name = cursor.takeName();
    return name.empty() ? cursor.takeWord() : name;
}

bool isSeed(const Token& token) {
    return !token.empty() && token.text.find_first_not_of("0123456789") == std::string::npos;
}

/// False if no line can be made of what was read.
bool readLegendParts(Cursor& cursor, LegendSyntax& entry, Messages& messages) {
    std::string joiner;
    while (true) {
        if (cursor.atEnd() || !isNameCharacter(cursor.rest().front())) {
            messages.error(cursor.where(), fmt::format("expected a name here; {}", kLegendForms),
                           cursor.atEnd() ? 1 : 2);
            return false;
        }
        entry.parts.push_back(cursor.takeName());
        if (cursor.atEnd()) return true;
        const Token word = takeAnything(cursor);
        if (!isAmong(word.text, "and or")) {
            messages.error(word.where, fmt::format("expected 'and' or 'or', not {}", quote(word.text)), 3);
            return false;
        }
        if (joiner.empty()) {
            joiner = word.text;
            entry.join = joiner == "and" ? LegendSyntax::Join::And : LegendSyntax::Join::Or;
        } else if (word.text != joiner) {
            messages.error(word.where, "one line cannot have both 'and' and 'or'; give a part a line of its own");
            if (joiner == "or") return false;
        }
    }
}

}  // namespace

void parsePrelude(const Line& line, Syntax& syntax, Messages& messages) {
    Cursor cursor = line.firstPiece();
    const bool startsWithName = !cursor.atEnd() && isNameCharacter(cursor.rest().front());
    const Token key = takeAnything(cursor);
    const bool isFlag = isAmong(key.text, kFlags);
    if (!isFlag && !isAmong(key.text, kSettings)) {
        int words = 1;
        for (; startsWithName && !cursor.atEnd() && words <= Messages::kMostErrors; ++words) takeAnything(cursor);
        return messages.error(key.where,
                              unknownWord(key.text, "is not a setting of the prelude; put a remark in ( )"), words);
    }
    if (!isFlag && cursor.atEnd())
        return messages.error(key.where, fmt::format("{} needs a value", quote(key.text)));
    if (isFlag && !cursor.atEnd()) messages.warn(cursor.where(), fmt::format("{} takes no value", quote(key.text)));
    if (key.text == "youtube") messages.warn(key.where, "'youtube' no longer does anything; remove it");

    const std::string_view value = line.originalFrom(cursor.where().column);
    SettingSyntax setting{key, {std::string(trim(value.substr(0, value.find('(')))), cursor.where()}};
    const auto earlier = std::ranges::find(syntax.prelude, key.text, [](const auto& one) { return one.key.text; });
    if (earlier == syntax.prelude.end()) return syntax.prelude.push_back(std::move(setting));
    if (!isFlag) messages.warn(key.where, fmt::format("{} is set twice; this value is used", quote(key.text)));
    *earlier = std::move(setting);
}

void parseLegend(const Line& line, Syntax& syntax, Messages& messages) {
    Cursor cursor = line.cursor();
    LegendSyntax entry{
        cursor.takeWhile([](char32_t character) { return character != '=' && !isSpace(character); })};
    if (!cursor.startsWith("=")) {
        return messages.error(cursor.where(), fmt::format("expected '=' here; {}", kLegendForms),
                              cursor.atEnd() ? 1 : 2);
    }
    cursor.take(1);
    if (readLegendParts(cursor, entry, messages)) syntax.legend.push_back(std::move(entry));
}

void parseSound(const Line& line, Syntax& syntax, Messages& messages) {
    Cursor cursor = line.cursor();
    SoundSyntax sound;
    sound.event = takeAnything(cursor);
    const auto complain = [&](const Token& token, std::string_view wanted) {
        messages.error(token.where, fmt::format("expected {}, as in 'crate move up 123' or 'sfx1 123'", wanted));
    };
    if (!isSoundEvent(sound.event.text)) {
        sound.object = std::exchange(sound.event, takeAnything(cursor));
        if (!isAmong(sound.event.text, "move cantmove action create destroy"))
            return complain(sound.event, "move, cantmove, action, create or destroy");
    }
    sound.seed = takeAnything(cursor);
    while (isAmong(sound.event.text, "move cantmove") && isDirection(sound.seed.text))
        sound.directions.push_back(std::exchange(sound.seed, takeAnything(cursor)));
    if (!isSeed(sound.seed)) return complain(sound.seed, "the number of a sound");
    if (!cursor.atEnd()) return complain(takeAnything(cursor), "nothing after the number");
    syntax.sounds.push_back(std::move(sound));
}

void parseLayer(const Line& line, Syntax& syntax, Messages& messages) {
    Cursor cursor = line.cursor();
    if (syntax.layers.size() == kMostLayers)
        reject(cursor.where(), fmt::format("a game may have at most {} layers", kMostLayers));
    std::vector<Token>& layer = syntax.layers.emplace_back();
    while (!cursor.atEnd()) {
        if (cursor.startsWith(",")) {
            cursor.take(1);
        } else if (isNameCharacter(cursor.rest().front())) {
            layer.push_back(cursor.takeName());
        } else {
            const Token junk = cursor.take(1);
            messages.error(junk.where, fmt::format("expected a name or a comma, not {}", quote(junk.text)));
        }
    }
}

void parseWin(const Line& line, Syntax& syntax, Messages& messages) {
    std::vector<Token> words;
    for (Cursor cursor = line.firstPiece(); !cursor.atEnd();) words.push_back(cursor.takeWord());
    const auto complain = [&](const Token& token, std::string_view wanted) {
        messages.error(token.where, fmt::format("expected {}, as in 'all target on crate' or 'no ghost'", wanted));
    };
    if (!isAmong(words[0].text, "all any some no")) return complain(words[0], "all, any, some or no");
    if (words.size() == 1) return complain(words[0], "an object after this");
    if (words.size() > 2 && words[2].text != "on") complain(words[2], "'on'");
    if (words.size() == 3) complain(words[2], "an object after this");
    if (words.size() > 4) complain(words[4], "the end of the line");
    syntax.wins.push_back({words[0], words[1], words.size() == 4 ? words[3] : Token()});
}

std::optional<SettingSyntax> parseKey(const Line& line, Messages& messages) {
    constexpr std::string_view kStart = "tileproof ";
    const Snippet comment = line.original.trimmed();
    if (line.startsInComment || !comment.text.starts_with('(')) return std::nullopt;
    const Snippet inner = comment.part(1).trimmed();
    if (lowered(inner.text.substr(0, kStart.size())) != kStart) return std::nullopt;
    const std::size_t colon = inner.text.find(':');
    if (colon == std::string_view::npos || !inner.text.ends_with(')') || !line.cursor().atEnd()) {
        messages.warn(comment.where,
                      "this is not read as a key; a key fills its line, as in (tileproof title: Ice)");
        return std::nullopt;
    }
    const Snippet key = inner.part(kStart.size(), colon - kStart.size()).trimmed();
    const Snippet value = inner.part(colon + 1, inner.text.size() - colon - 2).trimmed();
    return SettingSyntax{{lowered(key.text), key.where}, {std::string(value.text), value.where}};
}

}  // namespace tileproof::puzzlescript

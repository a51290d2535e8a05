// Finds the sections, and hands each line to the reader of its own.

#include "core/games/puzzlescript/source/parser.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_set>

#include "core/games/puzzlescript/limits.h"
#include "core/games/puzzlescript/source/line_parsers.h"
#include "core/games/puzzlescript/source/object_parser.h"
#include "core/games/puzzlescript/source/rule_parser.h"
#include "core/text/wording.h"

namespace tileproof::puzzlescript {
namespace {

enum class Section : std::uint8_t { Objects, Legend, Sounds, Layers, Rules, Wins, Levels, Prelude };

constexpr std::array<std::string_view, 7> kHeadings{"objects", "legend",        "sounds", "collisionlayers",
                                                    "rules",   "winconditions", "levels"};

class Parser {
public:
    explicit Parser(Messages& messages) : messages_(messages), reader_(messages), objects_(syntax_, messages) {}

    Syntax parse(std::string_view text) {
        for (const Snippet& snippet : splitLines(text)) read(reader_.read(snippet, prose()));
        reader_.finish();
        objects_.finish();
        for (const SettingSyntax& key : keys_) messages_.warn(key.key.where, "this key has no level below it");
        syntax_.closingMessages = std::move(levelMessages_);
        return std::move(syntax_);
    }

private:
    [[nodiscard]] Prose prose() const {
        if (section_ == Section::Prelude) return Prose::Values;
        if (section_ == Section::Rules) return Prose::RuleMessages;
        return section_ == Section::Levels ? Prose::LevelMessages : Prose::None;
    }

    void read(const Line& line) {
        if (auto key = parseKey(line, messages_)) keep(std::move(*key));
        if (line.isBlank) {
            objects_.finish();
            isInLevel_ = false;
        }
        if (line.cursor().atEnd()) return;
        syntax_.end = {line.number(), 1};
        if (readRuler(line) || readHeading(line)) return;
        switch (section_) {
        case Section::Prelude: return parsePrelude(line, syntax_, messages_);
        case Section::Objects: return objects_.read(line);
        case Section::Legend:
            if (!reader_.isInComment()) syntax_.legendEnd = line.number();
            return parseLegend(line, syntax_, messages_);
        case Section::Sounds: return parseSound(line, syntax_, messages_);
        case Section::Layers: return parseLayer(line, syntax_, messages_);
        case Section::Rules: return parseRule(line, names_, syntax_, messages_);
        case Section::Wins: return parseWin(line, syntax_, messages_);
        case Section::Levels: return readLevelLine(line);
        }
    }

    void keep(SettingSyntax key) {
        if (section_ == Section::Prelude) {
            syntax_.defaultKeys.push_back(std::move(key));
        } else if (section_ == Section::Levels) {
            keys_.push_back(std::move(key));
        } else {
            messages_.warn(key.key.where, "this key is ignored here; put it above a level, or above OBJECTS");
        }
    }

    /// A row of equals signs. Among the levels it must be alone on its line.
    bool readRuler(const Line& line) {
        Cursor cursor = line.cursor();
        if (cursor.takeWhile([](char32_t character) { return character == '='; }).empty()) return false;
        if (section_ == Section::Levels) {
            const auto belongs = [](char32_t character) { return character == '=' || isSpace(character); };
            if (!std::ranges::all_of(line.whole.substr(cursor.where().column - 1), belongs)) return false;
            if (syntax_.levelsHeadingEnd == line.number() - 1) ++syntax_.levelsHeadingEnd;
        }
        if (section_ == Section::Legend && syntax_.legendEnd == line.number() - 1) ++syntax_.legendEnd;
        lastRuler_ = line.number();
        if (!cursor.atEnd()) messages_.error(cursor.where(), "only a comment may follow a row of '='");
        return true;
    }

    bool readHeading(const Line& line) {
        Cursor cursor = line.cursor();
        const Token name = cursor.takeName();
        const auto* const found = std::ranges::find(kHeadings, name.text);
        if (found == kHeadings.end() || section_ == Section::Levels) return false;
        const auto index = found - kHeadings.begin();
        if (std::exchange(seen_[index], true))
            messages_.error(name.where,
                            fmt::format("there is a section {} already; join the two", quote(name.text)));
        if (index == 0 ? section_ != Section::Prelude : !seen_[index - 1]) {
            messages_.error(name.where,
                            "the sections must all be there, in the order OBJECTS, LEGEND, SOUNDS, "
                            "COLLISIONLAYERS, RULES, WINCONDITIONS, LEVELS");
        }
        if (!cursor.atEnd()) messages_.error(cursor.where(), "only a comment may follow the name of a section");
        objects_.finish();
        section_ = static_cast<Section>(index);
        if (section_ == Section::Objects)
            syntax_.objectsHeading = line.number() - (lastRuler_ == line.number() - 1 && lastRuler_ > 0 ? 1 : 0);
        if (section_ == Section::Legend) syntax_.legendEnd = line.number();
        if (section_ == Section::Levels) syntax_.levelsHeadingEnd = line.number();
        for (; objectsNamed_ < syntax_.objects.size(); ++objectsNamed_)
            names_.insert(syntax_.objects[objectsNamed_].name.text);
        for (; legendNamed_ < syntax_.legend.size(); ++legendNamed_)
            names_.insert(syntax_.legend[legendNamed_].name.text);
        return true;
    }

    void readLevelLine(const Line& line) {
        constexpr std::string_view kMessage = "message";
        if (Cursor cursor = line.cursor(); cursor.startsWith(kMessage)) {
            if (cursor.rest().size() > kMessage.size() && isNameCharacter(cursor.rest()[kMessage.size()]))
                messages_.warn(cursor.where(), "put a space after 'message'");
            cursor.take(kMessage.size());
            levelMessages_.push_back({std::string(trim(line.originalFrom(cursor.where().column))), cursor.where()});
            isInLevel_ = false;
            return;
        }
        if (!std::exchange(isInLevel_, true))
            syntax_.levels.push_back({.messages = std::exchange(levelMessages_, {})});
        LevelSyntax& level = syntax_.levels.back();
        std::ranges::move(std::exchange(keys_, {}), std::back_inserter(level.keys));
        const Cursor row = line.firstPiece();
        level.rows.push_back({std::u32string(row.rest()), row.where()});
    }

    Messages& messages_;
    Syntax syntax_;
    LineReader reader_;
    ObjectParser objects_;
    Section section_ = Section::Prelude;
    std::array<bool, kHeadings.size()> seen_{};
    std::unordered_set<std::string> names_;
    std::size_t objectsNamed_ = 0;
    std::size_t legendNamed_ = 0;
    int lastRuler_ = 0;
    bool isInLevel_ = false;
    /// These wait for their level.
    std::vector<SettingSyntax> keys_;
    std::vector<Token> levelMessages_;
};

}  // namespace

Syntax parse(std::string_view text, Messages& messages) {
    if (text.size() > kMostSourceBytes)
        reject({1, 1}, fmt::format("a PuzzleScript game may be at most {} MB", kMostSourceBytes >> 20U));
    return Parser(messages).parse(text);
}

bool looksLikeSource(std::string_view text) {
    constexpr std::string_view kHeading = "collisionlayers";
    const std::string lower = lowered(text);
    for (std::size_t at = lower.find(kHeading); at != std::string::npos; at = lower.find(kHeading, at + 1)) {
        const std::size_t before = at == 0 ? std::string::npos : lower.find_last_not_of(" \t", at - 1);
        const std::size_t after = lower.find_first_not_of(" \t", at + kHeading.size());
        if ((before == std::string::npos || std::string_view("\r\n)").contains(lower[before])) &&
            (after == std::string::npos || std::string_view("\r\n(").contains(lower[after])))
            return true;
    }
    return false;
}

}  // namespace tileproof::puzzlescript

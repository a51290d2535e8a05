#include "core/games/puzzlescript/source/rule_parser.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "core/games/puzzlescript/source/keywords.h"
#include "core/text/wording.h"

namespace tileproof::puzzlescript {
namespace {

bool isModifier(std::string_view word) {
    return isDirection(word) ||
           isAmong(word, "> < ^ v parallel perpendicular moving stationary action no random randomdir");
}

/// A rule is what stands before its line's first comment.
std::vector<Token> tokensOf(const Line& line) {
    const std::u32string_view whole = line.whole;
    const std::size_t start = std::min(whole.find_first_not_of('('), whole.size());
    Cursor cursor(whole.substr(start, whole.find('(', start) - start), line.number(), start);
    std::vector<Token> tokens;
    if (cursor.startsWith("+")) tokens.push_back(cursor.take(1));
    const auto markLength = [](std::u32string_view text) -> std::size_t {
        if (text.starts_with(U"->")) return 2;
        return std::u32string_view(U"[|]").contains(text.front()) ? 1 : 0;
    };
    while (!cursor.atEnd()) {
        const std::u32string_view rest = cursor.rest();
        std::size_t length = markLength(rest);
        if (length == 0) {
            while (length < rest.size() && !isSpace(rest[length]) && markLength(rest.substr(length)) == 0) ++length;
        }
        tokens.push_back(cursor.take(length));
    }
    return tokens;
}

class RuleParser {
public:
    RuleParser(const Line& line, const std::unordered_set<std::string>& names, Messages& messages)
        : line_(line), names_(names), messages_(messages) {}

    std::optional<RuleSyntax> parse(std::span<const Token> tokens) {
        rule_.where = tokens.front().where;
        if (std::ranges::count(tokens, "->", &Token::text) == 0) {
            messages_.error(rule_.where, "a rule needs an arrow, as in [ a ] -> [ b ], and comments come after it");
            if (line_.whole.contains('(')) return std::nullopt;
        }
        auto next = tokens.begin();
        for (; next != tokens.end() && next->text != "["; ++next) readPrefix(*next, next == tokens.begin());
        for (; next != tokens.end() && !hasMessage_ && !isDropped_; ++next) read(*next);
        if (isDropped_) return std::nullopt;
        if (isOpen_) messages_.warn(bracket_.where, "this '[' needs a ']'");
        return hasMatchingSides() ? std::optional(std::move(rule_)) : std::nullopt;
    }

private:
    void readPrefix(const Token& token, bool isFirst) {
        if (token.text == "+") {
            if (!isFirst) messages_.error(token.where, "a '+' comes once, at the very start of a rule");
            rule_.joinsGroup = true;
        } else if (isDirection(token.text)) {
            rule_.directions.push_back(token);
        } else if (isAmong(token.text, "late rigid random")) {
            (token.text == "late" ? rule_.isLate : token.text == "rigid" ? rule_.isRigid : rule_.isRandom) = true;
        } else {
            const bool isKnown = isModifier(token.text) || isCommand(token.text) || names_.contains(token.text) ||
                                 isAmong(token.text, "-> | ] ...");
            messages_.error(
                token.where,
                unknownWord(token.text, "cannot start a rule; expected a direction, late, rigid, random or '['"),
                isKnown ? 1 : 2);
        }
    }

    void read(const Token& token) {
        const std::string& word = token.text;
        if (word == "[") return open(token);
        if (word == "]") return close(token);
        if (word == "->") return passArrow(token);
        const bool isTerm = word == kEllipsis || names_.contains(word);
        if (!isTerm && isCommand(word)) return readCommand(token);
        if (!isTerm && !isModifier(word) && word != "|") {
            return messages_.error(
                token.where, unknownWord(word, "is not defined; add it to OBJECTS or LEGEND, or mend its spelling"),
                isAmong(word, "late rigid +") ? 1 : 2);
        }
        if (!isOpen_)
            return messages_.warn(token.where,
                                  fmt::format("{} is outside the brackets, and is ignored", quote(word)));
        if (word == "|") return endCell();
        isModifier(word) ? readModifier(token) : readName(token);
    }

    void open(const Token& token) {
        if (++depth_ > 1) messages_.warn(token.where, "close the last bracket before this '['");
        if (!cell_.empty() || !modifier_.empty()) messages_.error(token.where, "a '[' cannot stand inside a cell");
        isOpen_ = true;
        bracket_.where = token.where;
    }

    void close(const Token& token) {
        isOpen_ = false;
        isDropped_ = --depth_ < 0;
        if (isDropped_) return messages_.warn(token.where, "this ']' has no '[', so its rule is ignored");
        endCell();
        (isOnRight_ ? rule_.right : rule_.left).push_back(std::exchange(bracket_, {token.where}));
    }

    void endCell() {
        if (!modifier_.empty())
            return messages_.error(modifier_.where,
                                   fmt::format("{} needs an object after it", quote(modifier_.text)));
        bracket_.cells.push_back(std::exchange(cell_, {}));
        named_.clear();
    }

    void passArrow(const Token& token) {
        if (isOpen_) return messages_.warn(token.where, "close the bracket before the arrow");
        isDropped_ = std::exchange(isOnRight_, true);
        if (isDropped_) messages_.error(token.where, "a rule has one arrow only");
    }

    void readModifier(const Token& token) {
        if (!modifier_.empty()) {
            messages_.error(token.where, fmt::format("{} cannot follow {}; an object takes one such word",
                                                     quote(token.text), quote(modifier_.text)));
        } else if (rule_.isLate && !isAmong(token.text, "no random randomdir")) {
            messages_.error(token.where, "a late rule runs when all has moved, so it cannot have movements");
        } else {
            modifier_ = token;
        }
    }

    void readName(const Token& token) {
        const bool isAbsent = modifier_.text == "no";
        if (const auto [earlier, isNew] = named_.try_emplace(token.text, isAbsent);
            !isNew && token.text != kEllipsis) {
            const std::string text = fmt::format("{} is in this cell twice; remove one", quote(token.text));
            isAbsent && earlier->second ? messages_.warn(token.where, text) : messages_.error(token.where, text);
        }
        if (token.text == kEllipsis && !modifier_.empty())
            messages_.fatal(modifier_.where, fmt::format("{} cannot stand before '...'", quote(modifier_.text)));
        cell_.push_back({std::exchange(modifier_, {}), token});
    }

    void readCommand(const Token& token) {
        if (!isOnRight_) {
            messages_.error(token.where, fmt::format("{} belongs at the end of the rule", quote(token.text)));
        } else if (isOpen_) {
            messages_.warn(token.where, fmt::format("{} belongs after the last bracket", quote(token.text)));
        }
        rule_.commands.push_back(token);
        if (token.text != "message") return;
        hasMessage_ = true;
        rule_.message = trim(line_.originalFrom(token.where.column + static_cast<int>(token.text.size())));
    }

    bool hasMatchingSides() {
        if (rule_.left.size() != rule_.right.size() && (rule_.commands.empty() || !rule_.right.empty())) {
            messages_.warn(rule_.where,
                           fmt::format("this rule is ignored, as it has {} on the left and {} on the right",
                                       counted(rule_.left.size(), "bracket"), rule_.right.size()));
            return false;
        }
        for (std::size_t index = 0; index < rule_.right.size(); ++index) {
            const std::size_t cells = rule_.left[index].cells.size();
            if (rule_.right[index].cells.size() == cells) continue;
            messages_.fatal(rule_.right[index].where,
                            fmt::format("this bracket needs {}, like the one on the left", counted(cells, "cell")));
            return false;
        }
        if (rule_.left.empty() ||
            std::ranges::any_of(rule_.left, [](const BracketSyntax& one) { return one.cells.empty(); })) {
            messages_.error(rule_.where, "a rule needs something to match, as in [ player ] -> win");
            return false;
        }
        return true;
    }

    const Line& line_;
    const std::unordered_set<std::string>& names_;
    Messages& messages_;
    RuleSyntax rule_;
    BracketSyntax bracket_;
    CellSyntax cell_;
    /// The cell's names, and whether each has `no`.
    std::unordered_map<std::string, bool> named_;
    Token modifier_;
    int depth_ = 0;
    bool isOpen_ = false;
    bool isDropped_ = false;
    bool isOnRight_ = false;
    bool hasMessage_ = false;
};

}  // namespace

void parseRule(const Line& line, const std::unordered_set<std::string>& names, Syntax& syntax, Messages& messages) {
    const std::vector<Token> tokens = tokensOf(line);
    if (tokens.empty()) return messages.error(line.cursor().where(), "a comment must come after its rule");
    if (Cursor rest = line.cursor(); rest.rest().size() > line.firstPiece().rest().size() &&
                                     std::ranges::count(tokens, "message", &Token::text) == 0) {
        rest.take(line.firstPiece().rest().size());
        messages.warn(rest.where(), "a comment ends its rule, so this is ignored; move the comment to the end");
    }
    if (tokens.size() == 1 && isAmong(tokens.front().text, "startloop endloop"))
        return syntax.loopMarks.push_back(tokens.front());
    if (auto rule = RuleParser(line, names, messages).parse(tokens)) syntax.rules.push_back(std::move(*rule));
}

}  // namespace tileproof::puzzlescript

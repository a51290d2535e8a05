#pragma once

// The first stage: text becomes lines of lower-case characters, with the comments taken out.

#include <span>
#include <string>
#include <utility>

#include "core/games/puzzlescript/source/messages.h"
#include "core/text/snippet.h"

namespace tileproof::puzzlescript {

/// A word of the source, in lower case.
struct Token {
    std::string text;
    TextPosition where;

    [[nodiscard]] bool empty() const { return text.empty(); }
};

/// A byte that is not UTF-8 becomes a character of its own, which `toUtf8` turns back into that byte.
std::u32string lowerCharacters(std::string_view text);
/// The bytes of each of those characters, in their own letter case.
std::vector<std::string_view> charactersOf(std::string_view text);
std::string toUtf8(std::u32string_view characters);
bool isSpace(char32_t character);
/// A letter or digit of any script, or an underscore.
bool isNameCharacter(char32_t character);

/// Reads along a line. Each `take` also passes the spaces that follow.
class Cursor {
public:
    /// `offset` is how many characters of the line come before the text.
    Cursor(std::u32string_view text, int line, std::size_t offset = 0);

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    [[nodiscard]] std::u32string_view rest() const { return rest_; }
    [[nodiscard]] TextPosition where() const { return where_; }
    [[nodiscard]] bool startsWith(std::string_view ascii) const;

    Token take(std::size_t count);
    /// Empty if the next character does not fit.
    Token takeWhile(bool (*fits)(char32_t));
    Token takeName() { return takeWhile(isNameCharacter); }
    /// Up to the next space.
    Token takeWord();

private:
    std::u32string_view rest_;
    TextPosition where_;
};

struct Line {
    Snippet original;
    std::u32string whole;
    /// As `whole`, with spaces in place of comments.
    std::u32string code;
    /// It ends a level or an object. A line that ends with a comment does not.
    bool isBlank = false;
    bool startsInComment = false;

    [[nodiscard]] int number() const { return original.where.line; }
    [[nodiscard]] Cursor cursor() const { return {code, number()}; }
    /// The code before any comment that follows it.
    [[nodiscard]] Cursor firstPiece() const;
    /// The text from a column on, in its own letter case.
    [[nodiscard]] std::string_view originalFrom(int column) const;
};

/// What a section makes of brackets.
enum class Prose : std::uint8_t {
    /// They are all for comments.
    None,
    /// A closing one may stand in a value.
    Values,
    /// The text after the word `message` has no comments.
    RuleMessages,
    /// Likewise if the line starts with that word, and a closing one may stand in a row.
    LevelMessages
};

/// Comments nest, and go on from line to line.
class LineReader {
public:
    explicit LineReader(Messages& messages) : messages_(messages) {}

    Line read(Snippet text, Prose prose);
    [[nodiscard]] bool isInComment() const { return depth_ > 0; }
    void finish();

private:
    Messages& messages_;
    int depth_ = 0;
    TextPosition opening_;
};

}  // namespace tileproof::puzzlescript

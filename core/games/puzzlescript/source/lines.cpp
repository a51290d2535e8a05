#include "core/games/puzzlescript/source/lines.h"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>

namespace tileproof::puzzlescript {
namespace {

/// No valid text has these, as they are halves of UTF-16 pairs.
constexpr char32_t kFirstRawByte = 0xDC00;
constexpr char32_t kLastRawByte = 0xDCFF;

/// The character at `offset`, which it moves past.
char32_t nextCharacter(std::string_view text, std::size_t& offset) {
    const std::size_t start = offset;
    UChar32 character = 0;
    U8_NEXT(reinterpret_cast<const std::uint8_t*>(text.data()), offset, text.size(), character);
    if (character >= 0) return character;
    offset = start + 1;
    return kFirstRawByte + static_cast<unsigned char>(text[start]);
}

bool startsMessage(std::u32string_view code, std::size_t at, bool isFirst, Prose prose) {
    constexpr std::u32string_view kWord = U"message";
    if (!code.substr(at).starts_with(kWord)) return false;
    if (prose == Prose::LevelMessages) return isFirst;
    const std::size_t end = at + kWord.size();
    return prose == Prose::RuleMessages && !isFirst &&
           (isSpace(code[at - 1]) || code[at - 1] == ']' || code[at - 1] == '>') &&
           (end == code.size() || isSpace(code[end]));
}

}  // namespace

std::u32string lowerCharacters(std::string_view text) {
    std::u32string characters;
    characters.reserve(text.size());
    for (std::size_t offset = 0; offset < text.size();)
        characters += static_cast<char32_t>(u_tolower(static_cast<UChar32>(nextCharacter(text, offset))));
    return characters;
}

std::vector<std::string_view> charactersOf(std::string_view text) {
    std::vector<std::string_view> characters;
    for (std::size_t offset = 0; offset < text.size();) {
        const std::size_t start = offset;
        nextCharacter(text, offset);
        characters.push_back(text.substr(start, offset - start));
    }
    return characters;
}

std::string toUtf8(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        if (character >= kFirstRawByte && character <= kLastRawByte) {
            text += static_cast<char>(character - kFirstRawByte);
            continue;
        }
        std::array<char, U8_MAX_LENGTH> bytes{};
        std::size_t size = 0;
        U8_APPEND_UNSAFE(bytes, size, character);
        text.append(bytes.data(), size);
    }
    return text;
}

bool isSpace(char32_t character) {
    if (character < 0x80) return character == ' ' || (character >= '\t' && character <= '\r');
    return character == 0xFEFF || (U_GET_GC_MASK(character) & U_GC_Z_MASK) != 0;
}

bool isNameCharacter(char32_t character) {
    return character == '_' || (U_GET_GC_MASK(character) & (U_GC_L_MASK | U_GC_N_MASK)) != 0;
}

Cursor::Cursor(std::u32string_view text, int line, std::size_t offset)
    : rest_(text), where_{line, static_cast<int>(offset) + 1} {
    while (!rest_.empty() && isSpace(rest_.back())) rest_.remove_suffix(1);
    take(0);
}

bool Cursor::startsWith(std::string_view ascii) const {
    return std::ranges::equal(rest_.substr(0, ascii.size()), ascii,
                              [](char32_t one, char other) { return one == static_cast<unsigned char>(other); });
}

Token Cursor::take(std::size_t count) {
    Token token{toUtf8(rest_.substr(0, count)), where_};
    while (count < rest_.size() && isSpace(rest_[count])) ++count;
    rest_.remove_prefix(count);
    where_.column += static_cast<int>(count);
    return token;
}

Token Cursor::takeWhile(bool (*fits)(char32_t)) {
    return take(std::ranges::find_if_not(rest_, fits) - rest_.begin());
}

Token Cursor::takeWord() {
    return takeWhile([](char32_t character) { return !isSpace(character); });
}

Cursor Line::firstPiece() const {
    const std::size_t start = cursor().where().column - 1;
    return {std::u32string_view(code).substr(0, whole.find('(', start)), number()};
}

std::string_view Line::originalFrom(int column) const {
    std::size_t offset = 0;
    while (--column > 0 && offset < original.text.size()) nextCharacter(original.text, offset);
    return original.text.substr(offset);
}

Line LineReader::read(Snippet text, Prose prose) {
    Line line{text, lowerCharacters(text.text), {}, false, depth_ > 0};
    std::u32string& code = line.code = line.whole;
    const bool mayHoldClosing = prose == Prose::Values || prose == Prose::LevelMessages;
    bool hasCode = false;
    bool endsInComment = depth_ > 0;
    for (std::size_t at = 0; at < code.size(); ++at) {
        const TextPosition where{line.number(), static_cast<int>(at) + 1};
        const char32_t character = code[at];
        if (character == '(' && depth_++ == 0) opening_ = where;
        endsInComment = depth_ > 0;
        if (endsInComment) {
            depth_ -= character == ')' ? 1 : 0;
            code[at] = ' ';
        } else if (character == ')' && !(hasCode && mayHoldClosing)) {
            messages_.warn(where, "this ')' closes no comment; remove it");
            code[at] = ' ';
            endsInComment = true;
        } else if (!isSpace(character)) {
            if (startsMessage(code, at, !std::exchange(hasCode, true), prose)) break;
        }
    }
    line.isBlank = !hasCode && !endsInComment;
    return line;
}

void LineReader::finish() {
    if (depth_ > 0) messages_.warn(opening_, "this comment runs to the end of the file; close it with ')'");
}

}  // namespace tileproof::puzzlescript

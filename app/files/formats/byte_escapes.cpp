#include "app/files/formats/byte_escapes.h"

#include <unicode/utf8.h>

#include <QString>

namespace tileproof::files {
namespace {

constexpr UChar32 kEscapeBase = 0x10FE00;

bool isEscape(UChar32 character) {
    return character >= kEscapeBase + 0x80 && character <= kEscapeBase + 0xFF;
}

/// Joins what `spell` makes of each character and its bytes. Bytes that are not UTF-8 are a negative character.
template <class Spelling>
std::string respelt(std::string_view text, Spelling spell) {
    std::string result;
    result.reserve(text.size());
    for (std::ptrdiff_t end = 0; end < std::ssize(text);) {
        const std::ptrdiff_t start = end;
        UChar32 character = 0;
        U8_NEXT(text, end, std::ssize(text), character);
        result += spell(character, text.substr(start, end - start));
    }
    return result;
}

std::string escapesOf(std::string_view bytes) {
    std::u32string escapes;
    for (const char byte : bytes) escapes += static_cast<char32_t>(kEscapeBase + static_cast<unsigned char>(byte));
    return QString::fromStdU32String(escapes).toStdString();
}

}  // namespace

std::string escapeBytes(std::string_view text) {
    // Two characters of GBK can spell an escape.
    return respelt(text, [](UChar32 character, std::string_view bytes) {
        return character < 0 || isEscape(character) ? escapesOf(bytes) : std::string(bytes);
    });
}

std::string escapeInvalidBytes(std::string_view text) {
    if (QByteArrayView(text).isValidUtf8()) return std::string(text);
    return respelt(text, [](UChar32 character, std::string_view bytes) {
        return character < 0 ? escapesOf(bytes) : std::string(bytes);
    });
}

std::string unescapeBytes(std::string_view text) {
    return respelt(text, [](UChar32 character, std::string_view bytes) {
        return isEscape(character) ? std::string(1, static_cast<char>(character - kEscapeBase))
                                   : std::string(bytes);
    });
}

}  // namespace tileproof::files

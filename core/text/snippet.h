#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/diagnostic.h"

namespace tileproof {

/// A view of UTF-8 text that knows where in its file it starts, so that any part of it can be blamed.
struct Snippet {
    std::string_view text;
    TextPosition where{1, 1};

    [[nodiscard]] bool empty() const { return text.empty(); }
    [[nodiscard]] Snippet part(std::size_t offset, std::size_t length = std::string_view::npos) const;
    [[nodiscard]] Snippet trimmed() const;
    /// The trimmed, non-empty pieces between any of the separators.
    [[nodiscard]] std::vector<Snippet> split(std::string_view separators) const;
    [[nodiscard]] std::vector<Snippet> words() const { return split(" \t\r\n"); }
    /// The whole character that starts at a byte.
    [[nodiscard]] Snippet characterAt(std::size_t offset) const;
};

constexpr bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

/// Lines end with LF, CRLF or CR.
std::vector<Snippet> splitLines(std::string_view text);

/// The text with each word replaced, and the spaces between them kept.
std::string replaceWords(std::string_view text, const std::function<std::string(Snippet)>& replacement);

std::string_view trim(std::string_view text);
/// Changes ASCII letters only.
std::string lowered(std::string_view text);

/// Digits alone.
std::optional<int> parseNumber(std::string_view text);

}  // namespace tileproof

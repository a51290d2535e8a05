#include "core/text/snippet.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace tileproof {
namespace {

constexpr std::string_view kSpaces = " \t\r\n\f\v";

}  // namespace

Snippet Snippet::part(std::size_t offset, std::size_t length) const {
    const auto before = std::ranges::count_if(text.substr(0, offset), startsCharacter);
    return {text.substr(offset, length), {where.line, where.column + static_cast<int>(before)}};
}

Snippet Snippet::trimmed() const {
    return part(std::min(text.find_first_not_of(kSpaces), text.size()), trim(text).size());
}

std::vector<Snippet> Snippet::split(std::string_view separators) const {
    std::vector<Snippet> pieces;
    for (Snippet rest = *this; !rest.empty();) {
        const std::size_t end = std::min(rest.text.find_first_of(separators), rest.text.size());
        if (const Snippet piece = rest.part(0, end).trimmed(); !piece.empty()) pieces.push_back(piece);
        rest = rest.part(std::min(end + 1, rest.text.size()));
    }
    return pieces;
}

Snippet Snippet::characterAt(std::size_t offset) const {
    std::size_t end = offset + 1;
    while (end < text.size() && !startsCharacter(text[end])) ++end;
    return part(offset, end - offset);
}

std::vector<Snippet> splitLines(std::string_view text) {
    constexpr int kMaxLines = 4'000'000;
    std::vector<Snippet> lines;
    for (int number = 1; !text.empty(); ++number) {
        if (number > kMaxLines) reject({number, 1}, fmt::format("a file may have at most {} lines", kMaxLines));
        const auto isEnding = [](char byte) { return byte == '\r' || byte == '\n'; };
        const std::size_t end = std::ranges::find_if(text, isEnding) - text.begin();
        lines.push_back({text.substr(0, end), {number, 1}});
        text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
    return lines;
}

std::string replaceWords(std::string_view text, const std::function<std::string(Snippet)>& replacement) {
    std::string result;
    std::size_t copied = 0;
    for (const Snippet& word : Snippet{text}.words()) {
        const std::size_t start = text.find(word.text, copied);
        (result += text.substr(copied, start - copied)) += replacement(word);
        copied = start + word.text.size();
    }
    return result += text.substr(copied);
}

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(kSpaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(kSpaces) - first + 1);
}

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return result;
}

std::optional<int> parseNumber(std::string_view text) {
    int number = 0;
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
    if (error != std::errc() || stop != end || text.starts_with('-')) return std::nullopt;
    return number;
}

}  // namespace tileproof

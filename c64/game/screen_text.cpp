#include "c64/game/screen_text.h"

#include <algorithm>
#include <set>

#include "c64/text.h"
#include "core/text/snippet.h"

namespace tileproof::c64 {
namespace {

constexpr std::uint8_t kNewLine = 10;
constexpr std::uint8_t kNewPage = 12;
constexpr std::size_t kPageWidth = kColumns - 2;

Bytes joined(const std::vector<std::string>& lines, std::size_t rowsInPage) {
    Bytes bytes;
    std::size_t row = 0;
    for (const std::string& line : lines) {
        if (row == rowsInPage && line.empty()) continue;
        if (row > 0) bytes.push_back(row == rowsInPage ? kNewPage : kNewLine);
        row = (row % rowsInPage) + 1;
        bytes.insert(bytes.end(), line.begin(), line.end());
    }
    bytes.push_back(0);
    return bytes;
}

std::string centred(const std::string& line, std::size_t width) {
    return line.empty() ? line : std::string((width - line.size()) / 2, ' ') + line;
}

Bytes centredPages(std::span<const std::string> texts, std::size_t rows, bool isInMiddle) {
    Bytes bytes;
    for (const std::string& text : texts) {
        if (trim(text).empty()) continue;
        std::vector<std::string> lines = wrapped(text, kPageWidth);
        for (std::string& line : lines) line = centred(line, kPageWidth);
        if (isInMiddle && lines.size() < rows) lines.insert(lines.begin(), (rows - lines.size()) / 2, "");
        if (!bytes.empty()) bytes.back() = kNewPage;
        std::ranges::copy(joined(lines, rows), std::back_inserter(bytes));
    }
    return bytes;
}

}  // namespace

Logo logoOf(std::string_view title) {
    constexpr std::size_t kMediumRows = 3;
    // Each takes four of the characters from FIRST_LATE_CHAR on.
    constexpr std::size_t kMostDoubled = 31;
    const std::string spelt(trim(petscii(title)));
    if (spelt.size() <= kColumns / 4) return {Logo::kLarge, lineOf(spelt)};
    std::vector<std::string> lines = wrapped(spelt, kColumns / 2);
    if (lines.size() > kMediumRows || std::set(spelt.begin(), spelt.end()).size() > kMostDoubled)
        return {Logo::kSmall, lineOf(centred(spelt, kColumns))};
    if (lines.size() < kMediumRows) lines.insert(lines.begin(), "");
    return {Logo::kMedium, joined(lines, kMediumRows)};
}

Bytes lineOf(std::string_view text, int width) {
    return joined({petscii(text).substr(0, width)}, 1);
}

Bytes authorLineOf(std::string_view author) {
    const std::string name = petscii(author);
    return lineOf(centred(name.empty() || name.size() + 3 > kColumns ? name : "BY " + name, kColumns));
}

Bytes pagesOf(std::string_view text) {
    return joined(wrapped(text, kPageWidth), 16);
}

Bytes endingPagesOf(std::span<const std::string> texts) {
    return centredPages(texts, 10, false);
}

Bytes messagePagesOf(std::span<const std::string> texts) {
    return centredPages(texts, 16, true);
}

}  // namespace tileproof::c64

#include "c64/text.h"

#include <algorithm>

#include "c64/platform.h"
#include "core/text/snippet.h"

namespace tileproof::c64 {

std::string capitals(std::string_view text) {
    // PETSCII capitals share their codes with ASCII, from the space to ']' but for the backslash.
    constexpr std::string_view kLacking = "\\|{}_~`\t";
    constexpr std::string_view kNearest = "//()--' ";
    std::string spelt;
    for (char byte : text) {
        if (!startsCharacter(byte)) continue;
        if (const std::size_t index = kLacking.find(byte); index != std::string_view::npos) byte = kNearest[index];
        const char capital = byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
        spelt += capital >= ' ' && capital <= ']' ? capital : '?';
    }
    return spelt;
}

std::string petscii(std::string_view text) {
    return capitals(text).substr(0, kColumns);
}

bool losesLetters(std::string_view text) {
    const auto countOf = [](std::string_view line, char sign) { return std::ranges::count(line, sign); };
    return countOf(capitals(text), '?') > countOf(text, '?') + countOf(text, '\n') + countOf(text, '\r');
}

std::vector<std::string> wrapped(std::string_view text, std::size_t width) {
    std::vector<std::string> lines;
    for (const Snippet& paragraph : splitLines(trim(text))) {
        const std::string spelt = capitals(paragraph.text);
        std::string_view rest = trim(spelt);
        do {
            const std::size_t end = rest.size() <= width ? rest.size() : std::min(rest.rfind(' ', width), width);
            lines.emplace_back(trim(rest.substr(0, end)));
            rest = trim(rest.substr(end));
        } while (!rest.empty());
    }
    return lines;
}

}  // namespace tileproof::c64

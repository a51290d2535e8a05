#include "core/text/wording.h"

#include <fmt/format.h>

#include "core/text/snippet.h"

namespace tileproof {

namespace {

std::string spelling(std::string_view character) {
    // They come with text pasted from a page, and look like the space that was expected.
    if (character == "\u00a0") return "<no-break space>";
    if (character == "\ufeff") return "<byte-order mark>";
    if (character == "\t") return "\\t";
    const auto first = static_cast<unsigned char>(character.front());
    if (first < ' ' || first == 0x7F) return fmt::format("\\x{:02x}", first);
    if (first < 0x80) return std::string(character);
    // This spells a byte that is not UTF-8 as \xe9.
    const std::string quoted = fmt::format("{:?}", character);
    return quoted.substr(1, quoted.size() - 2);
}

}  // namespace

std::string quote(std::string_view text) {
    constexpr int kLongest = 40;
    std::string result = "'";
    for (int characters = 0; !text.empty(); ++characters) {
        if (characters == kLongest) return result + "...'";
        const bool isAscii = static_cast<unsigned char>(text.front()) < 0x80;
        const std::string_view character = Snippet{text.substr(0, isAscii ? 1 : 4)}.characterAt(0).text;
        result += spelling(character);
        text.remove_prefix(character.size());
    }
    return result + "'";
}

std::string counted(unsigned long long count, std::string_view noun) {
    const std::string_view plural = noun.ends_with('x') ? "es" : "s";
    return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : plural);
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string alternatives(const std::vector<std::string>& choices) {
    std::string result;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (index > 0) result += index + 1 == choices.size() ? " or " : ", ";
        result += choices[index];
    }
    return result;
}

}  // namespace tileproof

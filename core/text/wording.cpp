#include "core/text/wording.h"

#include <fmt/format.h>

#include "core/text/snippet.h"
#include "core/text/stray_bytes.h"

namespace tileproof {

std::string quote(std::string_view text) {
    constexpr int kLongest = 40;
    std::string result = "'";
    int characters = 0;
    for (const char byte : text) {
        if (startsCharacter(byte) && ++characters > kLongest) return withStrayBytesSpelt(result) + "...'";
        if (byte == '\t') {
            result += "\\t";
        } else if (static_cast<unsigned char>(byte) < ' ' || byte == '\x7f') {
            result += fmt::format("\\x{:02x}", static_cast<int>(byte));
        } else {
            result += byte;
        }
        // It comes with text pasted from a page, and looks like the space that was expected.
        if (result.ends_with("\u00a0")) result.replace(result.size() - 2, 2, "<no-break space>");
        if (result.ends_with("\ufeff")) result.replace(result.size() - 3, 3, "<byte-order mark>");
    }
    return withStrayBytesSpelt(result) + "'";
}

std::string counted(unsigned long long count, std::string_view noun) {
    const std::string_view plural = noun.ends_with('x') ? "es" : "s";
    return fmt::format("{} {}{}", fmt::group_digits(count), noun, count == 1 ? "" : plural);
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

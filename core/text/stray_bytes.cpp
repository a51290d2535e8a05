#include "core/text/stray_bytes.h"

#include <fmt/format.h>

namespace tileproof {
namespace {

// In UTF-8 a stand-in is this prefix, 0xBA or 0xBB for the byte's top bits, and then its low six.
constexpr std::string_view kPrefix = "\xF4\x8F";
constexpr std::size_t kLength = 4;

std::size_t findStandIn(std::string_view text) {
    for (std::size_t at = text.find(kPrefix); at != std::string_view::npos; at = text.find(kPrefix, at + 1)) {
        if (at + kLength <= text.size() && (text[at + 2] == '\xBA' || text[at + 2] == '\xBB')) return at;
    }
    return std::string_view::npos;
}

template <class Spelling>
std::string replaceStandIns(std::string_view text, Spelling spell) {
    std::string result;
    for (std::size_t at = findStandIn(text); at != std::string_view::npos; at = findStandIn(text)) {
        result += text.substr(0, at);
        result += spell(static_cast<unsigned char>(((text[at + 2] & 0x03) << 6) | (text[at + 3] & 0x3F)));
        text.remove_prefix(at + kLength);
    }
    return result += text;
}

}  // namespace

std::string standInFor(char byte) {
    return {kPrefix[0], kPrefix[1], (byte & 0x40) == 0 ? '\xBA' : '\xBB', static_cast<char>(byte & ~0x40)};
}

bool hasStrayBytes(std::string_view text) {
    return findStandIn(text) != std::string_view::npos;
}

std::string withStrayBytes(std::string_view text) {
    return replaceStandIns(text, [](unsigned char byte) { return static_cast<char>(byte); });
}

std::string withStrayBytesMarked(std::string_view text) {
    return replaceStandIns(text, [](unsigned char /*byte*/) { return "\uFFFD"; });
}

std::string withStrayBytesSpelt(std::string_view text) {
    return replaceStandIns(text, [](unsigned char byte) { return fmt::format("\\x{:02x}", byte); });
}

}  // namespace tileproof

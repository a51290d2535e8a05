#include "c64/game/release.h"

#include "c64/text.h"

namespace tileproof::c64 {
namespace {

std::uint16_t nextPassword(std::uint16_t state) {
    constexpr unsigned kTaps = 0xB400;
    for (int bit = 0; bit < 16; ++bit) state = static_cast<std::uint16_t>(state >> 1U ^ (state & 1U) * kTaps);
    return state;
}

}  // namespace

Release Release::only(std::size_t level) const {
    Release one = *this;
    one.sections.clear();
    for (const Section& section : sections) {
        if (level < section.levels) {
            one.sections.push_back({section.name, 1, section.skin});
            break;
        }
        level -= section.levels;
    }
    return one;
}

std::uint16_t passwordSeed(std::string_view title) {
    std::uint16_t state = 0xC064;
    for (const char letter : petscii(title)) state = nextPassword(state ^ static_cast<std::uint8_t>(letter));
    return state == 0 ? 1 : state;
}

std::vector<std::string> passwordsOf(std::string_view title, std::size_t levels) {
    constexpr std::string_view kAlphabet = "BCFGHJKLNPRTVXY7";
    std::vector<std::string> passwords(levels);
    std::uint16_t state = passwordSeed(title);
    for (std::string& password : passwords) {
        state = nextPassword(state);
        for (int shift = 12; shift >= 0; shift -= 4) password += kAlphabet[state >> shift & 15];
    }
    return passwords;
}

}  // namespace tileproof::c64

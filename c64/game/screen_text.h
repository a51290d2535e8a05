#pragma once

// A release's texts, broken into the lines and pages of the runtime's screens, in the form of
// runtime/common/pack.inc.

#include <span>
#include <string>
#include <string_view>

#include "c64/platform.h"

namespace tileproof::c64 {

struct Logo {
    enum Size : std::uint8_t { kLarge, kMedium, kSmall };

    Size size = kSmall;
    Bytes text;
};

/// In the largest letters that it fits in.
Logo logoOf(std::string_view title);
/// One line, cut to a width.
Bytes lineOf(std::string_view text, int width = kColumns);
Bytes authorLineOf(std::string_view author);
/// For About, or a hint.
Bytes pagesOf(std::string_view text);
/// Each text starts a page.
Bytes endingPagesOf(std::span<const std::string> texts);
/// The same, in the middle of the screen. Empty if the texts are.
Bytes messagePagesOf(std::span<const std::string> texts);

}  // namespace tileproof::c64

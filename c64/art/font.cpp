#include "c64/art/font.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/wording.h"

namespace tileproof::c64 {

Result<Bytes> readFont(std::string_view file) {
    constexpr std::size_t kFontBytes = 512;
    const std::size_t size = file.size();
    if (size % 8 == 2) file.remove_prefix(2);
    if (file.starts_with("\x89PNG")) return failure("expected a raw character set, not a PNG");
    if (file.size() % 8 != 0 || file.size() < kFontBytes || file.size() > 8 * kFontBytes) {
        return failure(fmt::format("expected a raw character set of 64 to 512 characters, 8 bytes each, not {}",
                                   counted(size, "byte")));
    }
    // Screen codes have the letters before the digits, and ASCII has them after.
    Bytes font(file.begin(), file.begin() + kFontBytes);
    std::ranges::rotate(font, font.begin() + (kFontBytes / 2));
    return font;
}

}  // namespace tileproof::c64

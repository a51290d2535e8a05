#pragma once

// Text in a level is always UTF-8. A byte of a file that is not, as in a Latin-1 or Shift-JIS title, is held as a
// stand-in: the private-use character U+10FE00 + byte. So it survives any edit, and can be written back.

#include <string>
#include <string_view>

namespace tileproof {

/// `byte` is 0x80 or more.
std::string standInFor(char byte);
bool hasStrayBytes(std::string_view text);

/// With the bytes themselves in place of their stand-ins, as a file has them.
std::string withStrayBytes(std::string_view text);
/// With U+FFFD in their place, to be shown.
std::string withStrayBytesMarked(std::string_view text);
/// With the likes of `\xe9` in their place, for a message.
std::string withStrayBytesSpelt(std::string_view text);

}  // namespace tileproof

#pragma once

// Pieces of messages.

#include <string>
#include <string_view>
#include <vector>

namespace tileproof {

/// Text for a message: in quotes, cut short, with control characters spelt out.
std::string quote(std::string_view text);
/// "1 move", "2 moves".
std::string counted(unsigned long long count, std::string_view noun);
/// With its first letter a capital, if that is one of a to z.
std::string capitalised(std::string text);
/// "a, b or c".
std::string alternatives(const std::vector<std::string>& choices);

}  // namespace tileproof

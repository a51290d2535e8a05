#pragma once

// A level holds its file's bytes as they are, but JSON and XML can hold only Unicode. There, and nowhere else,
// format 1 writes a byte that is not UTF-8 as the private-use character U+10FE00 + byte.

#include <string>
#include <string_view>

namespace tileproof::files {

/// A string as it is written into JSON or XML. `unescapeBytes` gives any string back.
std::string escapeBytes(std::string_view text);
/// A whole file, made fit for a parser. The escapes that it has already stay.
std::string escapeInvalidBytes(std::string_view text);
/// A string as it is read from JSON or XML.
std::string unescapeBytes(std::string_view text);

}  // namespace tileproof::files

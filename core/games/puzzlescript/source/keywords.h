#pragma once

#include <string>
#include <string_view>

namespace tileproof::puzzlescript {

/// Whether a word is one of a list that has spaces between its words.
bool isAmong(std::string_view word, std::string_view words);

/// A word that the language gives a meaning of its own.
bool isKeyword(std::string_view word);
bool isCommand(std::string_view word);
bool isSoundEvent(std::string_view word);
/// A direction that a rule or a sound may have, such as `up` or `horizontal`.
bool isDirection(std::string_view word);

/// The message for a word that is out of place: that it belongs to a fork, if it does, or else `advice`.
std::string unknownWord(std::string_view word, std::string_view advice);

}  // namespace tileproof::puzzlescript

#pragma once

#include "core/games/puzzlescript/compile/names.h"

namespace tileproof::puzzlescript {

/// A source with the meaning of its names, and its rules in the form that runs.
struct Compiled {
    /// Reports errors to `messages` and goes on. Rejects only what is past a limit.
    Compiled(std::string source, Messages& messages);
    Compiled(const Compiled&) = delete;
    Compiled& operator=(const Compiled&) = delete;

    /// The value of a setting of the prelude, or nothing.
    [[nodiscard]] const Token* setting(std::string_view key) const;

    /// A setting that is a number of seconds, in milliseconds.
    [[nodiscard]] std::optional<int> interval(std::string_view key) const;
    /// A word of the source in its own letter case.
    [[nodiscard]] std::string spellingOf(const Token& token) const;
    /// As `#rrggbb` by the game's palette, or nothing if it is transparent.
    [[nodiscard]] std::optional<std::string> hexOfColour(std::string_view colour) const;

    std::string text;
    Syntax syntax;
    /// Views of `text`.
    std::vector<Snippet> lines;
    Program program;
    Names names;
    /// What fills a level in which no background is drawn.
    std::optional<ObjectId> usualBackground;
};

}  // namespace tileproof::puzzlescript

#pragma once

#include "core/games/puzzlescript/compile/names.h"

namespace tileproof::puzzlescript {

/// A source with the meaning of its names, and its rules in the form that runs.
struct Compiled {
    /// Reports errors to `messages` and goes on. Rejects only what is past a limit.
    Compiled(std::string source, Messages& messages);

    /// The value of a setting of the prelude, or nothing.
    [[nodiscard]] const Token* setting(std::string_view key) const;

    std::string text;
    Syntax syntax;
    Program program;
    Names names;
    /// What fills a level in which no background is drawn.
    std::optional<ObjectId> usualBackground;
};

}  // namespace tileproof::puzzlescript

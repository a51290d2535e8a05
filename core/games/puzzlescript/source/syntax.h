#pragma once

// The second stage: a source as it is written, with the place of everything. No name has a meaning yet.

#include <optional>
#include <vector>

#include "core/games/puzzlescript/source/lines.h"

namespace tileproof::puzzlescript {

/// A line of the prelude, or one of Tileproof's keys. The value keeps its letter case.
struct SettingSyntax {
    Token key;
    Token value;
};

struct ObjectSyntax {
    Token name;
    std::vector<std::string> colours;
    /// Rows of digits, which are places in `colours`, and dots. With none, the first colour fills the cell.
    std::vector<std::string> sprite;
    /// Where the line of colours starts, and each row of the sprite.
    std::vector<TextPosition> artLines;
};

/// A line of the legend, or another name given beside an object's own.
struct LegendSyntax {
    enum class Join : std::uint8_t { Synonym, And, Or };

    Token name;
    Join join = Join::Synonym;
    std::vector<Token> parts;
};

/// Such as `crate move up 123`, or `sfx1 123`, which has no object.
struct SoundSyntax {
    Token object;
    Token event;
    std::vector<Token> directions;
    Token seed;
};

/// Such as `> player` or `no wall`. An ellipsis is a term with the name "...".
struct TermSyntax {
    Token modifier;
    Token name;
};

using CellSyntax = std::vector<TermSyntax>;

struct BracketSyntax {
    TextPosition where;
    std::vector<CellSyntax> cells;
};

struct RuleSyntax {
    TextPosition where;
    /// It starts with `+`.
    bool joinsGroup = false;
    bool isLate = false;
    bool isRigid = false;
    bool isRandom = false;
    std::vector<Token> directions;
    std::vector<BracketSyntax> left;
    std::vector<BracketSyntax> right;
    std::vector<Token> commands;
    std::string message;
};

struct WinSyntax {
    Token quantifier;
    Token subject;
    /// What follows `on`, if anything.
    Token place;
};

struct RowSyntax {
    std::u32string glyphs;
    TextPosition where;
};

struct LevelSyntax {
    std::vector<RowSyntax> rows;
    std::vector<SettingSyntax> keys;
    /// Those shown before it, in their own letter case.
    std::vector<Token> messages;
};

struct Syntax {
    std::vector<SettingSyntax> prelude;
    /// The keys above OBJECTS.
    std::vector<SettingSyntax> defaultKeys;
    std::vector<ObjectSyntax> objects;
    std::vector<LegendSyntax> legend;
    std::vector<SoundSyntax> sounds;
    std::vector<std::vector<Token>> layers;
    std::vector<RuleSyntax> rules;
    /// Each `startloop` and `endloop`.
    std::vector<Token> loopMarks;
    std::vector<WinSyntax> wins;
    std::vector<LevelSyntax> levels;
    std::vector<Token> closingMessages;

    /// The first line of the heading OBJECTS, or 0.
    int objectsHeading = 0;
    /// The line after which the legend can be added to, or 0 if it has no heading.
    int legendEnd = 0;
    /// The last line of the heading LEVELS, or 0.
    int levelsHeadingEnd = 0;
    /// Where to report what is missing.
    TextPosition end{1, 1};
};

}  // namespace tileproof::puzzlescript

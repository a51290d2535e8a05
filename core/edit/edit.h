#pragma once

// What the editor's tools do to one cell, for any game. The solver's aids try the same edits.

#include <string>
#include <vector>

#include "core/game/game.h"

namespace tileproof {

struct Edit {
    enum class Verb : std::uint8_t { Paint, Erase, Raise, Lower, Level, Slope };

    Verb verb = Verb::Paint;
    const Brush* brush = nullptr;
    /// For Verb::Level.
    int elevation = 0;
};

/// After an objection the level is as it was.
Objection apply(Level& level, const Edit& edit, Point cell);
/// Takes the top actor of a cell to another, and leaves the ground. A decoy stays one. After an objection the level
/// is as it was.
Objection movePiece(Level& level, Point from, Point to);
/// "Paint: Block", "Raise".
std::string describe(const Level& level, const Edit& edit);
/// Empty for the brush of a record that the level does not have.
std::string labelOf(const Level& level, const Brush& brush);
/// The label of the brush that paints it.
std::string labelOf(const Level& level, ActorType type);
/// With the actors that it defines.
void removeRecord(Level& level, ActorType type);

/// Whether two cells, of levels of one game, have the same marks and stacks.
bool areAlike(const Level& one, Point oneCell, const Level& other, Point otherCell);
/// The cells in which two levels of one size differ.
std::vector<Point> differingCells(const Level& one, const Level& other);
/// The cells like this one that join it side by side. An edit that leaves actors alone passes beneath them.
std::vector<Point> regionAround(const Level& level, const Edit& edit, Point cell);

/// Replaces a cell's stack, given lowest first. After an objection the level must be thrown away.
Objection restack(Level& level, Point cell, const std::vector<ActorType>& stack);
std::vector<ActorType> typesAt(const Level& level, Point cell);

}  // namespace tileproof

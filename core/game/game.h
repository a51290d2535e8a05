#pragma once

// The run-time face of a game: all that files, the command line and the editor know of it.

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "core/game/session.h"
#include "core/game/spec.h"
#include "core/space/space.h"
#include "core/text/sections.h"

namespace tileproof {

/// A move and the text that it was read from.
struct WrittenMove {
    Move move = kNoMove;
    Snippet source;
};

/// Something that a level offers the player, and the level without it.
struct Offer {
    std::string name;
    Level without;
    std::optional<Point> cell;
};

/// A move that the player may pick: by its cell, which the drawing `name` marks, or else by a button of that name.
/// With no move, the button inspects the selected figure.
struct Choice {
    Move move = kNoMove;
    std::string_view name;
    std::optional<Point> cell;
};

struct Problem {
    std::string text;
    /// Where to look, if anywhere.
    std::optional<Point> cell;
    /// Or where in the listing, whose first row is line 1.
    TextPosition inListing;
};

/// A row of a listing as C64 map data holds it.
struct CodedRow {
    std::vector<std::uint8_t> codes;
    std::string name;
};

/// A refusal in the user's words, or nothing if all is well.
using Objection = std::optional<std::string>;

class Game {
public:
    virtual ~Game() = default;

    [[nodiscard]] virtual const GameSpec& spec() const = 0;

    // Text. The readers `reject` what is wrong.
    /// `end` is where to report a section that is missing.
    [[nodiscard]] virtual Level readSections(std::span<const Section> sections, TextPosition end) const = 0;
    [[nodiscard]] virtual std::vector<WrittenSection> writeSections(const Level& level) const = 0;
    /// Checks spelling alone: whether the moves can be made is the rules' business.
    [[nodiscard]] virtual std::vector<WrittenMove> readMoves(Snippet text) const = 0;
    /// Rejects what `readMoves` would. A game whose text can stand for far more moves than it has letters does so
    /// without listing them, so that reading a level stays cheap.
    virtual void checkMoves(Snippet text) const { std::ignore = readMoves(text); }
    [[nodiscard]] virtual std::string describeDeed(const Level& level, Deed deed) const = 0;

    /// For a game with a listing. `reject`s one with a fault.
    [[nodiscard]] virtual std::vector<CodedRow> encodeListing(const Level& /*level*/) const { return {}; }

    // Being well formed. Readers fill the layers in order, then stack the actors, asking before each.
    [[nodiscard]] virtual Objection objectToMark(const Level& level, int layer, Point cell) const = 0;
    [[nodiscard]] virtual Objection objectToActor(const Level& level, Actor actor) const = 0;

    // Editing keeps a level well formed. After an objection the level must be thrown away.
    [[nodiscard]] virtual Objection paint(Level& level, const Brush& brush, Point cell) const = 0;
    /// Makes an empty level into one that is ready for actors.
    virtual void layGround(Level& level) const = 0;
    /// Takes the topmost thing off the cell.
    virtual void erase(Level& level, Point cell) const = 0;
    virtual void raise(Level& /*level*/, Point /*cell*/, int /*steps*/) const {}
    /// Makes a ramp of a flat tile, or turns one that slopes.
    virtual void slope(Level& /*level*/, Point /*cell*/) const {}

    // Drawing, for any well-formed level.
    [[nodiscard]] virtual Terrain terrain(const Level& level) const = 0;
    [[nodiscard]] virtual Scene scene(const Level& level) const = 0;

    // Playing.
    /// What keeps a well-formed level from being played; empty if it is playable.
    [[nodiscard]] virtual std::vector<Problem> problems(const Level& level) const = 0;
    /// What is allowed, but is probably a slip.
    [[nodiscard]] virtual std::vector<Problem> oddities(const Level& /*level*/) const { return {}; }
    /// The level must be playable.
    [[nodiscard]] virtual std::unique_ptr<Session> play(const Level& level) const = 0;
    /// What the solver searches, from after the accepted moves `played`. The level must be playable.
    [[nodiscard]] virtual std::unique_ptr<Space> space(const Level& level, std::span<const Move> played) const = 0;
    [[nodiscard]] virtual Move walkMove(int /*walker*/, Direction /*direction*/) const { return kNoMove; }
    [[nodiscard]] virtual Move toolMove(int /*tool*/, Point /*cell*/) const { return kNoMove; }
    /// For a game of orders or menus: those open in a position in play, with a cell selected or none.
    [[nodiscard]] virtual std::vector<Choice> choices(const Level& /*position*/,
                                                      std::optional<Point> /*unit*/) const {
        return {};
    }
    /// What the player is told of a cell: a heading and some lines, or nothing.
    [[nodiscard]] virtual std::vector<std::string> facts(const Level& /*position*/, Point /*cell*/) const {
        return {};
    }
    /// What may turn out to be idle.
    [[nodiscard]] virtual std::vector<Offer> offers(const Level& /*level*/) const { return {}; }
};

}  // namespace tileproof

#pragma once

// The code of a game, in one part for each kind of caller. What not every game has, has a default.

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "core/game/explorer.h"
#include "core/game/session.h"
#include "core/game/spec.h"
#include "core/grid/transform.h"
#include "core/rules/space.h"
#include "core/text/sections.h"

namespace tileproof {

/// A refusal in the user's words, or nothing if all is well.
using Objection = std::optional<std::string>;

/// A move and the text that it was read from.
struct WrittenMove {
    Move move = kNoMove;
    Snippet source;
};

/// A row of a listing as C64 map data holds it.
struct CodedRow {
    std::vector<std::uint8_t> codes;
    std::string name;
};

/// For the readers and writers of files. The readers `reject` what is wrong.
class GameText {
public:
    virtual ~GameText() = default;

    /// `end` is where to report a section that is missing.
    [[nodiscard]] virtual Level readSections(const Game& game, std::span<const Section> sections,
                                             TextPosition end) const = 0;
    [[nodiscard]] virtual std::vector<WrittenSection> writeSections(const Level& level) const = 0;
    /// Checks spelling alone: whether the moves can be made is the rules' business.
    [[nodiscard]] virtual std::vector<WrittenMove> readMoves(Snippet text) const = 0;
    /// Rejects what `readMoves` would. A game whose text can stand for far more moves than it has letters does so
    /// without listing them, so that reading a level stays cheap.
    virtual void checkMoves(Snippet text) const { std::ignore = readMoves(text); }
    /// Rejects a key that the game's own files could not hold, or whose value only the game can judge.
    virtual void checkKey(Snippet /*key*/, Snippet /*value*/) const {}
    [[nodiscard]] virtual std::string describeDeed(const Level& level, Deed deed) const = 0;
    /// A move in plain words, as "Walk east", given the scene in which it is made. In a game of walking that scene
    /// is empty.
    [[nodiscard]] virtual std::string tellMove(const Scene& before, Move move) const;
    /// Likewise one of the move's deeds. As it is, "push box@3,4 up" becomes "Push the box at 3,4 up".
    [[nodiscard]] virtual std::string tellDeed(const Level& level, const Scene& before, Move move, Deed deed) const;
    /// For a game with a listing. `reject`s one with a fault.
    [[nodiscard]] virtual std::vector<CodedRow> encodeListing(const Level& /*level*/) const { return {}; }
};

/// For whatever builds or changes a level, which must stay well formed.
class GameEditing {
public:
    virtual ~GameEditing() = default;

    // Readers fill the layers in order, then stack the actors, asking before each.
    [[nodiscard]] virtual Objection objectToMark(const Level& /*level*/, int /*layer*/, Point /*cell*/) const {
        return std::nullopt;
    }
    [[nodiscard]] virtual Objection objectToActor(const Level& level, Actor actor) const = 0;

    /// After an objection the level must be thrown away.
    [[nodiscard]] virtual Objection paint(Level& level, const Brush& brush, Point cell) const = 0;
    /// Takes the topmost thing off the cell.
    virtual void erase(Level& level, Point cell) const = 0;
    /// Makes an empty level into one that is ready for actors.
    virtual void layGround(Level& /*level*/) const {}
    /// After whole cells have been cleared, added or restacked, makes them such as the game's files can hold.
    virtual void mend(Level& /*level*/) const {}
    virtual void raise(Level& /*level*/, Point /*cell*/, int /*steps*/) const {}
    /// Makes a ramp of a flat tile, or turns one that slopes.
    virtual void slope(Level& /*level*/, Point /*cell*/) const {}
    /// When all that is drawn has been turned or shifted, rewrites the cells and directions in the text that only
    /// the game can read: the solution and the listing.
    virtual void follow(const Level& /*before*/, const Transform& /*transform*/, Level& /*after*/) const {}
};

/// For views and pictures. They take any well-formed level.
class GameLooks {
public:
    virtual ~GameLooks() = default;

    [[nodiscard]] virtual Terrain terrain(const Level& level) const = 0;
    [[nodiscard]] virtual Scene scene(const Level& level) const = 0;
};

struct Problem {
    std::string text;
    /// Where to look, if anywhere.
    std::optional<Point> cell;
    /// Or where in the listing, whose first row is line 1.
    TextPosition inListing;
};

/// Something that a level offers the player, and the level without it.
struct Offer {
    std::string name;
    Level without;
    std::optional<Point> cell;
};

/// What a position still lacks for a win.
struct Shortfall {
    /// Rough, and only for telling which of two positions is nearer.
    int distance = 0;
    std::vector<Point> cells;
    /// A clause, such as "no Slinker is at the flag".
    std::string text;
};

/// How a session is shown.
struct Showing {
    /// For a game of chance.
    std::uint32_t seed = 1;
    /// With the game's messages, and only as much of the map as its player is meant to see.
    bool isForPlayer = false;
};

/// For the playtest and the solver. `PlayOf` makes most of it from the game's rules.
class GamePlay {
public:
    virtual ~GamePlay() = default;

    /// What keeps a well-formed level from being played; empty if it is playable.
    [[nodiscard]] virtual std::vector<Problem> problems(const Level& level) const = 0;
    /// What is allowed, but is probably a slip.
    [[nodiscard]] virtual std::vector<Problem> oddities(const Level& /*level*/) const { return {}; }
    /// What may turn out to be idle.
    [[nodiscard]] virtual std::vector<Offer> offers(const Level& /*level*/) const { return {}; }

    // For these the level must be playable.
    /// What plainly keeps it from ever being won.
    [[nodiscard]] virtual std::vector<Problem> obstacles(const Level& /*level*/) const { return {}; }
    /// The cells on which the top actor of a cell would always lose the level, if the game can tell with no search.
    [[nodiscard]] virtual std::optional<std::vector<Point>> deadCells(const Level& /*level*/,
                                                                      Point /*cell*/) const {
        return std::nullopt;
    }
    [[nodiscard]] virtual Shortfall shortfall(const Level& /*position*/) const { return {}; }
    [[nodiscard]] virtual std::unique_ptr<Session> session(const Level& level) const = 0;
    /// As `session`, for a caller that shows its frames. A game in which those are costly has them only here.
    [[nodiscard]] virtual std::unique_ptr<Session> shownSession(const Level& level, Showing /*showing*/) const {
        return session(level);
    }
    [[nodiscard]] virtual std::unique_ptr<Explorer> explorer(const Level& level) const = 0;
    /// What the solver searches, from after the accepted moves `played`.
    [[nodiscard]] virtual std::unique_ptr<Space> space(const Level& level, std::span<const Move> played) const = 0;
    /// For a game that `needsItsFile`: a space in which the deeds of a move are the lines of rules that it fires.
    [[nodiscard]] virtual std::unique_ptr<Space> ruleSpace(const Level& /*level*/) const { return nullptr; }
};

/// A move that the player may pick: by its cell, which the drawing `name` marks, or else by a button of that name.
/// With no move, the button inspects the selected figure.
struct Choice {
    Move move = kNoMove;
    std::string name;
    std::optional<Point> cell;
};

/// For the playtest, which turns keys and clicks into moves. As it is, it suits a game whose only moves are the
/// four directions, coded in the order of `Direction`.
class GameControls {
public:
    virtual ~GameControls() = default;

    [[nodiscard]] virtual Move walkMove(int /*walker*/, Direction direction) const { return indexOf(direction); }
    [[nodiscard]] virtual Move toolMove(int /*tool*/, Point /*cell*/) const { return kNoMove; }
    /// For a game of orders or menus: those open in a position in play, with a cell selected or none.
    [[nodiscard]] virtual std::vector<Choice> choices(const Level& /*position*/,
                                                      std::optional<Point> /*selected*/) const {
        return {};
    }
    /// What the player is told of a cell: a heading and some lines, or nothing.
    [[nodiscard]] virtual std::vector<std::string> facts(const Level& /*position*/, Point /*cell*/) const {
        return {};
    }
};

}  // namespace tileproof

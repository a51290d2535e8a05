#pragma once

// Each part is in the file of its name.

#include "core/game/play_of.h"
#include "core/games/puzzlescript/run/rules.h"
#include "core/games/puzzlescript/show/art.h"

namespace tileproof::puzzlescript {

/// It also owns what the other parts share.
class PuzzleText final : public GameText {
public:
    PuzzleText(std::unique_ptr<const Compiled> compiled, Messages messages)
        : compiled_(std::move(compiled)), messages_(std::move(messages)) {}

    [[nodiscard]] Level readSections(const Game& game, std::span<const Section> sections,
                                     TextPosition end) const override;
    [[nodiscard]] std::vector<WrittenSection> writeSections(const Level& level) const override;
    [[nodiscard]] std::vector<WrittenMove> readMoves(Snippet text) const override;
    void checkMoves(Snippet text) const override;
    void checkKey(Snippet key, Snippet value) const override;
    [[nodiscard]] std::string describeDeed(const Level& level, Deed deed) const override;
    [[nodiscard]] std::string tellMove(const Scene& before, Move move) const override;

    [[nodiscard]] const Compiled& compiled() const { return *compiled_; }
    /// Those of compiling it. Reading the levels may add more.
    [[nodiscard]] const Messages& messages() const { return messages_; }
    [[nodiscard]] DeedBook& deedBook() const { return deedBook_; }

private:
    std::unique_ptr<const Compiled> compiled_;
    Messages messages_;
    mutable DeedBook deedBook_;
};

class PuzzleEditing final : public GameEditing {
public:
    [[nodiscard]] Objection objectToActor(const Level& level, Actor actor) const override;
    [[nodiscard]] Objection paint(Level& level, const Brush& brush, Point cell) const override;
    void erase(Level& level, Point cell) const override;
    void layGround(Level& level) const override;
    void mend(Level& level) const override;
    void follow(const Level& before, const Transform& transform, Level& after) const override;
};

class PuzzleLooks final : public GameLooks {
public:
    explicit PuzzleLooks(const Compiled& game) : art_(game) {}

    [[nodiscard]] Terrain terrain(const Level& level) const override;
    [[nodiscard]] Scene scene(const Level& level) const override;

    [[nodiscard]] const Art& art() const { return art_; }

private:
    Art art_;
};

class PuzzlePlay final : public PlayOf<PuzzleRules> {
public:
    [[nodiscard]] std::vector<Problem> problems(const Level& /*level*/) const override { return {}; }
    [[nodiscard]] Shortfall shortfall(const Level& position) const override;
    [[nodiscard]] std::vector<Offer> offers(const Level& level) const override;
    [[nodiscard]] std::unique_ptr<Space> space(const Level& level, std::span<const Move> played) const override;
    [[nodiscard]] std::unique_ptr<Space> ruleSpace(const Level& level) const override;
    [[nodiscard]] std::unique_ptr<Session> shownSession(const Level& level, Showing showing) const override;
};

/// One for each glyph, which fills a cell, and then one for each object.
std::vector<Brush> brushesOf(const Compiled& game);

}  // namespace tileproof::puzzlescript

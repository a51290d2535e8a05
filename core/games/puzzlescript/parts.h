#pragma once

// Each part is in the file of its name.

#include "core/game/play_of.h"
#include "core/games/puzzlescript/run/rules.h"

namespace tileproof::puzzlescript {

/// It also owns what the other parts share.
class PuzzleText final : public GameText {
public:
    explicit PuzzleText(std::unique_ptr<const Compiled> compiled) : compiled_(std::move(compiled)) {}

    [[nodiscard]] Level readSections(const Game& game, std::span<const Section> sections,
                                     TextPosition end) const override;
    [[nodiscard]] std::vector<WrittenSection> writeSections(const Level& level) const override;
    [[nodiscard]] std::vector<WrittenMove> readMoves(Snippet text) const override;
    void checkMoves(Snippet text) const override;
    [[nodiscard]] std::string describeDeed(const Level& level, Deed deed) const override;

    [[nodiscard]] const Compiled& compiled() const { return *compiled_; }
    [[nodiscard]] DeedBook& deedBook() const { return deedBook_; }

private:
    std::unique_ptr<const Compiled> compiled_;
    mutable DeedBook deedBook_;
};

class PuzzleEditing final : public GameEditing {
public:
    [[nodiscard]] Objection objectToActor(const Level& level, Actor actor) const override;
    [[nodiscard]] Objection paint(Level& level, const Brush& brush, Point cell) const override;
    void erase(Level& level, Point cell) const override;
    void layGround(Level& level) const override;
    void follow(const Level& before, const Transform& transform, Level& after) const override;
};

class PuzzleLooks final : public GameLooks {
public:
    [[nodiscard]] Terrain terrain(const Level& level) const override;
    [[nodiscard]] Scene scene(const Level& level) const override;
};

class PuzzlePlay final : public PlayOf<PuzzleRules> {
public:
    [[nodiscard]] std::vector<Problem> problems(const Level& /*level*/) const override { return {}; }
    [[nodiscard]] std::vector<Offer> offers(const Level& level) const override;
    [[nodiscard]] std::unique_ptr<Space> space(const Level& level, std::span<const Move> played) const override;
};

std::string drawingOf(ObjectId object);
/// The drawings of the game's sprites.
std::string drawingsOf(const Compiled& game);

}  // namespace tileproof::puzzlescript

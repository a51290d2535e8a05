#pragma once

// Each part is in the file of its name. What keeps a level from being won is in obstacles.cpp.

#include "core/game/play_of.h"
#include "core/games/sokoban/rules.h"

namespace tileproof::sokoban {

class SokobanText final : public GameText {
public:
    [[nodiscard]] Level readSections(const Game& game, std::span<const Section> sections,
                                     TextPosition end) const override;
    [[nodiscard]] std::vector<WrittenSection> writeSections(const Level& level) const override;
    [[nodiscard]] std::vector<WrittenMove> readMoves(Snippet text) const override;
    void checkMoves(Snippet text) const override;
    [[nodiscard]] std::string describeDeed(const Level& level, Deed deed) const override;
    [[nodiscard]] std::string tellMove(const Scene& before, Move move) const override;
};

class SokobanEditing final : public GameEditing {
public:
    [[nodiscard]] Objection objectToActor(const Level& level, Actor actor) const override;
    [[nodiscard]] Objection paint(Level& level, const Brush& brush, Point cell) const override;
    void erase(Level& level, Point cell) const override;
    void layGround(Level& level) const override;
    void follow(const Level& before, const Transform& transform, Level& after) const override;
};

class SokobanLooks final : public GameLooks {
public:
    [[nodiscard]] Terrain terrain(const Level& level) const override;
    [[nodiscard]] Scene scene(const Level& level) const override;
};

class SokobanPlay final : public PlayOf<SokobanRules> {
public:
    [[nodiscard]] std::vector<Problem> problems(const Level& level) const override;
    [[nodiscard]] std::vector<Problem> obstacles(const Level& level) const override;
    [[nodiscard]] std::optional<std::vector<Point>> deadCells(const Level& level, Point cell) const override;
    [[nodiscard]] Shortfall shortfall(const Level& position) const override;
    [[nodiscard]] std::unique_ptr<Space> space(const Level& level, std::span<const Move> played) const override;
};

/// The text of drawings.json, which the build puts in.
std::string drawings();

}  // namespace tileproof::sokoban

#pragma once

#include "core/game/game.h"
#include "core/games/sokoban/rules.h"

namespace tileproof::sokoban {

class SokobanGame : public Game {
public:
    using Rules = SokobanRules;

    [[nodiscard]] const GameSpec& spec() const override { return gameSpec(); }

    [[nodiscard]] Level readSections(std::span<const Section> sections, TextPosition end) const override;
    [[nodiscard]] std::vector<WrittenSection> writeSections(const Level& level) const override;
    [[nodiscard]] std::vector<WrittenMove> readMoves(Snippet text) const override;
    void checkMoves(Snippet text) const override;
    [[nodiscard]] std::string describeDeed(const Level& level, Deed deed) const override;

    [[nodiscard]] Objection objectToMark(const Level& /*level*/, int /*layer*/, Point /*cell*/) const override {
        return std::nullopt;
    }
    [[nodiscard]] Objection objectToActor(const Level& level, Actor actor) const override;
    [[nodiscard]] Objection paint(Level& level, const Brush& brush, Point cell) const override;
    void layGround(Level& level) const override;
    void erase(Level& level, Point cell) const override;

    [[nodiscard]] Terrain terrain(const Level& level) const override;
    [[nodiscard]] Scene scene(const Level& level) const override;

    [[nodiscard]] std::vector<Problem> problems(const Level& level) const override;
    [[nodiscard]] std::unique_ptr<Session> play(const Level& level) const override;
    [[nodiscard]] std::unique_ptr<Space> space(const Level& level, std::span<const Move> played) const override;
    [[nodiscard]] Move walkMove(int /*walker*/, Direction direction) const override { return indexOf(direction); }
};

}  // namespace tileproof::sokoban

#pragma once

#include "core/game/game.h"
#include "core/games/slinkers/rules.h"

namespace tileproof::slinkers {

class SlinkersGame final : public Game {
public:
    using Rules = SlinkersRules;

    [[nodiscard]] const GameSpec& spec() const override { return gameSpec(); }

    // In text.cpp.
    [[nodiscard]] Level readSections(std::span<const Section> sections, TextPosition end) const override;
    [[nodiscard]] std::vector<WrittenSection> writeSections(const Level& level) const override;

    // In editing.cpp.
    [[nodiscard]] Objection objectToMark(const Level& level, int layer, Point cell) const override;
    [[nodiscard]] Objection objectToActor(const Level& level, Actor actor) const override;
    [[nodiscard]] Objection paint(Level& level, const Brush& brush, Point cell) const override;
    void layGround(Level& level) const override;
    void erase(Level& level, Point cell) const override;
    void raise(Level& level, Point cell, int steps) const override;
    void slope(Level& level, Point cell) const override;

    [[nodiscard]] std::vector<WrittenMove> readMoves(Snippet text) const override {
        return readMoveText(*this, text);
    }
    [[nodiscard]] std::string describeDeed(const Level& level, Deed deed) const override {
        return writeDeed(deed, level.size());
    }
    [[nodiscard]] Move walkMove(int walker, Direction direction) const override {
        return walk(walker + 1, direction);
    }
    [[nodiscard]] Move toolMove(int code, Point cell) const override { return use(code, cell); }

    [[nodiscard]] Terrain terrain(const Level& level) const override;
    [[nodiscard]] Scene scene(const Level& level) const override;
    [[nodiscard]] std::vector<Problem> problems(const Level& level) const override;
    [[nodiscard]] std::vector<Problem> oddities(const Level& level) const override;
    [[nodiscard]] std::unique_ptr<Session> play(const Level& level) const override;
    [[nodiscard]] std::unique_ptr<Space> space(const Level& level, std::span<const Move> played) const override;
    [[nodiscard]] std::vector<Offer> offers(const Level& level) const override;
};

}  // namespace tileproof::slinkers

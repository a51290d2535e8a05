#pragma once

#include "core/game/game.h"
#include "core/games/colony/rules.h"

namespace tileproof::colony {

class ColonyGame final : public Game {
public:
    using Rules = ColonyRules;

    [[nodiscard]] const GameSpec& spec() const override { return gameSpec(); }

    // In text.cpp.
    [[nodiscard]] Level readSections(std::span<const Section> sections, TextPosition end) const override;
    [[nodiscard]] std::vector<WrittenSection> writeSections(const Level& level) const override;
    [[nodiscard]] std::vector<WrittenMove> readMoves(Snippet text) const override;
    [[nodiscard]] std::string describeDeed(const Level& level, Deed deed) const override;
    [[nodiscard]] std::vector<CodedRow> encodeListing(const Level& level) const override;

    // In editing.cpp.
    [[nodiscard]] Objection objectToMark(const Level& level, int layer, Point cell) const override;
    [[nodiscard]] Objection objectToActor(const Level& level, Actor actor) const override;
    [[nodiscard]] Objection paint(Level& level, const Brush& brush, Point cell) const override;
    void layGround(Level& level) const override;
    void erase(Level& level, Point cell) const override;

    [[nodiscard]] Terrain terrain(const Level& level) const override;
    [[nodiscard]] Scene scene(const Level& level) const override;
    [[nodiscard]] std::vector<Problem> problems(const Level& level) const override;
    [[nodiscard]] std::unique_ptr<Session> play(const Level& level) const override;
    [[nodiscard]] std::unique_ptr<Space> space(const Level& level, std::span<const Move> played) const override;
    [[nodiscard]] std::vector<Choice> choices(const Level& position, std::optional<Point> cell) const override;
    [[nodiscard]] std::vector<std::string> facts(const Level& position, Point cell) const override;
};

}  // namespace tileproof::colony

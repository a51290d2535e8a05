#pragma once

// Each part is in the file of its name, and the controls are in play.cpp.

#include "core/game/play_of.h"
#include "core/games/colony/rules.h"

namespace tileproof::colony {

class ColonyText final : public GameText {
public:
    [[nodiscard]] Level readSections(const Game& game, std::span<const Section> sections,
                                     TextPosition end) const override;
    [[nodiscard]] std::vector<WrittenSection> writeSections(const Level& level) const override;
    [[nodiscard]] std::vector<WrittenMove> readMoves(Snippet text) const override;
    [[nodiscard]] std::string describeDeed(const Level& level, Deed deed) const override;
    [[nodiscard]] std::string tellMove(const Scene& before, Move move) const override;
    [[nodiscard]] std::string tellDeed(const Level& level, const Scene& before, Move move,
                                       Deed deed) const override;
    [[nodiscard]] std::vector<CodedRow> encodeListing(const Level& level) const override;
};

class ColonyEditing final : public GameEditing {
public:
    [[nodiscard]] Objection objectToMark(const Level& level, int layer, Point cell) const override;
    [[nodiscard]] Objection objectToActor(const Level& level, Actor actor) const override;
    [[nodiscard]] Objection paint(Level& level, const Brush& brush, Point cell) const override;
    void erase(Level& level, Point cell) const override;
    void layGround(Level& level) const override;
    void follow(const Level& before, const Transform& transform, Level& after) const override;
};

class ColonyLooks final : public GameLooks {
public:
    [[nodiscard]] Terrain terrain(const Level& level) const override;
    [[nodiscard]] Scene scene(const Level& level) const override;
};

class ColonyPlay final : public PackedPlayOf<ColonyRules> {
public:
    [[nodiscard]] std::vector<Problem> problems(const Level& level) const override;
    [[nodiscard]] Shortfall shortfall(const Level& position) const override;
};

class ColonyControls final : public GameControls {
public:
    [[nodiscard]] std::vector<Choice> choices(const Level& position, std::optional<Point> cell) const override;
    [[nodiscard]] std::vector<std::string> facts(const Level& position, Point cell) const override;
};

/// The text of drawings.json, which the build puts in.
std::string drawings();

}  // namespace tileproof::colony

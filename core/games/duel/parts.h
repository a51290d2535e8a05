#pragma once

// Each part is in the file of its name, and the controls are in play.cpp.

#include "core/game/play_of.h"
#include "core/games/duel/rules.h"

namespace tileproof::duel {

class DuelText final : public GameText {
public:
    [[nodiscard]] Level readSections(const Game& game, std::span<const Section> sections,
                                     TextPosition end) const override;
    [[nodiscard]] std::vector<WrittenSection> writeSections(const Level& level) const override;
    [[nodiscard]] std::vector<WrittenMove> readMoves(Snippet text) const override;
    [[nodiscard]] std::string describeDeed(const Level& level, Deed deed) const override;
    [[nodiscard]] std::string tellMove(const Scene& before, Move move) const override;
    [[nodiscard]] std::vector<CodedRow> encodeListing(const Level& level) const override;
};

class DuelEditing final : public GameEditing {
public:
    [[nodiscard]] Objection objectToMark(const Level& level, int layer, Point cell) const override;
    [[nodiscard]] Objection objectToActor(const Level& level, Actor actor) const override;
    [[nodiscard]] Objection paint(Level& level, const Brush& brush, Point cell) const override;
    void erase(Level& level, Point cell) const override;
    void layGround(Level& level) const override;
    void follow(const Level& before, const Transform& transform, Level& after) const override;
};

class DuelLooks final : public GameLooks {
public:
    [[nodiscard]] Terrain terrain(const Level& level) const override;
    [[nodiscard]] Scene scene(const Level& level) const override;
};

class DuelPlay final : public PackedPlayOf<DuelRules> {
public:
    [[nodiscard]] std::vector<Problem> problems(const Level& level) const override;
    [[nodiscard]] Shortfall shortfall(const Level& position) const override;
    [[nodiscard]] std::vector<Problem> oddities(const Level& level) const override;
};

class DuelControls final : public GameControls {
public:
    [[nodiscard]] std::vector<Choice> choices(const Level& position, std::optional<Point> cell) const override;
    [[nodiscard]] std::vector<std::string> facts(const Level& position, Point cell) const override;
};

/// The text of drawings.json, which the build puts in.
std::string drawings();

}  // namespace tileproof::duel

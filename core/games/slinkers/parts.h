#pragma once

// Each part is in the file of its name, and the controls are in play.cpp.

#include "core/game/play_of.h"
#include "core/games/slinkers/rules.h"

namespace tileproof::slinkers {

class SlinkersText final : public GameText {
public:
    explicit SlinkersText(std::vector<ToolSpec> tools) : tools_(std::move(tools)) {}

    [[nodiscard]] Level readSections(const Game& game, std::span<const Section> sections,
                                     TextPosition end) const override;
    [[nodiscard]] std::vector<WrittenSection> writeSections(const Level& level) const override;
    [[nodiscard]] std::vector<WrittenMove> readMoves(Snippet text) const override;
    [[nodiscard]] std::string describeDeed(const Level& level, Deed deed) const override;
    [[nodiscard]] std::string tellMove(const Scene& before, Move move) const override;
    [[nodiscard]] std::string tellDeed(const Level& level, const Scene& before, Move move,
                                       Deed deed) const override;

private:
    std::vector<ToolSpec> tools_;
};

class SlinkersEditing final : public GameEditing {
public:
    [[nodiscard]] Objection objectToMark(const Level& level, int layer, Point cell) const override;
    [[nodiscard]] Objection objectToActor(const Level& level, Actor actor) const override;
    [[nodiscard]] Objection paint(Level& level, const Brush& brush, Point cell) const override;
    void erase(Level& level, Point cell) const override;
    void layGround(Level& level) const override;
    void raise(Level& level, Point cell, int steps) const override;
    void slope(Level& level, Point cell) const override;
    void follow(const Level& before, const Transform& transform, Level& after) const override;
};

class SlinkersLooks final : public GameLooks {
public:
    [[nodiscard]] Terrain terrain(const Level& level) const override;
    [[nodiscard]] Scene scene(const Level& level) const override;
};

class SlinkersPlay final : public PlayOf<SlinkersRules> {
public:
    [[nodiscard]] std::vector<Problem> problems(const Level& level) const override;
    [[nodiscard]] Shortfall shortfall(const Level& position) const override;
    [[nodiscard]] std::vector<Problem> oddities(const Level& level) const override;
    [[nodiscard]] std::vector<Offer> offers(const Level& level) const override;
    [[nodiscard]] std::unique_ptr<Space> space(const Level& level, std::span<const Move> played) const override;
};

class SlinkersControls final : public GameControls {
public:
    [[nodiscard]] Move walkMove(int walker, Direction direction) const override;
    [[nodiscard]] Move toolMove(int code, Point cell) const override;
};

/// The text of drawings.json, which the build puts in.
std::string drawings();

}  // namespace tileproof::slinkers

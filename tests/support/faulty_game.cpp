#include "tests/support/faulty_game.h"

#include "core/games/sokoban/parts.h"

namespace tileproof::test {
namespace {

class MisleadingPlay final : public PlayOf<sokoban::SokobanRules> {
public:
    explicit MisleadingPlay(std::function<Level(const Level&)> searched) : searched_(std::move(searched)) {}

    [[nodiscard]] std::vector<Problem> problems(const Level& level) const override { return real_.problems(level); }
    [[nodiscard]] std::unique_ptr<Space> space(const Level& level, std::span<const Move> played) const override {
        return real_.space(searched_(level), played);
    }

private:
    sokoban::SokobanPlay real_;
    std::function<Level(const Level&)> searched_;
};

}  // namespace

std::shared_ptr<const Game> sokobanThatMisleads(std::function<Level(const Level&)> searched) {
    GameSpec spec = sokoban::makeSpec();
    spec.drawings = sokoban::drawings();
    return Game::make(
        std::move(spec),
        {std::make_unique<sokoban::SokobanText>(), std::make_unique<sokoban::SokobanEditing>(),
         std::make_unique<sokoban::SokobanLooks>(), std::make_unique<MisleadingPlay>(std::move(searched))});
}

}  // namespace tileproof::test

#pragma once

// A game is a value. It never changes, the levels that use it share it, and it is known by its content: changed
// rules make another game. So it may be built in or read from a file, and nothing else can tell which.

#include <memory>

#include "core/game/parts.h"
#include "core/game/spec.h"

namespace tileproof {

struct GameParts {
    std::unique_ptr<const GameText> text;
    std::unique_ptr<const GameEditing> editing;
    std::unique_ptr<const GameLooks> looks;
    std::unique_ptr<const GamePlay> play;
    std::unique_ptr<const GameControls> controls = std::make_unique<GameControls>();
};

class Game final : public std::enable_shared_from_this<Game> {
public:
    static std::shared_ptr<const Game> make(GameSpec spec, GameParts parts) {
        return std::shared_ptr<const Game>(new Game(std::move(spec), std::move(parts)));
    }

    bool operator==(const Game& other) const;

    [[nodiscard]] const GameSpec& spec() const { return spec_; }
    [[nodiscard]] const GameText& text() const { return *parts_.text; }
    [[nodiscard]] const GameEditing& editing() const { return *parts_.editing; }
    [[nodiscard]] const GameLooks& looks() const { return *parts_.looks; }
    [[nodiscard]] const GamePlay& play() const { return *parts_.play; }
    [[nodiscard]] const GameControls& controls() const { return *parts_.controls; }

private:
    Game(GameSpec spec, GameParts parts) : spec_(std::move(spec)), parts_(std::move(parts)) {}

    GameSpec spec_;
    GameParts parts_;
};

}  // namespace tileproof

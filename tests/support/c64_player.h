#pragma once

#include <QMap>
#include <QStringList>

#include "c64/machine/machine.h"
#include "c64/runtime.h"

namespace tileproof::test {

extern const QMap<QString, c64::Machine::Joystick> kSwitches;

/// Plays a C64 game by joystick, on the preview's machine.
class C64Player {
public:
    /// Waits for the first screen of a game of these levels.
    explicit C64Player(const std::vector<Level>& levels);
    /// Starts a program of that game, and does not wait.
    C64Player(const Game& game, std::string_view prg, c64::Machine::System system = c64::Machine::System::Pal);

    c64::Machine& machine() { return machine_; }
    /// The byte at a symbol of the runtime.
    [[nodiscard]] int byteAt(std::string_view symbol) const { return machine_.ram()[runtime_.symbol(symbol)]; }

    /// Waits after each press for the game to want the next.
    void press(const QStringList& presses);
    /// Opens the menu, and takes the item of that name.
    void choose(std::string_view item);
    /// Takes an item of the menu on the title or a result.
    void pick(std::string_view item);

    [[nodiscard]] std::string screen() const;
    bool sees(std::string_view text, int frames = 10);
    /// The pitches of the notes that start in some frames.
    std::vector<int> listen(int frames);

private:
    const c64::Runtime& runtime_;
    c64::Machine machine_;
};

}  // namespace tileproof::test

#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "c64/machine/cpu.h"
#include "c64/machine/video.h"

namespace tileproof::c64 {

/// As much of a C64 as the runtimes use: RAM, the raster and its interrupt, the picture, and the joysticks.
/// It lets the preview be drawn by the exported program itself, so there is no second renderer to keep in step.
class Machine final : private Bus {
public:
    enum Joystick : std::uint8_t { kCentred = 0, kUp = 1, kDown = 2, kLeft = 4, kRight = 8, kFire = 16 };

    enum class System : std::uint8_t { Pal, Ntsc };

    /// Loads a runtime's .prg and starts it as RUN would.
    explicit Machine(std::string_view prg, System system = System::Pal);
    Machine(const Machine&) = delete;
    Machine& operator=(const Machine&) = delete;
    ~Machine() override = default;

    /// The joystick in port 2.
    void hold(Joystick joystick) { joystick_ = joystick; }
    /// The joystick in port 1, which shares the keyboard's lines. It moves after some more reads of those lines,
    /// and is let go after `reads` of them.
    void tapPortOne(Joystick joystick, int delay, int reads) { portOne_ = {joystick, delay, reads}; }
    /// Runs for some frames, or until the program reaches one of some addresses; true if it does.
    bool run(int frames, std::initializer_list<std::uint16_t> stops = {}) {
        return runLines(frames * lines_, stops);
    }
    bool runLines(int lines, std::initializer_list<std::uint16_t> stops = {});
    void poke(std::uint16_t address, std::uint8_t value) { ram_[address] = value; }
    /// Runs for one more frame.
    Picture picture();

    /// Since it started, to the nearest raster line.
    [[nodiscard]] std::int64_t cycles() const { return linesRun_ * lineTime_; }
    [[nodiscard]] std::uint16_t counter() const { return cpu_.counter(); }
    [[nodiscard]] std::span<const std::uint8_t> ram() const { return ram_; }
    /// The registers from $D000, as last written.
    [[nodiscard]] std::span<const std::uint8_t> chips() const { return chips_; }

private:
    struct Tap {
        Joystick joystick = kCentred;
        int delay = 0;
        int reads = 0;
    };

    std::uint8_t readKeyboardPort();
    std::uint8_t read(std::uint16_t address) override;
    void write(std::uint16_t address, std::uint8_t value) override;
    [[nodiscard]] bool isChip(std::uint16_t address) const;
    bool runLine(std::initializer_list<std::uint16_t> stops);

    std::vector<std::uint8_t> ram_;
    std::vector<std::uint8_t> chips_;
    Cpu cpu_;
    Joystick joystick_ = kCentred;
    Tap portOne_;
    int lines_;
    int lineTime_;
    int line_ = 0;
    std::int64_t linesRun_ = 0;
    int timeLeft_ = 0;
    bool isRasterDue_ = false;
};

}  // namespace tileproof::c64

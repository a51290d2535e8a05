#include "c64/machine/machine.h"

#include <algorithm>

#include "c64/platform.h"

namespace tileproof::c64 {
namespace {

constexpr std::uint16_t kEntry = 2061;
constexpr int kFirstLine = 51;

constexpr std::uint16_t kChips = 0xD000;
constexpr std::uint16_t kControl = 0xD011;
constexpr std::uint16_t kRaster = 0xD012;
constexpr std::uint16_t kInterruptFlags = 0xD019;
constexpr std::uint16_t kInterruptMask = 0xD01A;
constexpr std::uint16_t kColours = 0xD800;
constexpr std::uint16_t kJoystickPort = 0xDC00;
constexpr std::uint16_t kKeyboardPort = 0xDC01;
constexpr std::uint16_t kBankPort = 0xDD00;

}  // namespace

// A real machine's memory is not clear either.
Machine::Machine(std::string_view prg, System system)
    : ram_(0x10000, 0xA5),
      chips_(0x1000),
      cpu_(*this, kEntry),
      lines_(system == System::Pal ? 312 : 263),
      lineTime_(system == System::Pal ? 63 : 65) {
    std::ranges::copy(prg.substr(2), ram_.begin() + kLoadAddress);
    ram_[1] = 0x37;
}

bool Machine::isChip(std::uint16_t address) const {
    return (address & 0xF000U) == kChips && (ram_[1] & 3U) != 0;
}

std::uint8_t Machine::readKeyboardPort() {
    if (portOne_.reads == 0 || portOne_.delay-- > 0) return 0xFF;
    --portOne_.reads;
    return static_cast<std::uint8_t>(~portOne_.joystick);
}

std::uint8_t Machine::read(std::uint16_t address) {
    if (!isChip(address)) return ram_[address];
    switch (address) {
    case kControl: return static_cast<std::uint8_t>((chips_[address - kChips] & 0x7F) | (line_ >> 8 << 7));
    case kRaster: return static_cast<std::uint8_t>(line_);
    case kJoystickPort: return static_cast<std::uint8_t>(~joystick_);
    case kKeyboardPort: return readKeyboardPort();
    default: return chips_[address - kChips];
    }
}

void Machine::write(std::uint16_t address, std::uint8_t value) {
    (isChip(address) ? chips_[address - kChips] : ram_[address]) = value;
    if (address == kInterruptFlags && isChip(address)) isRasterDue_ = false;
}

bool Machine::runLine(std::initializer_list<std::uint16_t> stops) {
    while (timeLeft_ > 0) {
        timeLeft_ -= cpu_.step(isRasterDue_ && chips_[kInterruptMask - kChips] != 0);
        if (std::ranges::find(stops, cpu_.counter()) != stops.end()) return true;
    }
    timeLeft_ += lineTime_;
    line_ = (line_ + 1) % lines_;
    ++linesRun_;
    // The VIC takes the bus to read each row of the screen.
    if (line_ >= kFirstLine && line_ < kFirstLine + kScreenSize.height && (line_ - kFirstLine) % 8 == 0)
        timeLeft_ -= 43;
    isRasterDue_ |= line_ == chips_[kRaster - kChips];
    return false;
}

bool Machine::runLines(int lines, std::initializer_list<std::uint16_t> stops) {
    for (; lines > 0; --lines) {
        if (runLine(stops)) return true;
    }
    return false;
}

Picture Machine::picture() {
    constexpr std::size_t kBankBytes = 0x4000;
    Picture picture(kScreenSize);
    while (line_ != 0) runLine({});
    while (line_ < kFirstLine + kScreenSize.height) {
        const std::size_t bank = 3 - (chips_[kBankPort - kChips] & 3U);
        if (line_ >= kFirstLine) {
            drawLine({ram().subspan(bank * kBankBytes, kBankBytes), chips(), chips().subspan(kColours - kChips)},
                     line_ - kFirstLine, picture);
        }
        runLine({});
    }
    return picture;
}

}  // namespace tileproof::c64

#include "c64/sound/sid.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tileproof::c64 {
namespace {

constexpr double kClock = 985'248;
/// Of an attack. A decay or a release takes three times as long.
constexpr std::array<double, 16> kSeconds{0.002, 0.008, 0.016, 0.024, 0.038, 0.056, 0.068, 0.08,
                                          0.1,   0.25,  0.5,   0.8,   1,     3,     5,     8};

enum VoiceRegister : std::uint8_t {
    kPitch = 0,
    kWidth = 2,
    kControl = 4,
    kAttack = 5,
    kSustain = 6,
    kVoiceSize = 7
};
enum FilterRegister : std::uint8_t { kCutoff = 0x16, kRouting = 0x17, kVolume = 0x18 };
enum Control : std::uint8_t {
    kGate = 1,
    kSync = 2,
    kRing = 4,
    kTest = 8,
    kTriangle = 0x10,
    kSawtooth = 0x20,
    kPulse = 0x40,
    kNoise = 0x80
};

}  // namespace

double Sid::wave(Voice& voice, const Voice& before, std::span<const std::uint8_t> registers) {
    const auto has = [&](Control bit) { return (registers[kControl] & bit) != 0; };
    const double step = (registers[kPitch] + (256 * registers[kPitch + 1])) * kClock / (1 << 24) / sampleRate_;
    if (std::floor((voice.phase + step) * 16) != std::floor(voice.phase * 16)) {
        random_ = (random_ * 1'664'525) + 1'013'904'223;
        voice.noise = (random_ >> 24U) / 255.0;
    }
    voice.hasWrapped = voice.phase + step >= 1;
    voice.phase = has(kTest) || (has(kSync) && before.hasWrapped) ? 0 : std::fmod(voice.phase + step, 1);

    // Waves that are on together pull each other down.
    double value = registers[kControl] >= kTriangle ? 1 : 0.5;
    const double triangle = 1 - std::abs((2 * voice.phase) - 1);
    if (has(kTriangle)) value *= has(kRing) && before.phase >= 0.5 ? 1 - triangle : triangle;
    if (has(kSawtooth)) value *= voice.phase;
    if (has(kPulse) && voice.phase * 4096 < registers[kWidth] + (256 * (registers[kWidth + 1] & 15))) value = 0;
    if (has(kNoise)) value *= voice.noise;
    return (2 * value) - 1;
}

void Sid::shape(Voice& voice, std::span<const std::uint8_t> registers) const {
    const auto fall = [&](double floor, int rate) {
        if (voice.level > floor)
            voice.level = std::max(floor, voice.level * (1 - (1.5 / kSeconds[rate] / sampleRate_)));
    };
    if ((registers[kControl] & kGate) == 0) {
        voice.hasPeaked = false;
        fall(0, registers[kSustain] & 15);
    } else if (voice.hasPeaked) {
        fall((registers[kSustain] >> 4) / 15.0, registers[kAttack] & 15);
    } else {
        voice.level = std::min(1.0, voice.level + (1 / kSeconds[registers[kAttack] >> 4] / sampleRate_));
        voice.hasPeaked = voice.level >= 1;
    }
}

std::int16_t Sid::next(std::span<const std::uint8_t> registers) {
    const auto mode = [&](int bit) { return registers[kVolume] >> bit & 1; };
    double direct = 0;
    double filtered = 0;
    for (std::size_t index = 0; index < voices_.size(); ++index) {
        const auto own = registers.subspan(kVoiceSize * index);
        shape(voices_[index], own);
        const double value = wave(voices_[index], voices_[(index + 2) % 3], own) * voices_[index].level;
        if ((registers[kRouting] >> index & 1) != 0) {
            filtered += value;
        } else if (index < 2 || mode(7) == 0) {
            direct += value;
        }
    }
    const double cutoff = std::min(0.9, 2 * std::numbers::pi * (30 + (registers[kCutoff] * 40)) / sampleRate_);
    lowPass_ += cutoff * bandPass_;
    const double highPass = filtered - lowPass_ - ((1.4 - ((registers[kRouting] >> 4) / 18.0)) * bandPass_);
    bandPass_ += cutoff * highPass;
    const double mixed = direct + (mode(4) * lowPass_) + (mode(5) * bandPass_) + (mode(6) * highPass);
    return static_cast<std::int16_t>(std::clamp(mixed * (registers[kVolume] & 15) * 450, -32767.0, 32767.0));
}

}  // namespace tileproof::c64

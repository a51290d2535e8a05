#include "app/editor/sound/effects.h"

#include <cmath>
#include <numbers>
#include <random>

#include <ranges>
#include "app/editor/sound/speaker.h"

namespace tileproof::editor {
namespace {

enum class Wave : std::uint8_t { Sine, Square, Noise };

/// Notes of one length, in semitones from the A above middle C.
struct Phrase {
    Wave wave;
    int milliseconds;
    std::vector<int> notes;
};

Phrase phraseOf(Effects::Tone tone) {
    switch (tone) {
    case Effects::Move: return {Wave::Sine, 35, {-9, -2}};
    case Effects::Bounce: return {Wave::Sine, 30, {-14, -7, 0, 5, 0, 5}};
    case Effects::Warp: return {Wave::Sine, 25, {3, 7, 10, 15, 19, 22, 27}};
    case Effects::Chime: return {Wave::Sine, 70, {10, 14, 17}};
    case Effects::Attack: return {Wave::Square, 28, {10, 3, -14, -19}};
    case Effects::Fire: return {Wave::Noise, 90, {40, 46, 36}};
    case Effects::Death: return {Wave::Square, 55, {0, -4, -7, -11, -14, -21}};
    case Effects::Blast: return {Wave::Noise, 550, {12}};
    case Effects::Buzzer: return {Wave::Square, 90, {-26, -26}};
    case Effects::Win: return {Wave::Square, 120, {-2, 2, 5, 10, 7, 9, 10, 10}};
    case Effects::Loss: break;
    }
    return {Wave::Square, 240, {-5, -9, -10, -12, -13, -12}};
}

std::optional<Effects::Tone> toneOf(Event::Type type) {
    using enum Event::Type;
    switch (type) {
    case Stepped:
    case Claimed: return Effects::Move;
    case Bounced:
    case Placed:
    case Turned: return Effects::Bounce;
    case Teleported: return Effects::Warp;
    case Collected:
    case Guarded:
    case Healed: return Effects::Chime;
    case Struck:
    case Shot:
    case Hurt:
    case Crushed:
    case Fought: return Effects::Attack;
    case Burnt: return Effects::Fire;
    case Slain: return Effects::Death;
    case Exploded: return Effects::Blast;
    case Swept: break;
    }
    return std::nullopt;
}

/// From -1 to 1, some cycles into a note. Noise holds one random value for each cycle.
double heightOf(Wave wave, double cycles) {
    if (wave == Wave::Sine) return std::sin(2 * std::numbers::pi * cycles);
    if (wave == Wave::Square) return std::fmod(cycles, 1) < 0.5 ? 0.4 : -0.4;
    std::minstd_rand random(static_cast<unsigned>(cycles) + 1);
    random.discard(2);
    return (static_cast<double>(random() % 2001) / 1000) - 1;
}

}  // namespace

Effects::Effects(Playtest& playtest) : playtest_(playtest) {
    connect(&playtest, &Playtest::frameBegan, this, &Effects::hear);
    connect(&playtest, &Playtest::changed, this, &Effects::noteEnding);
    connect(&playtest, &Playtest::sounded, this, &Effects::playSound);
    connect(&playtest, &Playtest::refused, this, [this] { play(Buzzer); });
}

QByteArray Effects::samplesOf(Tone tone, int volume, int semitonesUp) {
    const double loudness = 13'000 * gainOf(volume);
    const Phrase phrase = phraseOf(tone);
    const int length = kSampleRate * phrase.milliseconds / 1000;
    std::vector<std::int16_t> samples;
    for (const int note : phrase.notes) {
        const double hertz = 440 * std::exp2((note + semitonesUp) / 12.0);
        for (int index = 0; index < length; ++index) {
            samples.push_back(static_cast<std::int16_t>(heightOf(phrase.wave, hertz * index / kSampleRate) *
                                                        loudness * (length - index) / length));
        }
    }
    return {reinterpret_cast<const char*>(samples.data()), std::ssize(samples) * 2};
}

void Effects::playSound(Sound sound) {
    // The last digit is the kind that its author chose: a coin, a shot, a blast, a gain, a hit, a jump, a blip, a
    // push, anything, or a bird. The other digits tune it, so that two of a kind differ.
    constexpr std::array kKinds{Chime, Attack, Blast, Warp, Death, Bounce, Move, Fire, Bounce, Warp};
    play(kKinds[sound % kKinds.size()], static_cast<int>(sound / 100 % 13) - 6);
}

void Effects::hear(const Frame& frame) {
    for (const Sound sound : frame.sounds | std::views::take(voices_.size())) playSound(sound);
    if (frame.milliseconds) return;
    std::optional<Tone> chief;
    for (const Event& event : frame.events) chief = std::max(chief, toneOf(event.type));
    if (chief) play(*chief);
}

void Effects::noteEnding() {
    const bool hasEnded = playtest_.isWon() || playtest_.isLost();
    if (!std::exchange(hasEnded_, hasEnded) && hasEnded) play(playtest_.isWon() ? Win : Loss);
}

void Effects::play(Tone tone, int semitonesUp) {
    if (volume_ <= 0) return;
    emit played(tone);
    Voice& voice = voices_[nextVoice_++ % voices_.size()];
    voice.sink.reset();
    voice.samples.close();
    voice.samples.setData(samplesOf(tone, volume_, semitonesUp));
    voice.samples.open(QIODevice::ReadOnly);
    voice.sink = playAloud(voice.samples, 1);
}

}  // namespace tileproof::editor

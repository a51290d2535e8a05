#include "app/editor/play/tones.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#include <QSettings>
#include <cmath>

namespace tileproof::editor {
namespace {

constexpr int kRate = 44'100;
constexpr auto kMutedKey = "sound/muted";

/// Notes of one length, in semitones from the A above middle C.
struct Phrase {
    int milliseconds;
    std::vector<int> notes;
};

Phrase phraseOf(Tones::Tone tone) {
    switch (tone) {
    case Tones::Move: return {35, {-9, -2}};
    case Tones::Attack: return {28, {10, 3, -14, -19}};
    case Tones::Death: return {55, {0, -4, -7, -11, -14, -21}};
    case Tones::Chime: return {70, {10, 14, 17}};
    case Tones::Win: return {120, {-2, 2, 5, 10, 7, 9, 10, 10}};
    case Tones::Loss: break;
    }
    return {240, {-5, -9, -10, -12, -13, -12}};
}

}  // namespace

Tones::Tones() = default;
Tones::~Tones() = default;

QByteArray Tones::samplesOf(Tone tone) {
    constexpr double kLoudness = 2600;
    const Phrase phrase = phraseOf(tone);
    const int length = kRate * phrase.milliseconds / 1000;
    std::vector<std::int16_t> samples;
    for (const int note : phrase.notes) {
        const double hertz = 440 * std::exp2(note / 12.0);
        for (int index = 0; index < length; ++index) {
            const double wave = std::fmod(hertz * index / kRate, 1) < 0.5 ? 1 : -1;
            samples.push_back(static_cast<std::int16_t>(wave * kLoudness * (length - index) / length));
        }
    }
    return {reinterpret_cast<const char*>(samples.data()), std::ssize(samples) * 2};
}

bool Tones::isMuted() {
    return QSettings().value(kMutedKey).toBool();
}

void Tones::setMuted(bool isMuted) {
    QSettings().setValue(kMutedKey, isMuted);
    emit mutedChanged();
}

void Tones::play(Tone tone) {
    if (isMuted()) return;
    emit played(tone);
    sink_.reset();
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) return;
    QAudioFormat format;
    format.setSampleRate(kRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    samples_.close();
    samples_.setData(samplesOf(tone));
    samples_.open(QIODevice::ReadOnly);
    sink_ = std::make_unique<QAudioSink>(device, format);
    sink_->start(&samples_);
}

}  // namespace tileproof::editor

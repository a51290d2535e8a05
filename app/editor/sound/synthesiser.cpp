#include "app/editor/sound/synthesiser.h"

#include <QFileInfo>

#include "app/editor/sound/speaker.h"

namespace tileproof::editor {
namespace {

constexpr int kFrameBytes = 4;

}  // namespace

Synthesiser::Synthesiser(QString soundFont)
    : settings_(new_fluid_settings(), delete_fluid_settings),
      synth_(nullptr, delete_fluid_synth),
      player_(nullptr, delete_fluid_player),
      soundFont_(std::move(soundFont)) {
    fluid_settings_setnum(settings_.get(), "synth.sample-rate", kSampleRate);
    // Pinning the samples in memory needs a privilege, and warns without it.
    fluid_settings_setint(settings_.get(), "synth.lock-memory", 0);
    synth_.reset(new_fluid_synth(settings_.get()));
    if (char* usual = nullptr; soundFont_.isEmpty()) {
        fluid_settings_getstr_default(settings_.get(), "synth.default-soundfont", &usual);
        soundFont_ = usual;
    }
    hasSoundFont_ = QFileInfo(soundFont_).isFile() &&
                    fluid_synth_sfload(synth_.get(), soundFont_.toUtf8().constData(), 1) != FLUID_FAILED;
    open(ReadOnly | Unbuffered);
}

void Synthesiser::play(const QByteArray& midi) {
    player_.reset();
    fluid_synth_all_notes_off(synth_.get(), -1);
    player_.reset(new_fluid_player(synth_.get()));
    fluid_player_add_mem(player_.get(), midi.constData(), midi.size());
    fluid_player_set_loop(player_.get(), -1);
    fluid_player_play(player_.get());
}

void Synthesiser::setVolume(int volume) {
    fluid_synth_set_gain(synth_.get(), 0.8F * gainOf(volume));
}

qint64 Synthesiser::bytesAvailable() const {
    return qint64{kSampleRate} * kFrameBytes;
}

qint64 Synthesiser::readData(char* data, qint64 size) {
    const qint64 frames = std::min(size, bytesAvailable()) / kFrameBytes;
    fluid_synth_write_s16(synth_.get(), static_cast<int>(frames), data, 0, 2, data, 1, 2);
    return frames * kFrameBytes;
}

}  // namespace tileproof::editor

#pragma once

#include <fluidsynth.h>

#include <QIODevice>
#include <memory>

namespace tileproof::editor {

/// An endless stream of stereo samples: a MIDI file, played round and round by FluidSynth.
class Synthesiser final : public QIODevice {
public:
    /// An empty path stands for the system's General MIDI sound font.
    explicit Synthesiser(QString soundFont = {});

    /// The file that was tried, and whether it could be loaded.
    [[nodiscard]] const QString& soundFont() const { return soundFont_; }
    [[nodiscard]] bool hasSoundFont() const { return hasSoundFont_; }
    void play(const QByteArray& midi);
    /// From 0 to 100.
    void setVolume(int volume);

    [[nodiscard]] bool isSequential() const override { return true; }
    [[nodiscard]] qint64 bytesAvailable() const override;

protected:
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    template <class T>
    using Owned = std::unique_ptr<T, void (*)(T*)>;

    Owned<fluid_settings_t> settings_;
    Owned<fluid_synth_t> synth_;
    Owned<fluid_player_t> player_;
    QString soundFont_;
    bool hasSoundFont_ = false;
};

}  // namespace tileproof::editor

#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QBuffer>
#include <QObject>
#include <array>
#include <memory>

#include "app/editor/play/playtest.h"

namespace tileproof::editor {

/// Short synthesised sounds for what happens in play. With no audio device they are silent.
class Effects : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The level host owns its effects.")

public:
    /// Of those that a frame calls for, the last in this order is heard.
    enum Tone : std::uint8_t { Move, Bounce, Warp, Chime, Attack, Fire, Death, Blast, Buzzer, Win, Loss };
    Q_ENUM(Tone)

    explicit Effects(Playtest& playtest);

    /// Of one channel, at a volume from 0 to 100.
    static QByteArray samplesOf(Tone tone, int volume, int semitonesUp = 0);

    void setVolume(int volume) { volume_ = volume; }
    Q_INVOKABLE void play(tileproof::editor::Effects::Tone tone, int semitonesUp = 0);

signals:
    void played(tileproof::editor::Effects::Tone tone);

private:
    struct Voice {
        QBuffer samples;
        std::unique_ptr<QObject> sink;
    };

    void hear(const Frame& frame);
    void playSound(Sound sound);
    void noteEnding();

    Playtest& playtest_;
    /// They take turns, so that a step does not cut an explosion short.
    std::array<Voice, 4> voices_;
    std::size_t nextVoice_ = 0;
    int volume_ = 0;
    bool hasEnded_ = false;
};

}  // namespace tileproof::editor

#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QBuffer>
#include <QObject>
#include <memory>

class QAudioSink;

namespace tileproof::editor {

/// Short square-wave sounds. With no audio device they are silent.
class Tones : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its tones.")
    Q_PROPERTY(bool muted READ isMuted WRITE setMuted NOTIFY mutedChanged)

public:
    enum Tone : std::uint8_t { Move, Attack, Death, Chime, Win, Loss };
    Q_ENUM(Tone)

    Tones();
    ~Tones() override;

    /// Signed, of 16 bits, at 44,100 a second.
    static QByteArray samplesOf(Tone tone);

    [[nodiscard]] static bool isMuted();
    void setMuted(bool isMuted);
    /// Cuts short the one before.
    void play(Tone tone);

signals:
    void mutedChanged();
    void played(tileproof::editor::Tones::Tone tone);

private:
    QBuffer samples_;
    std::unique_ptr<QAudioSink> sink_;
};

}  // namespace tileproof::editor

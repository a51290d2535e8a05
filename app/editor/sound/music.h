#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <memory>

namespace tileproof::editor {

class Synthesiser;

/// The player's tunes. TILEPROOF_SOUNDFONT may name a sound font other than the system's.
class Music : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player owns its music.")
    Q_PROPERTY(QString silence READ silence CONSTANT)

public:
    Music();
    ~Music() override;

    /// The MIDI files: the menus' tune, then those of the sections.
    static QList<QByteArray> tunes();

    /// Why nothing is heard, or empty.
    [[nodiscard]] QString silence() const { return silence_; }
    /// From 0 to 100.
    void setVolume(int volume);
    /// Sections take their tunes in turn, and -1 stands for the menus. A tune that is playing goes on.
    Q_INVOKABLE void playFor(int section);

private:
    std::unique_ptr<Synthesiser> synthesiser_;
    std::unique_ptr<QObject> sink_;
    QString silence_;
    qsizetype tune_ = -1;
};

}  // namespace tileproof::editor

#include "app/editor/sound/music.h"

#include <QDir>

#include "app/editor/sound/speaker.h"
#include "app/editor/sound/synthesiser.h"

namespace tileproof::editor {

Music::Music() : synthesiser_(std::make_unique<Synthesiser>(qEnvironmentVariable("TILEPROOF_SOUNDFONT"))) {
    QStringList causes;
    if (const QString cause = whySilent(); !cause.isEmpty()) causes << cause;
    if (!synthesiser_->hasSoundFont()) {
        causes << tr("There is no music, as the sound font %1 cannot be loaded. Install a General MIDI sound font "
                     "(on Debian, timgm6mb-soundfont), or name one in TILEPROOF_SOUNDFONT.")
                      .arg(synthesiser_->soundFont());
    }
    silence_ = causes.join('\n');
    if (!silence_.isEmpty()) return;
    // The window's thread feeds it, and a slow frame must not be heard.
    sink_ = playAloud(*synthesiser_, 2, 400);
}

Music::~Music() = default;

QList<QByteArray> Music::tunes() {
    QList<QByteArray> tunes;
    for (const QFileInfo& info : QDir(":/music").entryInfoList()) {
        if (QFile file(info.filePath()); file.open(QIODevice::ReadOnly)) tunes << file.readAll();
    }
    return tunes;
}

void Music::setVolume(int volume) {
    synthesiser_->setVolume(volume);
}

void Music::playFor(int section) {
    static const QList<QByteArray> kTunes = tunes();
    const qsizetype tune = section < 0 ? 0 : 1 + (section % (kTunes.size() - 1));
    if (std::exchange(tune_, tune) != tune) synthesiser_->play(kTunes[tune]);
}

}  // namespace tileproof::editor

#include "app/editor/sound/speaker.h"

#include <algorithm>

#ifdef QT_MULTIMEDIA_LIB
#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>
#endif

namespace tileproof::editor {

#ifdef QT_MULTIMEDIA_LIB

QString whySilent() {
    return QMediaDevices::defaultAudioOutput().isNull()
               ? QObject::tr("There is no audio device, so the game is silent.")
               : QString();
}

std::unique_ptr<QObject> playAloud(QIODevice& samples, int channels, int leadMilliseconds) {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) return nullptr;
    QAudioFormat format;
    format.setSampleRate(kSampleRate);
    format.setChannelCount(channels);
    format.setSampleFormat(QAudioFormat::Int16);
    auto sink = std::make_unique<QAudioSink>(device, format);
    if (leadMilliseconds > 0) sink->setBufferSize(format.bytesForDuration(qint64{1000} * leadMilliseconds));
    sink->start(&samples);
    return sink;
}

#else

QString whySilent() {
    return QObject::tr("This build has no Qt Multimedia, so the game is silent.");
}

std::unique_ptr<QObject> playAloud(QIODevice& /*samples*/, int /*channels*/, int /*leadMilliseconds*/) {
    return nullptr;
}

#endif

float gainOf(int volume) {
    const float share = static_cast<float>(std::clamp(volume, 0, 100)) / 100;
    return share * share;
}

}  // namespace tileproof::editor

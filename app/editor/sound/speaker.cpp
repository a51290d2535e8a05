#include "app/editor/sound/speaker.h"

#include <QAudioDevice>
#include <QMediaDevices>
#include <algorithm>

namespace tileproof::editor {

std::unique_ptr<QAudioSink> openSpeaker(int channels) {
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) return nullptr;
    QAudioFormat format;
    format.setSampleRate(kSampleRate);
    format.setChannelCount(channels);
    format.setSampleFormat(QAudioFormat::Int16);
    return std::make_unique<QAudioSink>(device, format);
}

float gainOf(int volume) {
    const float share = static_cast<float>(std::clamp(volume, 0, 100)) / 100;
    return share * share;
}

}  // namespace tileproof::editor

#pragma once

#include <QAudioSink>
#include <memory>

namespace tileproof::editor {

/// Samples are signed and of 16 bits.
inline constexpr int kSampleRate = 44'100;

/// Null if there is no audio device.
std::unique_ptr<QAudioSink> openSpeaker(int channels);
/// The factor for samples that sounds like a volume from 0 to 100.
float gainOf(int volume);

}  // namespace tileproof::editor

#pragma once

#include <QIODevice>
#include <memory>

namespace tileproof::editor {

/// Samples are signed and of 16 bits.
inline constexpr int kSampleRate = 44'100;

/// Why nothing can be heard, as a sentence, or empty.
QString whySilent();
/// Plays samples for as long as the result lasts, if they can be heard. With a lead of 0 the system chooses how far
/// ahead they are read.
std::unique_ptr<QObject> playAloud(QIODevice& samples, int channels, int leadMilliseconds = 0);
/// The factor for samples that sounds like a volume from 0 to 100.
float gainOf(int volume);

}  // namespace tileproof::editor

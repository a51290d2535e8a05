#include <QSet>
#include <cmath>

#include "app/editor/sound/effects.h"
#include "app/editor/sound/music.h"
#include "app/editor/sound/speaker.h"
#include "app/editor/sound/synthesiser.h"
#include "tests/support/scratch.h"

using namespace tileproof::editor;
using namespace tileproof::test;

namespace {

/// The greatest size of a sample.
int peakOf(const QByteArray& bytes) {
    if (bytes.isEmpty()) throw std::runtime_error("there are no samples");
    int peak = 0;
    for (const qint16 sample : std::span(reinterpret_cast<const qint16*>(bytes.data()), bytes.size() / 2))
        peak = std::max(peak, std::abs(sample));
    return peak;
}

QByteArray aSecondOf(Synthesiser& synthesiser) {
    return synthesiser.read(qint64{kSampleRate} * 4);
}

}  // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void eachTuneRendersRoundAndRoundWithoutSilenceOrClipping() {
        QCOMPARE(Music::tunes().size(), 4);
        QSet<QByteArray> openings;
        for (const QByteArray& tune : Music::tunes()) {
            Synthesiser synthesiser;
            QVERIFY(synthesiser.hasSoundFont());
            synthesiser.setVolume(100);
            synthesiser.play(tune);
            openings << aSecondOf(synthesiser);
            // Longer than any of them.
            for (int second = 0; second < 90; ++second) {
                const int peak = peakOf(aSecondOf(synthesiser));
                QVERIFY2(peak > 300 && peak < 32'000, qPrintable(QString("%1 at %2 s").arg(peak).arg(second)));
            }
        }
        QCOMPARE(openings.size(), 4);
    }

    void theVolumeScalesTheMusicDownToSilence() {
        QList<int> peaks;
        for (const int volume : {100, 50, 0}) {
            Synthesiser synthesiser;
            synthesiser.setVolume(volume);
            synthesiser.play(Music::tunes().front());
            peaks << peakOf(aSecondOf(synthesiser));
        }
        QVERIFY(peaks[0] > 300);
        QVERIFY(std::abs(peaks[0] - (4 * peaks[1])) < peaks[0] / 20);
        // Dither is all that is left.
        QVERIFY(peaks[2] <= 1);
    }

    void aMissingOrFalseSoundFontIsSilentAndNamed() {
        const Scratch scratch;
        for (const QString& path : {scratch.path("none.sf2"), scratch.write("false.sf2", "RIFF....text")}) {
            Synthesiser synthesiser(path);
            synthesiser.play(Music::tunes().front());
            QVERIFY(!synthesiser.hasSoundFont() && peakOf(aSecondOf(synthesiser)) <= 1);
            qputenv("TILEPROOF_SOUNDFONT", path.toUtf8());
            CHECK_CONTAINS(Music().silence().toStdString(), path.toStdString() + " cannot be loaded");
            qunsetenv("TILEPROOF_SOUNDFONT");
        }
    }

    void eachEffectIsAudibleAndDistinct() {
        QSet<QByteArray> sounds;
        for (int code = 0; code <= Effects::Loss; ++code) {
            const auto tone = static_cast<Effects::Tone>(code);
            const QByteArray samples = Effects::samplesOf(tone, 100);
            QVERIFY(samples.size() > 4000 && peakOf(samples) > 4000);
            QCOMPARE(peakOf(Effects::samplesOf(tone, 50)), peakOf(samples) / 4);
            sounds << samples;
        }
        QCOMPARE(sounds.size(), 11);
    }
};

QTEST_GUILESS_MAIN(SoundTest)
#include "sound_test.moc"

// The readers of a user's tiles, pictures, fonts and tunes.

#include <random>

#include "app/files/exports/c64_options.h"
#include "app/files/exports/picture.h"
#include "c64/art/tile_sheet.h"
#include "c64/game/preview.h"
#include "tests/support/c64_packs.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

/// What an export says of a file that an option names, or nothing if it takes it.
std::string refusalOf(const QString& option, const QByteArray& bytes,
                      const QString& level = "levels/2-thin-ice.level") {
    const Scratch scratch;
    scratch.write("mine", bytes);
    const Outcome outcome = scratch.tileproof({"export", sourcePath(level), option, "mine", "-o", "a.prg"});
    const bool isWritten = scratch.names().contains("a.prg");
    if (outcome.status != (isWritten ? 0 : 2)) throw std::runtime_error(outcome.errors);
    return isWritten ? "" : outcome.errors;
}

c64::Picture ownTilesOf(const Game& game) {
    return c64::pictureOfSheet(game, c64::runtimeOf(game)->tileSheet());
}

c64::Picture withPixels(c64::Picture picture, Point first, const c64::Bytes& colours) {
    for (const std::uint8_t colour : colours) picture[{first.x++, first.y}] = colour;
    return picture;
}

}  // namespace

class ArtTest : public QObject {
    Q_OBJECT

private slots:
    void theTemplateUnchangedGivesTheSameScreen() {
        for (const QString name :
             {"tests/c64/everything.level", "tests/c64/yard.level", "levels/skirmish/standard-battle.level"}) {
            const Scratch scratch;
            QCOMPARE(scratch.tileproof({"export", sourcePath(name), "--template", "-o", "t.png"}).status, 0);
            const Level level = levelAt(sourcePath(name));
            const auto screenWith = [&](const files::C64Keys& keys) {
                const auto release = need(files::releaseOf({&level, 1}, {.c64 = {.keys = keys}}));
                return c64::previewOf(need(c64::buildProgram(release, {&level, 1}, {})));
            };
            QVERIFY(screenWith({{"tiles", scratch.path("t.png")}}) == screenWith({}));
        }
    }

    void aPaintedSheetIsNeverWrittenOverByAccident() {
        const Scratch scratch;
        scratch.write("a.level", oneStepLevel());
        scratch.write("p.json", R"({"c64": {"tiles": "t.png"}, "sections": {"All": ["a.level"]}})");
        scratch.write("t.png", "mine");
        CHECK_CONTAINS(scratch.tileproof({"export", "a.level", "--template", "-o", "t.png"}).errors, "--force");
        CHECK_CONTAINS(scratch.tileproof({"export", "p.json", "-o", "t.png"}).errors, "--force");
        QCOMPARE(scratch.read("t.png"), "mine");
    }

    void anySheetWithinTheRulesComesBackPixelForPixel() {
        std::mt19937 random(1);
        for (const char* const id : {"slinkers", "sokoban", "skirmish"}) {
            const Game& game = gameCalled(id);
            for (int round = 0; round < 20; ++round) {
                c64::Bytes sheet = c64::runtimeOf(game)->tileSheet();
                for (const c64::Patch& patch : c64::sheetLayoutOf(game).patches) {
                    for (const c64::Ink ink : patch.inks) {
                        if (ink.kind == c64::Ink::Kind::Own) sheet[ink.value] = random() % patch.ownColours;
                        if (ink.kind == c64::Ink::Kind::Shared) sheet[ink.value] = random() % 16;
                    }
                }
                const c64::Picture painted = c64::pictureOfSheet(game, sheet);
                QVERIFY(c64::pictureOfSheet(game, need(c64::sheetOfPicture(game, painted))) == painted);
            }
        }
    }

    void aTileThatBreaksTheRulesIsBlamedWithItsColours() {
        const c64::Picture slinkers = ownTilesOf(gameCalled("slinkers"));
        CHECK_CONTAINS(
            refusalOf("--tiles", pngOf(withPixels(slinkers, {16, 0}, {7, 7}))),
            "mine: the tile 'upper half of flag' (pixels 16,0 to 31,7) has black, white, red, yellow and "
            "see-through; it may have black, white and see-through, and one more colour");
        CHECK_CONTAINS(refusalOf("--tiles", pngOf(withPixels(slinkers, {16, 0}, {1, 2}))),
                       "white and red side by side at 16,0");
        const c64::Picture sokoban = ownTilesOf(gameCalled("sokoban"));
        CHECK_CONTAINS(refusalOf("--tiles", pngOf(withPixels(sokoban, {0, 0}, {13, 13})), "tests/c64/yard.level"),
                       "'large floor' (pixels 0,0 to 15,15) has black, dark grey and light green");
        CHECK_CONTAINS(refusalOf("--tiles", pngOf(sokoban)), "expected 128x112 pixels, not 112x24");
        CHECK_CONTAINS(refusalOf("--tiles", pngOf(slinkers).left(200)), "damaged or cut short");
        CHECK_CONTAINS(refusalOf("--tiles", "GIF89a"), "expected a PNG");
    }

    void aPictureThatBreaksTheRulesIsBlamedWithItsCellAndColours() {
        const c64::Picture blue(c64::kScreenSize, 6);
        CHECK_CONTAINS(
            refusalOf("--picture", pngOf(withPixels(blue, {24, 17}, {1, 1, 2, 2, 5, 5, 7, 7}))),
            "the cell 3,2 (pixels 24,16 to 31,23) has white, red, green, blue and yellow; a cell may have three");
        CHECK_CONTAINS(refusalOf("--picture", pngOf(withPixels(blue, {8, 0}, {1, 2}))),
                       "the cell 1,0 (pixels 8,0 to 15,7) has white, red and blue; a cell may have two");
        CHECK_CONTAINS(refusalOf("--picture", pngOf(c64::Picture({384, 272}))),
                       "expected 320x200 or 160x200 pixels");
        CHECK_CONTAINS(refusalOf("--picture", QByteArray(9009, 0)), "Koala picture of 10,003 bytes, not 9,009");
    }

    void aPictureIsTheSameHoweverItWasSaved() {
        const c64::Picture picture = randomTitlePicture(7, true);
        const c64::TitlePicture parts = need(c64::titlePictureOf(picture));
        QByteArray koala;
        for (const c64::Bytes& part : {parts.bitmap, parts.screen, parts.colours, c64::Bytes{parts.background}})
            koala += QByteArray::fromStdString({part.begin(), part.end()});
        const QImage image = files::imageOf(picture);
        QList<QRgb> table;
        for (const QRgb colour : c64::kPalette) table << (0xFF000000 | colour);
        QImage pepto = image;
        constexpr std::array<QRgb, 16> kPepto{0x000000, 0xFFFFFF, 0x68372B, 0x70A4B2, 0x6F3D86, 0x588D43,
                                              0x352879, 0xB8C76F, 0x6F4F25, 0x433900, 0x9A6759, 0x444444,
                                              0x6C6C6C, 0x9AD284, 0x6C5EB5, 0x959595};
        for (const Point pixel : c64::kScreenSize.cells())
            pepto.setPixel(pixel.x, pixel.y, 0xFF000000 | kPepto[picture[pixel]]);

        const Level level = levelFrom(oneStepLevel().toStdString());
        for (const QByteArray& file :
             {koala, QByteArray("\0\x60", 2) + koala, QByteArray("\0\x44", 2) + koala + "end", files::pngOf(pepto),
              files::pngOf(image.scaled(160, 200)),
              files::pngOf(image.convertToFormat(QImage::Format_Indexed8, table)),
              files::pngOf(image.convertToFormat(QImage::Format_RGBA64))}) {
            const Scratch scratch;
            const auto release =
                need(files::releaseOf({&level, 1}, {.c64 = {.keys = {{"picture", scratch.write("p", file)}}}}));
            QVERIFY(c64::previewOf(need(c64::buildProgram(release, {&level, 1}, {})), c64::Screen::Intro) ==
                    picture);
        }
    }

    void aFontOfTheWrongSizeIsRefused() {
        for (const int size : {512, 514, 2048, 4098}) QCOMPARE(refusalOf("--font", QByteArray(size, 1)), "");
        for (const int size : {0, 504, 515, 8192})
            CHECK_CONTAINS(refusalOf("--font", QByteArray(size, 1)), "raw character set");
    }

    void aTuneThatAGameCannotLiveWithIsRefusedByItsCause() {
        const auto refusal = [](const QByteArray& file) { return refusalOf("--tune", file); };
        QCOMPARE(refusal(countingTune(1, 0x4000)), "");
        CHECK_CONTAINS(refusal(countingTune(1, 0xC000)),
                       "needs $C000-$C010, and the free addresses are $08C0-$61FF");
        CHECK_CONTAINS(refusal(countingTune(1, 0xFFF8)), "the free addresses");
        CHECK_CONTAINS(refusal(sidFile({0x8D, 0x34, 0x03})), "needs $0334-$1004");
        CHECK_CONTAINS(refusal(sidFile({0x8D, 0x04, 0xDC})), "sets a timer");
        CHECK_CONTAINS(refusal(sidFile({0x8D, 0x20, 0xD4})), "hardware at $D420");
        CHECK_CONTAINS(refusal(sidFile({0x4C, 0x31, 0xEA})), "code at $EA31");
        CHECK_CONTAINS(refusal(sidFile({0x4C, 0x01, 0x10})), "takes too long");
        CHECK_CONTAINS(refusal(sidFile({0xA2, 40, 0x95, 0x10, 0xCA, 0xD0, 0xFB})), "40 bytes of the zero page");
        CHECK_CONTAINS(refusal(countingTune(1).replace(0, 1, "R")), "RSID");
        CHECK_CONTAINS(refusal(countingTune(1).left(0x7D)), "cut short");
        CHECK_CONTAINS(refusal("GTS5"), "F9");
    }

    void aDamagedTuneIsReadOrRefused() {
        std::mt19937 random(2);
        int refused = 0;
        for (int round = 0; round < 200; ++round) {
            std::string file = countingTune(1).toStdString();
            for (const std::size_t place : {4 + (random() % 18), 0x76 + (random() % (file.size() - 0x76))}) {
                if (random() % 2 == 0) file[place] = static_cast<char>(random());
            }
            const auto tune = c64::readTune(file, {0x900, 0x6000});
            QVERIFY(!tune || (tune->memory.first >= 0x900 && tune->memory.end <= 0x6000));
            refused += tune ? 0 : 1;
        }
        QVERIFY(refused > 20 && refused < 180);
    }

    void aTuneIsHeardAtItsPitch() {
        // A4, as a triangle at full sustain and volume.
        c64::Bytes play;
        for (const auto& [place, value] : {std::pair{0, 0x45}, {1, 0x1D}, {6, 0xF0}, {4, 0x11}, {0x18, 15}})
            play.insert(play.end(), {0xA9, c64::low(value), 0x8D, c64::low(place), 0xD4});
        const auto samples =
            c64::samplesOf(need(c64::readTune(sidFile(play).toStdString(), {0x900, 0x6000})), 1, 44'100);
        int rises = 0;
        for (std::size_t index = 1; index < samples.size(); ++index)
            rises += samples[index - 1] < 0 && samples[index] >= 0 ? 1 : 0;
        QVERIFY(std::abs(rises - 440) <= 1 && std::ranges::max(samples) > 5000);
    }
};

QTEST_GUILESS_MAIN(ArtTest)
#include "art_test.moc"

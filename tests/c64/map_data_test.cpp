#include <QRegularExpression>
#include <random>

#include "c64/data/run_length.h"
#include "c64/runtime.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

/// Assembles ca65.inc, acme.inc and 64tass.inc, which must give the same bytes.
QByteArray assembled(const Scratch& scratch) {
    scratch.write("flat.cfg",
                  "MEMORY { ALL: start = $1000, size = $10000, file = %O; } SEGMENTS { CODE: load = ALL; }");
    scratch.write("64tass.s", "* = $1000\n.include \"64tass.inc\"\n");
    std::string errors = scratch.run("ca65", {"ca65.inc", "-o", "map.o"}).errors;
    errors += scratch.run("ld65", {"-C", "flat.cfg", "map.o", "-o", "ca65.bin"}).errors;
    errors += scratch.run("acme", {"--setpc", "4096", "-f", "plain", "-o", "acme.bin", "acme.inc"}).errors;
    errors += scratch.run("64tass", {"-q", "-b", "-o", "64tass.bin", "64tass.s"}).errors;
    const QByteArray bytes = scratch.read("ca65.bin");
    if (!errors.empty() || scratch.read("acme.bin") != bytes || scratch.read("64tass.bin") != bytes)
        throw std::runtime_error("the assemblers disagree: " + errors);
    return bytes;
}

/// In hex, or else what is wrong.
QByteArray roomWith(const QStringList& options, const QByteArray& numbers = "") {
    const Scratch scratch;
    scratch.write("a.xsb", "######\n#@$*.#\n######\n");
    scratch.write("n.txt", numbers);
    const Outcome outcome = scratch.tileproof(QStringList{"export", "a.xsb", "-o", "a.bin"} + options);
    return outcome.status == 0 ? scratch.read("a.bin").toHex() : QByteArray::fromStdString(outcome.errors);
}

QByteArray hex(const QByteArray& spaced) {
    return QByteArray::fromHex(spaced).toHex();
}

}  // namespace

class MapDataTest : public QObject {
    Q_OBJECT

private slots:
    // Programs are built on these bytes: they may never change.
    void layoutOneIsAsDocumented() {
        const Scratch scratch;
        scratch.write("a.level",
                      "game: slinkers\ntitle: Né\ntools: match 2, wrench-ccw\n[heights]\n0f\n.1\n[slopes]\n.<\n..\n"
                      "[surfaces]\n~8\n.v\n[actors]\nS/\n.F\n[actors]\nL.\n..\n[pickups]\n1,0 beach-ball");
        QCOMPARE(scratch.tileproof({"export", "a.level", "-o", "a.bin"}).status, 0);
        QCOMPARE(scratch.read("a.bin").toHex(), QByteArray::fromHex("5450 01 01 01 07 00  02 02 03 0d 0500 02"
                                                                    "01100002 00040000 010e0005"
                                                                    "00130d1601 0000010101 0000000001"
                                                                    "02000000000000000000000001 4e45")
                                                    .toHex());

        scratch.write("b.xsb", "#####\n#@$.#\n#####\n");
        QCOMPARE(scratch.tileproof({"export", "b.xsb", "b.xsb", "-o", "b.bin", "--load-address", "$c000"}).status,
                 0);
        const QByteArray level = "05 03 01 00 0200 00  0101010101 0100000201 0101010101  0001 0102 0101";
        QCOMPARE(scratch.read("b.bin").toHex(),
                 QByteArray::fromHex("00c0 5450 01 02 02 0925 0000" + level + level).toHex());
    }

    void skirmishHasItsSettingsInPlaceOfTools() {
        const Scratch scratch;
        scratch.write("a.level",
                      "game: skirmish\nturn-limit: 258\ndefend: yes\nheals: 4\ndifficulty: hard\n"
                      "[units]\nA#E\n[hp]\n9.1\n[wave-3]\n..X");
        QCOMPARE(scratch.tileproof({"export", "a.level", "-o", "a.bin"}).status, 0);
        QCOMPARE(scratch.read("a.bin").toHex(),
                 QByteArray::fromHex("5450 01 03 01 07 00  03 01 01 06 0300 00  000100"
                                     "111241 000202 000000  0201 00 01 04 01")
                     .toHex());
    }

    void colonyHasAmountsAndItsScriptAfterTheTitle() {
        const Scratch scratch;
        const QByteArray level =
            "game: colony\ntitle: A\nshare: 50\n[tiles]\nHF\n[owners]\n200 .\n[ants]\n9 .\n[food]\n. "
            "255\n[flags]\nW.\n[script]\n";
        scratch.write("a.level", level + "# note\nfrom 3 and every 2 and ants < 300: advance 1,0 with 7");
        QCOMPARE(scratch.tileproof({"export", "a.level", "-o", "a.bin"}).status, 0);
        QCOMPARE(scratch.read("a.bin").toHex(),
                 QByteArray::fromHex(
                     "5450 01 04 01 07 00  02 01 05 0c 0000 01  0302 c800 0900 00ff 0200"
                     "0000 03 01 05 06 32 28 6400 0100  41  01 0f 05 01 00 0700 0300 ffff 0200 0000 2c01")
                     .toHex());
        scratch.write("b.level", level + "dance");
        CHECK_CONTAINS(scratch.tileproof({"export", "b.level", "-o", "b.bin"}).errors, "line 1 of the script");
        CHECK_CONTAINS(scratch.tileproof({"export", "a.level", "-o", "a.prg"}).errors, "exports as map data");
    }

    void duelHasItsCardsAfterTheTitle() {
        const Scratch scratch;
        scratch.write("a.level",
                      "game: duel\n[cards]\nX:\nÆ: faction leaf, cost 4, power 9, needs "
                      "2\n[table]\nH3\n[opponent]\nshields: Æ (tapped)");
        QCOMPARE(scratch.tileproof({"export", "a.level", "-o", "a.bin"}).status, 0);
        QCOMPARE(scratch.read("a.bin").toHex(),
                 QByteArray::fromHex("5450 01 05 01 07 00  02 01 02 07 0100 00  0107 0001  01 01 00"
                                     "0000 01 01 00 00 00  02 05 00010101 58  06 02040902 4145")
                     .toHex());
    }

    void eachAssemblerMakesTheSameBytes_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("a level") << QStringList{sourcePath("levels/4-smoke-and-mirrors.level")};
        QTest::newRow("a pack with a load address")
            << QStringList{sourcePath("levels/starter-pack.json"), "--load-address", "0x4000"};
        QTest::newRow("battles") << QStringList{sourcePath("levels/skirmish/pack.json")};
        QTest::newRow("colonies") << QStringList{sourcePath("levels/colony")};
        QTest::newRow("duels") << QStringList{sourcePath("levels/duel")};
        QTest::newRow("hundreds of boxes")
            << QStringList{sokobanPath("sasquatch09_0050.sok"), sokobanPath("gri0001.sok")};
        QTest::newRow("every option") << QStringList{
            sourcePath("levels/starter-pack.json"), "--prefix", "cave", "--rle", "--order", "columns"};
        QTest::newRow("a layer") << QStringList{sourcePath("levels/starter-pack.json"), "--layer", "heights"};
        QTest::newRow("a title that looks like source") << QStringList{"odd.level"};
    }
    void eachAssemblerMakesTheSameBytes() {
        QFETCH(const QStringList, arguments);
        const Scratch scratch;
        scratch.write("odd.level", "game: slinkers\ntitle: \" .byte 1 ; \\ \x0b 漢 {x} /*\n[heights]\n.");
        const auto exportAs = [&](const QString& name, const QString& syntax) {
            QCOMPARE(scratch.tileproof(QStringList{"export", "-o", name, "--syntax", syntax} + arguments).status,
                     0);
        };
        exportAs("map.bin", "ca65");
        for (const QString syntax : {"ca65", "acme", "64tass", "kickassembler"}) exportAs(syntax + ".inc", syntax);
        QCOMPARE(assembled(scratch), scratch.read("map.bin"));

        // Debian has no KickAssembler, so its source is held to the few forms that it is known to take.
        const QRegularExpression form(R"(^(\.label \w+ = \d+|\w+:|    \.byte (\$\w\w,?)+)? ?(//.*)?$)");
        QByteArray digits;
        for (const QString& line : QString(scratch.read("kickassembler.inc")).split('\n')) {
            QVERIFY2(form.match(line).hasMatch(), qPrintable(line));
            if (line.startsWith("    .byte")) digits += line.mid(9).toLatin1();
        }
        QCOMPARE(QByteArray::fromHex(digits), scratch.read("map.bin"));
    }

    // These bytes too may never change.
    void eachOptionIsAsDocumented() {
        QCOMPARE(roomWith({"--layer", "board"}), hex("010101010101 010000020201 010101010101"));
        QCOMPARE(roomWith({"--layer", "Board", "--order", "columns"}),
                 hex("010101 010001 010001 010201 010201 010101"));
        QCOMPARE(roomWith({"--layer", "board", "--rle"}), hex("8601 8100 8102 8601 00"));
        QCOMPARE(roomWith({"--layer", "actors"}), hex("ffffffffffff ff000101ffff ffffffffffff"));
        const QByteArray numbers = "wall $A0\nfloor 32\ngoal 0x2e\nbox = 81\nplayer: 5\nbox + goal = 87\n";
        QCOMPARE(roomWith({"--layer", "all", "--numbers", "n.txt"}, numbers),
                 hex("a0a0a0a0a0a0 a00551572ea0 a0a0a0a0a0a0"));
        QCOMPARE(roomWith({"--rle", "--numbers", "n.txt"}, numbers),
                 hex("5450 61 02 01 07 00  06 03 01 00 0300 00  86a0 8120 812e 86a0 00  055151 010203 010101"));
    }

    void aTableIsReadAsPeopleTypeItOrBlamedByLine() {
        const QStringList options{"--layer", "board", "--numbers", "n.txt"};
        const QByteArray clean = roomWith(options, "wall 7\n");
        QVERIFY(clean.startsWith("0707"));
        for (const char* const typed : {"\xEF\xBB\xBF; mine\r\n\r\n  WALL\t=\t$07 ; stone\r\n",
                                        "# mine\nboard:# 7 # stone", "wall,7", "wall=7"})
            QCOMPARE(roomWith(options, typed), clean);
        for (const auto& [table, fault] : {std::pair{"\nwal 7", "n.txt:2:1: Sokoban has no 'wal'"},
                                           {"wall 256", "n.txt:1:6: expected a number from 0 to 255"},
                                           {"wall", "expected a name and a number"},
                                           {"wall 1\nboard:# 2", "2:1: 'board:#' has a number already"}})
            CHECK_CONTAINS(roomWith(options, table).toStdString(), fault);
        CHECK_CONTAINS(roomWith({"--layer", "all", "--numbers", "n.txt"}, "wall 1").toStdString(),
                       "for the cell 1,1");
        CHECK_CONTAINS(roomWith({"--layer", "sky"}).toStdString(), "expected board, actors or all");
        CHECK_CONTAINS(roomWith({"--prefix", "a:\n.byte 1"}).toStdString(), "expected a letter");
    }

    void aPackStoresTheChoicesAndTwoPrefixesDoNotClash() {
        const Scratch scratch;
        scratch.write("art/n.txt", "wall 9");
        scratch.write("art/a.xsb", "#####\n#@$.#\n#####\n");
        scratch.write("art/p.json",
                      R"({"c64": {"prefix": "cave_", "numbers": "n.txt", "rle": true, "layer": "board",
                                    "load-address": 49152, "syntax": "acme"}, "sections": {"All": ["a.xsb"]}})");
        scratch.tileproof({"export", "art/p.json", "-o", "a.bin"});
        QCOMPARE(scratch.read("a.bin").toHex(), hex("00c0 8509 8100 0102 8509 00"));
        scratch.tileproof({"export", "art/p.json", "-o", "one.inc"});
        scratch.tileproof({"export", "art/p.json", "-o", "two.inc", "--prefix", "hill", "--no-rle"});
        QVERIFY(scratch.read("one.inc").contains("cave_level_1_width = 5") &&
                !scratch.read("two.inc").contains("map_"));
        scratch.write("both.s", "!source \"one.inc\"\n!source \"two.inc\"\n");
        QCOMPARE(scratch.run("acme", {"--setpc", "0", "-f", "plain", "-o", "both.bin", "both.s"}).errors, "");
        QCOMPARE(scratch.read("both.bin").size(), 11 + 17);
    }

    void theUnpackerUndoesTheCodingUnderSim65() {
        const Scratch scratch;
        for (const QString syntax : {"ca65", "acme", "64tass"})
            scratch.tileproof({"export", sourcePath("tests/c64/yard.level"), "--unpacker", "--prefix", "my",
                               "--syntax", syntax, "-o", syntax + ".inc"});
        QVERIFY(assembled(scratch).size() < 64);

        constexpr int kLayers = 40;
        std::mt19937 random(3);
        std::string plain;
        QByteArray coded;
        for (int layer = 0; layer < kLayers; ++layer) {
            c64::Bytes bytes;
            // Long runs, long stretches with none, and mixtures.
            const unsigned longestRun = std::array{1U, 4U, 300U}[layer % 3];
            for (const std::size_t size = random() % 700; bytes.size() < size;)
                bytes.resize(bytes.size() + 1 + (random() % longestRun), c64::low(random()));
            plain.append(bytes.begin(), bytes.end());
            for (const std::uint8_t byte : c64::runLengthCoded(bytes)) coded += static_cast<char>(byte);
        }
        scratch.write("coded", coded);
        QCOMPARE(
            scratch
                .run("ca65", {"-I", ".", "--bin-include-dir", ".", "-I", sourcePath("c64/runtime/common"), "-D",
                              QString("LAYERS=%1").arg(kLayers), sourcePath("tests/c64/sim/unpack.s"), "-o", "u.o"})
                .errors,
            "");
        QCOMPARE(scratch.run("ld65", {"-C", sourcePath("tests/c64/sim/sim.cfg"), "u.o", "-o", "u.sim"}).status, 0);
        QVERIFY(scratch.run("sim65", {"u.sim"}).out == plain);
    }

    void charPadsFilesDrawTheBoard() {
        const Scratch scratch;
        scratch.write("a.xsb", "######\n#@$*.#\n######\n");
        QCOMPARE(scratch.tileproof({"export", "a.xsb", "a.xsb", "--charpad", "-o", "pad"}).status, 0);
        const QByteArray map = scratch.read("pad/map-002.bin");
        QCOMPARE(map.toHex(), hex("000000000000 000102030400 000000000000"));
        const QByteArray tiles = scratch.read("pad/tiles-2x2.bin");
        const QByteArray characters = scratch.read("pad/chars.bin");
        const QByteArray colours = scratch.read("pad/char-colours.bin");
        QVERIFY(tiles.size() == 20 && characters.size() == 8 * colours.size());
        // The box is the fourth of the sheet's tiles, in multicolour yellow.
        const c64::Bytes sheet = c64::runtimeOf(gameCalled("sokoban"))->tileSheet();
        for (qsizetype part = 0; part < 4; ++part) {
            const qsizetype character = static_cast<std::uint8_t>(tiles[8 + part]);
            QVERIFY(std::ranges::equal(characters.mid(8 * character, 8),
                                       std::span(sheet).subspan(96 + (8 * part), 8), {}, c64::low));
            QCOMPARE(colours[character], 15);
        }
        CHECK_CONTAINS(scratch.read("pad/README.txt").toStdString(), "map-001.bin: 6x3 tiles of 2x2");

        QCOMPARE(scratch.tileproof({"export", sourcePath("levels/starter-pack.json"), "--charpad", "-o", "bitmap"})
                     .status,
                 0);
        QCOMPARE(scratch.read("bitmap/chars.bin").size(), 8 * scratch.read("bitmap/char-screen.bin").size());
    }

    void whatDoesNotFitIsRefusedAndLeavesNoFile() {
        const Scratch scratch;
        const QString level = sourcePath("levels/1-mind-the-gap.level");
        CHECK_CONTAINS(scratch.tileproof({"export", level, "-o", "a.bin", "--load-address", "65500"}).errors,
                       "36 bytes from $ffdc");
        CHECK_CONTAINS(scratch.tileproof({"export", level, sokobanPath("gri0001.sok"), "-o", "a.inc"}).errors,
                       "one game");
        CHECK_CONTAINS(scratch.tileproof({"export", sokobanPath(), "-o", "a.bin"}).errors, "1 to 255 levels");
        QCOMPARE(scratch.names(), QStringList());
    }
};

QTEST_GUILESS_MAIN(MapDataTest)
#include "map_data_test.moc"

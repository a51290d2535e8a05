#include <QRegularExpression>

#include "tests/support/scratch.h"

using namespace tileproof::test;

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
        scratch.write("flat.cfg",
                      "MEMORY { ALL: start = 0, size = $10000, file = %O; } SEGMENTS { CODE: load = ALL; }");
        QCOMPARE(scratch.run("ca65", {"ca65.inc", "-o", "map.o"}).errors, "");
        QCOMPARE(scratch.run("ld65", {"-C", "flat.cfg", "map.o", "-o", "ca65.bin"}).errors, "");
        QCOMPARE(scratch.run("acme", {"--setpc", "0", "-f", "plain", "-o", "acme.bin", "acme.inc"}).errors, "");
        QCOMPARE(scratch.run("64tass", {"-q", "-b", "-o", "64tass.bin", "64tass.inc"}).errors, "");
        for (const char* const name : {"ca65.bin", "acme.bin", "64tass.bin"})
            QCOMPARE(scratch.read(name), scratch.read("map.bin"));

        // Debian has no KickAssembler, so its source is held to the few forms that it is known to take.
        const QRegularExpression form(R"(^(\.label \w+ = \d+|\w+:|    \.byte (\$\w\w,?)+)? ?(//.*)?$)");
        QByteArray digits;
        for (const QString& line : QString(scratch.read("kickassembler.inc")).split('\n')) {
            QVERIFY2(form.match(line).hasMatch(), qPrintable(line));
            if (line.startsWith("    .byte")) digits += line.mid(9).toLatin1();
        }
        QCOMPARE(QByteArray::fromHex(digits), scratch.read("map.bin"));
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

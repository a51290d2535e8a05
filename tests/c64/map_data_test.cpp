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

    void ca65AssemblesTheSourceToTheSameBytes_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("a level") << QStringList{sourcePath("levels/4-smoke-and-mirrors.level")};
        QTest::newRow("a pack with a load address")
            << QStringList{sourcePath("levels/starter-pack.json"), "--load-address", "0x4000"};
        QTest::newRow("hundreds of boxes")
            << QStringList{sokobanPath("sasquatch09_0050.sok"), sokobanPath("gri0001.sok")};
        QTest::newRow("a title that looks like source") << QStringList{"odd.level"};
    }
    void ca65AssemblesTheSourceToTheSameBytes() {
        QFETCH(const QStringList, arguments);
        const Scratch scratch;
        scratch.write("odd.level", "game: slinkers\ntitle: \" .byte 1 ; \\ \x0b 漢 {x}\n[heights]\n.");
        for (const char* const name : {"map.bin", "map.inc"}) {
            QCOMPARE(scratch.tileproof(QStringList{"export", "-o", name} + arguments).errors, "");
        }
        scratch.write("flat.cfg",
                      "MEMORY { ALL: start = 0, size = $10000, file = %O; } SEGMENTS { CODE: load = ALL; }");
        QCOMPARE(scratch.run("ca65", {"map.inc", "-o", "map.o"}).errors, "");
        QCOMPARE(scratch.run("ld65", {"-C", "flat.cfg", "map.o", "-o", "assembled.bin"}).errors, "");
        QCOMPARE(scratch.read("assembled.bin"), scratch.read("map.bin"));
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

// Tiled's maps: what we write, what Tiled makes of it, and what a designer may paint.

#include <QImage>

#include "app/files/disk/disk.h"
#include "app/files/formats/tiled/tileset.h"
#include "app/files/saving.h"
#include "core/game/level_text.h"
#include "tests/support/fixtures.h"
#include "tests/support/random_levels.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr const char* kTileset =
    R"(<tileset firstgid="1" name="mine" tilewidth="8" tileheight="8">)"
    R"(<properties><property name="tileproof" value="slinkers"/></properties>)"
    R"(<tile id="0" type="heights 1"/><tile id="1" type="slinker"/><tile id="2" type="flag"/><tile id="3" class="block"/>)"
    R"(<tile id="4" type="cannon-n"/><tile id="5" type="mirror-ne"/><tile id="6" type="slopes ^"/><tile id="7" type="heights 2"/>)"
    R"(</tileset>)";

/// The layers start on line 3.
QByteArray mapOf(const QByteArray& layers, const QByteArray& attributes = R"(width="2" height="1")",
                 const QByteArray& tilesets = kTileset) {
    return R"(<map orientation="orthogonal" tilewidth="8" tileheight="8" )" + attributes + ">\n" + tilesets + "\n" +
           layers + "</map>";
}

QByteArray layerOf(const QByteArray& data, const QByteArray& attributes = R"(encoding="csv")") {
    return R"(<layer name="L" width="2" height="1"><data )" + attributes + ">" + data + "</data></layer>";
}

Result<Level> read(const QString& name, const QByteArray& bytes) {
    const auto contents =
        attempt([&] { return need(files::formatOf(name, files::Access::Read))->read({bytes, games()}); });
    return contents ? contents->levels.at(0).level : std::unexpected(contents.error());
}

/// The level as text, or the fault.
std::string textOf(const Result<Level>& level) {
    return level ? writeLevelText(*level) : files::describe("", level.error());
}

std::string slinkersText(const std::string& rest) {
    return writeLevelText(levelFrom("game: slinkers\n" + rest));
}

QByteArray zlibOf(const QByteArray& bytes) {
    return qCompress(bytes).mid(4);
}

/// Has Tiled read a map and write it again.
void resave(const Scratch& scratch, const QString& from, const QString& to, const QStringList& options = {}) {
    const QString format = to.endsWith(".tmx") ? "tmx" : "json";
    const Outcome outcome = scratch.run("tiled", options + QStringList{"--export-map", format, from, to});
    if (outcome.status != 0) throw std::runtime_error(outcome.errors);
}

std::string textAt(const Scratch& scratch, const QString& name) {
    return textOf(files::load(scratch.path(name), games()).front().level);
}

}  // namespace

class TiledTest : public QObject {
    Q_OBJECT

    Scratch home_;

private slots:
    void initTestCase() {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        for (const char* const name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
            qputenv(name, home_.path("").toUtf8());
    }

    void everyLevelComesBackTheSame() {
        std::vector<Level> levels = levelsAt(sourcePath("levels"));
        Dice dice(8);
        for (const auto& game : games().all()) {
            for (int count = 0; count < 40; ++count) {
                Level& level = levels.emplace_back(randomLevel(*game, dice));
                for (int edit = 0; edit < count * 3; ++edit) editAtRandom(level, dice);
            }
        }
        for (const Level& level : levels) {
            for (const QString name : {"a.tmx", "a.tmj"})
                QCOMPARE(textOf(read(name, need(files::encode(name, {&level, 1})))), writeLevelText(level));
        }
    }

    void tiledItselfLosesNothing_data() {
        QTest::addColumn<QString>("source");
        for (const char* const name :
             {"tests/c64/everything", "levels/templates/3-storeroom", "levels/skirmish/8-the-last-stand",
              "levels/colony/map-3-the-citadel", "levels/duel/6-the-long-siege"})
            QTest::newRow(name) << sourcePath(name + QString(".level"));
    }
    void tiledItselfLosesNothing() {
        QFETCH(const QString, source);
        const Scratch scratch;
        scratch.write("a.level", "; <b> & \"é\": 1:2\nzeta:\nyak; 2: a\ttab, <&> 日本 \\n\n" +
                                     need(files::readFile(source)) + "; The end\n");
        const std::string original = textAt(scratch, "a.level");
        for (const auto& [ours, theirs] : {std::pair{"a é.tmx", "b.tmj"}, {"a é.tmj", "b.tmx"}}) {
            QCOMPARE(scratch.tileproof({"export", "a.level", "-o", ours}).errors, "");
            resave(scratch, ours, theirs);
            QCOMPARE(textAt(scratch, theirs), original);
        }
        // Tiled finds the picture, and the ground covers the map.
        QCOMPARE(scratch.run("tmxrasterizer", {"b.tmx", "seen.png"}).status, 0);
        const QImage seen(scratch.path("seen.png"));
        const auto isCovered = [&](Point pixel) { return qAlpha(seen.pixel(pixel.x, pixel.y)) == 255; };
        QVERIFY(std::ranges::count_if(Size{seen.width(), seen.height()}.cells(), isCovered) >=
                levelAt(source).size().area() * files::tiled::kTilePixels * files::tiled::kTilePixels);
        QCOMPARE(scratch.names().filter("tileproof-").size(), 1);
    }

    void eachTileOfATilesetLooksItsOwn() {
        const Scratch scratch;
        for (const auto& game : games().all()) {
            const Level level(*game, {1, 1});
            scratch.write("a.level", QByteArray::fromStdString(writeLevelText(level)));
            QCOMPARE(scratch.tileproof({"export", "a.level", "-o", "a.tmx"}).status, 0);
            const QImage picture(scratch.path(files::tiled::tilesetFor(level).image.c_str()));
            std::vector<QImage> seen;
            for (const auto& [tile, brush] : files::tiled::tilesOf(*game)) {
                using namespace files::tiled;
                const QPoint place(static_cast<int>(tile % kTilesetColumns),
                                   static_cast<int>(tile / kTilesetColumns));
                const QImage swatch = picture.copy({place * kTilePixels, QSize(kTilePixels, kTilePixels)});
                QVERIFY2(std::ranges::count(seen, swatch) == 0, brush.id.c_str());
                seen.push_back(swatch);
            }
        }
    }

    void everyEncodingIsReadAsTiledWritesIt_data() {
        QTest::addColumn<QByteArray>("first");
        const QByteArray ones = QByteArray::fromHex("0100000001000000");
        QTest::newRow("xml") << layerOf(R"(<tile gid="1"/><tile gid="1"/>)", "");
        QTest::newRow("csv") << layerOf("\r\n 1, 1\r\n");
        QTest::newRow("base64") << layerOf("\n  " + ones.toBase64() + "\n", R"(encoding="base64")");
        QTest::newRow("zlib") << layerOf(zlibOf(ones).toBase64(), R"(encoding="base64" compression="zlib")");
        QTest::newRow("gzip") << layerOf("H4sIAAAAAAACA2NkYGBgBGIAkrg0EQgAAAA=",
                                         R"(encoding="base64" compression="gzip")");
    }
    void everyEncodingIsReadAsTiledWritesIt() {
        QFETCH(const QByteArray, first);
        const Scratch scratch;
        // Tiled writes all layers in the encoding of the last that it read.
        scratch.write("a.tmx", mapOf("<group><group>" + first + "</group>" + layerOf("2,0") + "</group>" + first));
        resave(scratch, "a.tmx", "b.json");
        resave(scratch, "a.tmx", "b.tmx");
        for (const char* const name : {"a.tmx", "b.json", "b.tmx"})
            QCOMPARE(textAt(scratch, name), slinkersText("[heights]\n11\n[actors]\nS."));
    }

    void anInfiniteMapIsAsLargeAsWhatIsPainted() {
        const Scratch scratch;
        scratch.write(
            "a.tmx",
            mapOf(
                R"(<layer name="A" width="9" height="9"><data encoding="csv">)"
                R"(<chunk x="-2" y="-1" width="2" height="2">0,1, 0,0</chunk><chunk x="0" y="0" width="2" height="1">8,0</chunk>)"
                R"(</data></layer><layer name="B" width="9" height="9"><data encoding="csv"/></layer>)"
                R"(<group offsetx="-16"><layer name="C" visible="0" width="9" height="9" offsety="-1"><data encoding="csv">)"
                R"(<chunk x="2" y="0" width="1" height="1">3</chunk></data></layer></group>)",
                R"(width="30" height="20" infinite="1")"));
        resave(scratch, "a.tmx", "b.tmj");
        resave(scratch, "b.tmj", "c.tmx");
        for (const char* const name : {"a.tmx", "b.tmj", "c.tmx"})
            QCOMPARE(textAt(scratch, name), slinkersText("[heights]\n1.\n.2\n[actors]\n..\n.F"));
    }

    void aFlippedTileIsTheOneThatIsSeen() {
        // By the flags: left to right 4, top to bottom 2, diagonal 1. Tiled's turn to the right is 5.
        constexpr std::string_view kWays = "nwswnese";
        constexpr std::string_view kSlopes = "^<v<^>v>";
        for (unsigned flags = 0; flags < 8; ++flags) {
            const auto gid = [&](unsigned number) {
                return QByteArray::number(number | (flags << 29U) | (1U << 28U));
            };
            const Level level = need(read(
                "a.tmx", mapOf(layerOf(gid(1) + ",1") + layerOf(gid(5) + "," + gid(6)) + layerOf(gid(7) + ",0"))));
            const auto nameAt = [&](int x) {
                return level.game().spec().actors[level.stackAt({x, 0}).front().type].name;
            };
            QCOMPARE(nameAt(0), std::string("cannon-") + kWays[flags]);
            QCOMPARE(nameAt(1), flags >> 2U == (flags >> 1U & 1U) ? "mirror-ne" : "mirror-nw");
            QCOMPARE(level.mark(1, {}), kSlopes[flags]);
        }
    }

    void layersStackActorsAndCoverMarksInTheirOrder() {
        QCOMPARE(textOf(read("a.tmx", mapOf(layerOf("4,0") + layerOf("1,1") + layerOf("2,8") +
                                            R"(<imagelayer/><objectgroup><object name="a note"/></objectgroup>)"))),
                 slinkersText("[heights]\n12\n[actors]\nB.\n[actors]\nS."));
    }

    void propertiesOfAnyPlainTypeAreKeys() {
        const Scratch scratch;
        scratch.write("a.level", "game: skirmish\n[units]\nPE");
        QCOMPARE(scratch.tileproof({"export", "a.level", "-o", "a.tmx"}).status, 0);
        scratch.write(
            "a.tmx",
            scratch.read("a.tmx").replace(
                R"(<property name="format")",
                R"(<property name="Diagonal" type="bool" value="true"/><property name="heals" type="int" value="2"/>)"
                R"(<property name="[comments]" value="Note: typed"/><property name="format" type="int")"));
        resave(scratch, "a.tmx", "b.tmj");
        for (const char* const name : {"a.tmx", "b.tmj"})
            QCOMPARE(textAt(scratch, name),
                     "; Note: typed\nformat: 1\ngame: skirmish\ndiagonal: yes\nheals: 2\n\n[units]\nPE\n");
    }

    void aListIsReadAsItsKeyIsWritten() {
        const std::string expected = slinkersText(
            "decoys: match block@0,0\nsolution: E W\ntools: match 2, wrench-cw\nyears: 7, yes\n[heights]\n11");
        const QByteArray lists =
            R"(<properties><property name="tools" type="list"><item value="match 2"/><item>wrench-cw</item></property>)"
            R"(<property name="solution" type="list"><item value="E"/><item value="W"/></property>)"
            R"(<property name="decoys" type="list"><item value="match"/><item value="block@0,0"/></property>)"
            R"(<property name="years" type="list"><item type="int" value="7"/><item type="bool" value="true"/>)"
            R"(</property></properties>)";
        QCOMPARE(textOf(read("a.tmx", mapOf(lists + layerOf("1,1")))), expected);

        const Level bare = levelFrom("game: slinkers\n[heights]\n11");
        const auto withProperty = [&](const char* property) {
            Json map = Json::parse(need(files::encode("a.tmj", {&bare, 1})).toStdString());
            map["properties"].push_back(Json::parse(property));
            return textOf(read("a.tmj", QByteArray::fromStdString(map.dump())));
        };
        QCOMPARE(withProperty(R"({"name": "tools", "type": "list", "value": [{"type": "string", "value": "match"},)"
                              R"({"type": "string", "value": "wrench-cw"}]})"),
                 slinkersText("tools: match, wrench-cw\n[heights]\n11"));
        CHECK_CONTAINS(withProperty(R"({"name": "a", "type": "list", "value": [{"type": "list", "value": []}]})"),
                       "'a' is a list of lists");
        CHECK_CONTAINS(withProperty(R"({"name": "a", "type": "set", "value": ""})"),
                       "'a' has the unknown type 'set'");
    }

    void aTilesetMayBeInAFileOfItsOwn() {
        const Scratch scratch;
        scratch.write("sets/a.tsx", QByteArray(kTileset).replace(R"(firstgid="1")", ""));
        QCOMPARE(scratch.run("tiled", {"--export-tileset", "json", "sets/a.tsx", "sets/a.json"}).status, 0);
        scratch.write("sets/a.tsj", scratch.read("sets/a.json"));
        for (const QByteArray source : {"../sets/a.tsx", "..\\sets\\a.tsj", "../sets/a.json"}) {
            scratch.write(
                "maps/a.tmx",
                mapOf(
                    layerOf("11,11") + layerOf("12,0"), R"(width="2" height="1")",
                    QByteArray(R"(<tileset firstgid="1" source="unused.tsx"/><tileset firstgid="11" source="%"/>)")
                        .replace('%', source)));
            QCOMPARE(textAt(scratch, "maps/a.tmx"), slinkersText("[heights]\n11\n[actors]\nS."));
        }
        QCOMPARE(files::load(scratch.path(""), games()).size(), 1U);
        CHECK_CONTAINS(scratch.tileproof({"export", "maps/a.tmx", "-o", "sets/a.json"}).errors,
                       "one of the files being read");
        scratch.write("sets/a.json", "\n{");
        CHECK_CONTAINS(textAt(scratch, "maps/a.tmx"), "the tileset '../sets/a.json', line 2: bad JSON");
    }

    void whatIsWrongIsNamed_data() {
        QTest::addColumn<QByteArray>("map");
        QTest::addColumn<QByteArray>("fault");
        const auto row = [](const QByteArray& map, const char* fault) {
            QTest::newRow(fault) << map << QByteArray(fault);
        };
        const QByteArray size = R"(width="2" height="1")";
        const QByteArray zlib = R"(encoding="base64" compression="zlib")";
        const auto withProperty = [&](const QByteArray& attributes) {
            return mapOf("<properties><property " + attributes + "/></properties>");
        };
        row(mapOf(layerOf("AAAA", R"(encoding="base64" compression="zstd")")),
            "the compression 'zstd' is not read");
        row(mapOf(layerOf("1,1"), size, R"(<tileset firstgid="1" name="Forest"/>)"),
            "the tileset 'Forest' is not Tileproof's");
        row(mapOf(layerOf("1,20"), size, kTileset + QByteArray(R"(<tileset firstgid="20" name="Trees"/>)")),
            "'Trees' is not");
        row(mapOf(layerOf("1,1"), size, R"(<tileset firstgid="1" source="gone.tsx"/>)"), "the tileset 'gone.tsx'");
        row(mapOf(layerOf("1,1"), size, ""), "expected a tileset");
        row(withProperty(R"(name="game" value="duel")").replace("</map>", layerOf("1,1") + "</map>"),
            "is for Slinkers, and this map is for Duel");
        row(withProperty(R"(name="format" value="2")"), "needs a newer Tileproof");
        row(withProperty(R"(name="tools" value="spoon")"), "unknown tool 'spoon'");
        row(withProperty(R"(name="a" type="class")"), "is a class");
        row(withProperty(R"(name="a" type="set")"), "'a' has the unknown type 'set'");
        row(withProperty(R"(name="a" type="list"><item type="class"/></property><property)"), "'a' is a class");
        row(withProperty(R"(name="a"><item value="b"/></property><property)"), "expected text in the property 'a'");
        row(mapOf(layerOf("1,0") + layerOf("\n0,  2")), ":4:5: at 1,0 in the layer 'L': there is no tile at 1,0");
        row(mapOf(layerOf("1,9")), "tile 8 of the tileset 'mine' stands for nothing");
        row(mapOf(layerOf("1")), "expected 2x1 tiles in the layer 'L', and found 1");
        row(mapOf(layerOf("1,x")), "expected a tile's number, not 'x'");
        row(mapOf(layerOf("1,4294967296")), "not '4294967296'");
        row(mapOf(layerOf("*", zlib)), "not in base64");
        row(mapOf(layerOf(zlibOf("12345678").chopped(3).toBase64(), zlib)), "damaged or cut short");
        row(mapOf(layerOf(zlibOf(QByteArray(10'000'000, 0)).toBase64(), zlib)), "and found more");
        row(mapOf(layerOf("", zlib).replace(size, R"(width="2000000000" height="2000000000")")), "cells in all");
        row(mapOf("", R"(width="100000" height="100000")"), "the map is 100000x100000 cells");
        row(mapOf(R"(<layer><data><chunk x="2147483647" y="0" width="2" height="1"/></data></layer>)",
                  R"(infinite="1")"),
            "cells from 0,0");
        row(mapOf("", R"(infinite="1")"), "expected some tiles");
        row(mapOf(layerOf("1,1"), R"(width="1" height="1")"), "off the map");
        row(mapOf(QByteArray("<group>").repeated(100'000)), "nest at most");
        row(mapOf(R"(<objectgroup><object gid="2"/></objectgroup>)"), "placed as an object");
        row(mapOf("").replace("orthogonal", "hexagonal"), "not 'hexagonal'");
        row(mapOf(layerOf("1,1")).chopped(3), "bad XML");
        row(R"(<!DOCTYPE map [<!ENTITY a "b">]>)" + mapOf(""), "entities");
    }
    void whatIsWrongIsNamed() {
        QFETCH(const QByteArray, map);
        QFETCH(const QByteArray, fault);
        CHECK_CONTAINS(textOf(read("a.tmx", map)), fault.constData());
    }
};

QTEST_GUILESS_MAIN(TiledTest)
#include "tiled_test.moc"

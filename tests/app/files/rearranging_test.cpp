// Changing which levels a collection or a pack lists.

#include "app/files/formats/json/pack.h"
#include "app/files/saving.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

Level fresh() {
    return levelFrom("game: sokoban\ntitle: New\n[board]\n######\n#@-$.#\n######");
}

}  // namespace

class RearrangingTest : public QObject {
    Q_OBJECT

private slots:
    void levelsKeepTheirNotesInAnyOrder_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("titles above") << "a.sok"
                                      << QByteArray(
                                             "Title: Set\nAuthor: Ann\n\nOne\n\n#####\n#@$.#\n#####\nHint: "
                                             "Go.\n\nTwo\n\n#####\n#.$@#\n#####\n\n; 3\n\n######\n#@$ .#\n######");
        QTest::newRow("titles below")
            << "a.txt"
            << QByteArray(
                   "#####\r\n#@$.#\r\n#####\r\nTitle: Caf\xE9\r\n\r\n#####\r\n#.$@#\r\n#####\r\nTitle: "
                   "Two\r\n\r\n######\r\n#@$ .#\r\n######\r\nTitle: Three\r\n");
        QTest::newRow("bare") << "a.xsb"
                              << QByteArray(
                                     "#####\n#@$.#\n#####\n\n#####\n#.$@#\n#####\n\n######\n#@$ .#\n######\n");
        QTest::newRow("xml")
            << "a.slc"
            << QByteArray(
                   "<SokobanLevels>\n <LevelCollection Copyright=\"Ann\">\n  <Level "
                   "Id=\"1\"><L>#####</L><L>#@$.#</L><L>#####</L></Level>\n  <!-- two -->\n  <Level "
                   "Id=\"2\"><L>#####</L><L>#.$@#</L><L>#####</L></Level>\n  <Level Id=\"3\"><L>######</L><L>#@$ "
                   ".#</L><L>######</L></Level>\n </LevelCollection>\n</SokobanLevels>\n");
        const Level level = fresh();
        QTest::newRow("json")
            << "a.json"
            << need(files::encode("a.json", std::vector{levelFrom("game: sokoban\n[board]\n#@$.#"), level, level}));
    }
    void levelsKeepTheirNotesInAnyOrder() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, bytes);
        const Scratch scratch;
        const QString path = scratch.write(name, bytes);
        const std::vector<files::Entry> old = files::load(path, games());
        QCOMPARE(old.size(), 3U);
        // 3 stands for a new level, and the last of each order is left out.
        std::array<std::size_t, 4> order{0, 1, 2, 3};
        for (bool hasNext = true; hasNext; hasNext = std::ranges::next_permutation(order).found) {
            scratch.write(name, bytes);
            std::vector<files::Slot> places;
            for (const std::size_t index : std::span(order).first(3))
                places.push_back(index < 3 ? files::Slot{index} : files::Slot{{}, fresh()});
            const Result<void> done = files::rearrange(old, places);
            QVERIFY2(done, done ? "" : done.error().message.c_str());
            const std::vector<Level> now = levelsAt(path);
            QCOMPARE(now.size(), 3U);
            for (std::size_t place = 0; place < 3; ++place) {
                QVERIFY(order[place] < 3
                            ? now[place] == *old[order[place]].level
                            : now[place].actors() == fresh().actors() && now[place].property("title") == "New");
            }
        }
        QVERIFY(!files::rearrange(std::span(old).first(2), {}));
    }

    void aPackKeepsWhatItsOutlineDoesNotHave() {
        const Scratch scratch;
        const QString path =
            scratch.write("p.json", R"({"mine": 1, "sections": [{"name": "A", "levels": ["a"], "tune": 2}]})");
        files::PackOutline outline = need(files::readPackOutline(path));
        outline.about = "Two\nlines";
        outline.sections[0] = {"B", {"b", "a"}};
        QVERIFY(files::writePack(path, outline) && need(files::readPackOutline(path)) == outline);
        QCOMPARE(Json::parse(scratch.read("p.json").toStdString()).dump(),
                 R"({"about":"Two\nlines","mine":1,"sections":[{"levels":["b","a"],"name":"B","tune":2}]})");
    }
};

QTEST_GUILESS_MAIN(RearrangingTest)
#include "rearranging_test.moc"

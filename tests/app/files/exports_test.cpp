// Pictures and reports, and what every export owes its user: a warning of what is lost, and its source unharmed.

#include <QImage>
#include <QRegularExpression>

#include "app/files/disk/disk.h"
#include "tests/support/scratch.h"

using namespace tileproof::test;

namespace {

constexpr const char* kGap = "game: slinkers\ntitle: Gap\n[heights]\n1101\n[actors]\nSB.F\n";
constexpr const char* kRoom = "[board]\n#####\n#@$.#\n#####\n";

std::string warningsOf(const QByteArray& level, const QString& output) {
    const Scratch scratch;
    const Outcome outcome = scratch.tileproof({"export", scratch.write("a.level", level), "-o", output, "--json"});
    return outcome.status == 0 ? outcome.lines().at(0).at("warnings").dump() : outcome.errors;
}

QRect changesBetween(const QImage& one, const QImage& other) {
    QRect changed;
    for (const tileproof::Point pixel : tileproof::Size{one.width(), one.height()}.cells()) {
        if (one.pixel(pixel.x, pixel.y) != other.pixel(pixel.x, pixel.y)) changed |= QRect(pixel.x, pixel.y, 1, 1);
    }
    return changed;
}

}  // namespace

class ExportsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        // As on a desktop whose display cannot be reached.
        qunsetenv("DISPLAY");
        qputenv("QT_QPA_PLATFORM", "xcb");
    }

    void aPictureShowsEachThingOnItsCell() {
        const Scratch scratch;
        const auto pictureOf = [&](const QByteArray& level) {
            const Outcome outcome = scratch.tileproof({"export", scratch.write("a.level", level), "-o", "a.PNG"});
            return outcome.errors.empty() ? QImage(scratch.path("a.PNG")) : QImage();
        };
        const QImage plain = pictureOf(kGap);
        QVERIFY(!plain.isNull());
        const QRect block = changesBetween(plain, pictureOf(QByteArray(kGap).replace("SB.F", "S..F")));
        const QRect flag = changesBetween(plain, pictureOf(QByteArray(kGap).replace("SB.F", "SB..")));
        QVERIFY(block.width() > 32 && block.width() <= 64);
        QVERIFY((flag.center() - block.center() - QPoint(128, 0)).manhattanLength() < 8);
        QVERIFY(changesBetween(plain, pictureOf(QByteArray(kGap).replace("Gap", "Pit"))).top() > block.bottom());
    }

    void severalLevelsMakeAContactSheet() {
        const Scratch scratch;
        QCOMPARE(scratch.tileproof({"export", sourcePath("levels/templates"), "-o", "all.png"}).errors, "");
        scratch.write("a.level", kGap);
        const auto sizeOf = [&](int levels) {
            const Outcome outcome =
                scratch.tileproof(QStringList{"export", "-o", "a.png"} + QStringList(levels, "a.level"));
            if (outcome.status != 0) throw std::runtime_error(outcome.errors);
            return QImage(scratch.path("a.png")).size();
        };
        QCOMPARE(sizeOf(4).width(), sizeOf(2).width());
        QVERIFY(sizeOf(4).height() > 1.8 * sizeOf(2).height());
        scratch.write("many.xsb", QByteArray("#####\n#@$.#\n#####\n\n").repeated(1001));
        for (const char* const output : {"b.png", "b.html"})
            CHECK_CONTAINS(scratch.tileproof({"export", "many.xsb", "-o", output}).errors, "levels, not 1001");
    }

    void aReportIsHonestSelfContainedAndEscaped() {
        const Scratch scratch;
        scratch.write("<i>.level",
                      QByteArray(kGap).replace("Gap", "<script>a & b\nauthor: <script>\nhint: <script>"));
        scratch.write("none.level", "game: slinkers\n[heights]\n101\n[actors]\nS.F\n");
        scratch.write("bare.level", "game: slinkers\n[heights]\n1\n");
        scratch.write("bad.level", "game: <script>");
        scratch.write("hard.sok", need(tileproof::files::readFile(endlessLevelPath())));
        scratch.write("p.json", R"({"title": "<script>", "sections": {"<script>": ["<i>.level", "none.level"],)"
                                R"("Rest": ["bare.level", "bad.level", "hard.sok"]}})");
        QCOMPARE(scratch.tileproof({"export", "p.json", "-o", "p.html", "--max-seconds", "0.5"}).status, 2);
        const QString html = scratch.read("p.html");
        QVERIFY(!html.contains("<script") && !html.contains("<i>.level") && !html.contains("http"));
        for (const char* const part : {"1. &lt;script&gt;a &amp; b", "<h2>Rest</h2>", "bad.level:1:7: unknown game",
                                       "push block@1,0 east", "had 0.5 s for each level", "before time ran out"})
            QVERIFY2(html.contains(part), part);

        QStringList verdicts;
        const QRegularExpression article(R"((?s)base64,([\w+/=]*).*?verdict (\w+))");
        for (const auto& match : article.globalMatch(html)) {
            QVERIFY(!QImage::fromData(QByteArray::fromBase64(match.captured(1).toLatin1())).isNull());
            verdicts << match.captured(2);
        }
        QCOMPARE(verdicts, QStringList({"unique", "unsolvable", "error", "unknown"}));
    }

    void whatAFormatDropsIsNamed() {
        const QByteArray room = QByteArray("; Mine\ngame: sokoban\ntitle: Room\nhint: Push\nlocked: 1,1\n") + kRoom;
        for (const char* const output : {"b.level", "b.json", "b.tmx", "b.tmj", "b.png"})
            QCOMPARE(warningsOf(room, output), "[]");
        QCOMPARE(warningsOf(room, "b.xsb"), R"(["the key 'locked' is not kept"])");
        QCOMPARE(warningsOf("game: sokoban\n[board]\n-----\n#####\n#@$.#\n#####\n", "b.xsb"),
                 R"(["bare floor round the board is not kept"])");
        for (const char* const output : {"b.prg", "b.d64", "b.bin", "b.inc", "b/"}) {
            QCOMPARE(warningsOf(kGap, output), "[]");
            const std::string hint =
                QStringList{"b.bin", "b.inc"}.contains(output) ? R"("the key 'hint' is not kept",)" : "";
            QCOMPARE(warningsOf(room, output),
                     "[" + hint + R"("the key 'locked' is not kept","comments are not kept"])");
        }
        const QByteArray gap =
            QByteArray(kGap).replace("Gap", "Café\nsolution: E E E\ntools: match") + "[tops]\ns...";
        QCOMPARE(warningsOf(gap, "b.prg"), R"(["the title becomes 'CAFE'","the layer 'tops' is not kept"])");
        CHECK_CONTAINS(warningsOf(gap, "b.bin"), "the key 'solution' is not kept");
        CHECK_CONTAINS(warningsOf(QByteArray(kGap).replace("Gap", "a\x01z"), "b.tmx"), "XML cannot hold");
    }

    void eachWarningIsPrintedOnce() {
        const Scratch scratch;
        const Outcome outcome =
            scratch.tileproof({"export", scratch.write("a.level", QByteArray("hint: Go\n") + kGap), "a.level",
                               scratch.write("b.level", kGap), "-o", "a.bin"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.errors, "a.bin: warning: the key 'hint' is not kept, in 2 levels\n");
    }

    void noSourceIsReplacedUnasked() {
        const Scratch scratch;
        const QByteArray room = QByteArray("game: sokoban\n") + kRoom;
        const QByteArray pack = R"({"sections": {"All": ["a.level", "b.level"]}})";
        scratch.write("a.level", kGap);
        scratch.write("b.level", room);
        scratch.write("p.json", pack);
        QFile::link("p.json", scratch.path("link.level"));
        QFile::link("a.level", scratch.path("link.tmx"));
        QFile::link(".", scratch.path("here"));
        const QStringList names = scratch.names();
        for (const char* const output : {"p.json", "b.level", "link.level", "link.tmx", "here/p.json"})
            CHECK_CONTAINS(scratch.tileproof({"export", "p.json", "--level", "1", "-o", output}).errors, "--force");
        QCOMPARE(scratch.tileproof({"export", "a.level", "-o", "a.level"}).status, 0);
        QVERIFY(scratch.names() == names && scratch.read("a.level") == kGap && scratch.read("b.level") == room &&
                scratch.read("p.json") == pack);
        QCOMPARE(scratch.tileproof({"export", "p.json", "--level", "1", "-o", "b.level", "--force"}).status, 0);
        QCOMPARE(scratch.read("b.level"), kGap);
    }

    void aTilesetsPictureIsNeverReplacedNorLeftByAFailure() {
        const Scratch scratch;
        scratch.write("a.level", kGap);
        scratch.write("folder.tmx/file", "");
        QCOMPARE(scratch.tileproof({"export", "a.level", "-o", "folder.tmx"}).status, 2);
        QCOMPARE(scratch.names().size(), 2);
        QCOMPARE(scratch.tileproof({"export", "a.level", "-o", "a.tmx"}).status, 0);
        const QString picture = scratch.path(scratch.names().filter(".png").at(0));
        QVERIFY(QFile::remove(picture) && QFile::link("a.level", picture));
        QCOMPARE(scratch.tileproof({"export", "a.level", "-o", "a.tmx", "--force"}).status, 0);
        QCOMPARE(scratch.read("a.level"), kGap);
    }
};

QTEST_GUILESS_MAIN(ExportsTest)
#include "exports_test.moc"

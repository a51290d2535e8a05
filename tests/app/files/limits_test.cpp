// Input past a limit is refused by the command line, in 2 GB of address space.

#include "tests/support/scratch.h"

using namespace tileproof::test;

namespace {

constexpr const char* kBoard = "#####\n#@$.#\n#####\n";
constexpr int kMegabyte = 1 << 20;

/// A file too large to keep in a table.
struct Recipe {
    QByteArray head;
    QByteArray repeated;
    int times = 0;
    QByteArray tail;

    [[nodiscard]] QByteArray bytes() const { return head + repeated.repeated(times) + tail; }
};

Outcome exportFirstLevel(const Scratch& scratch, const QString& name) {
    return scratch.run("sh", {"-c", R"(ulimit -v 2097152; exec "$0" export "$1" --level 1 -o out.level)",
                              programPath("tileproof"), name});
}

QByteArray packOf(const QByteArray& file, int times) {
    return Recipe{"{\"sections\": {\"S\": [", '"' + file + "\",", times, "\"last\"]}}"}.bytes();
}

}  // namespace

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aFilePastALimitIsRefused_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<Recipe>("recipe");
        const auto row = [](const char* cause, const char* name, const Recipe& recipe) {
            QTest::newRow(cause) << name << recipe;
        };
        row("at most 64 MB", "a.sok", {"", "a", (64 * kMegabyte) + 1});
        row("a level file may be at most 4 MB", "a.level", {"", ";", (4 * kMegabyte) + 1});
        row("at most 4000000 lines", "a.sok", {"", "\n", 4'000'001});
        row("at most 200,000 levels", "a.sok", {"", "#@#\n\n", 200'001});
        row("at most 10,000 faulty levels", "a.sok", {"", "#@0#\n\n", 10'001});
        row("at most 50,000,000 cells", "a.json",
            {"[", "{\"game\": \"sokoban\", \"width\": 255, \"height\": 255, \"layers\": {}},", 800, "0]"});
        row("at most 10,000,000 actors", "a.sok", {"", "255#|253(#253*#|)#@#\n\n", 200});
        row("at most 255 rows, of at most 255 cells", "a.sok", {"", "#@60000#\n", 255});
        row("expands past the limit of 1000000", "a.sok",
            {QByteArray(kBoard) + "Intended-Solution: ", "999999r", 2});
        row("groups may nest at most 100", "a.sok", {"#@", "(", kMegabyte, "#"});
        row("'title' may be at most 4 MB", "a.sok", {QByteArray(kBoard) + "Title: ", "x", (4 * kMegabyte) + 1});
        row("JSON may nest at most 32", "a.json", {"", "[", kMegabyte});
        row("array or object may hold at most 1,000,000", "a.json", {"[", "0,", 1'000'000, "0]"});
        row("JSON string may be at most 4 MB", "a.json", {"\"", "x", (4 * kMegabyte) + 1, "\""});
        row("XML may hold at most 5,000,000 elements", "a.slc", {"<a>", "<b/>", 5'000'000, "</a>"});
        for (const char* const name : {"a.slc", "a.tmx"}) {
            const auto xmlRow = [&](const char* cause, const Recipe& recipe) {
                QTest::addRow("%s|%s", cause, name) << name << recipe;
            };
            xmlRow("XML may nest at most 64", {"", "<map>", 100'000});
            xmlRow("at most 100 attributes", {"<map", " a = ''", 100'000, "/>"});
            xmlRow("declares no entities", {"<!DOCTYPE map [<!ENTITY a 'aaaa'>]><map>", "&a;", 1000, "</map>"});
        }
    }
    void aFilePastALimitIsRefused() {
        QFETCH(const QString, name);
        QFETCH(const Recipe, recipe);
        const Scratch scratch;
        const Outcome outcome = exportFirstLevel(scratch, scratch.write(name, recipe.bytes()));
        QCOMPARE(outcome.status, 2);
        CHECK_CONTAINS(outcome.errors, QString(QTest::currentDataTag()).section('|', 0, 0).toStdString());
    }

    void aPackCannotMultiplyAFile() {
        const Scratch scratch;
        scratch.write("many.sok", QByteArray("#@#\n\n").repeated(1000));
        scratch.write("large.level", QByteArray("game: sokoban\n[board]\n#\n") + QByteArray(kMegabyte, ';'));
        scratch.write("refused.sok", QByteArray("255#|253(#253*#|)#@#\n\n").repeated(200));
        for (const auto& [file, cause] : {std::pair{"many.sok", "at most 200,000 levels"},
                                          {"large.level", "at most 64 MB in all"},
                                          {"refused.sok", "at most 10,000 faulty levels"},
                                          {"missing.level", "at most 10,000 faulty levels"}}) {
            const Outcome outcome = exportFirstLevel(scratch, scratch.write("pack.json", packOf(file, 100'000)));
            QCOMPARE(outcome.status, 2);
            CHECK_CONTAINS(outcome.errors, cause);
        }
    }

    void whatIsAtTheLimitsOpens() {
        const Scratch scratch;
        const Recipe largest{"255#|#@252-#|252(#253*#|)255#\nIntended-Solution: 500000(lr)\n\n", "#@#\n\n",
                             199'999};
        QCOMPARE(exportFirstLevel(scratch, scratch.write("a.sok", largest.bytes())).status, 0);
        QVERIFY(levelAt(scratch.path("out.level")).size() == (tileproof::Size{255, 255}));
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "limits_test.moc"

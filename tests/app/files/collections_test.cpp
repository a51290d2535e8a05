// Whose each line of a Sokoban collection is, when it is read and when it is written.

#include <QRegularExpression>

#include "app/files/saving.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/games/sokoban/collection.h"
#include "core/games/sokoban/collection_edit.h"
#include "tests/support/fixtures.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

std::string withBoards(QString text) {
    return text.replace("BOARD\n", "#####\n#@$.#\n#####\n").toStdString();
}

/// "title/author|title/author", without the slash where there is no author.
QString namesIn(const std::string& text) {
    QStringList names;
    for (const CollectedLevel& found : need(sokoban::readCollection(gameCalled("sokoban"), text))) {
        const Level level = need(found.level);
        names << QString::fromUtf8(level.property(key::kTitle));
        if (const auto author = level.property(key::kAuthor); !author.empty())
            names.back() += '/' + QString::fromUtf8(author);
    }
    return names.join('|');
}

/// The titles by the specification's rule and no other, for a text with no saved games.
QString titlesBySpecification(const std::string& text) {
    QStringList gaps = QString::fromStdString(text).split(QRegularExpression("(?m)(^#+\n#@.*\n#+\n)"));
    QStringList titles;
    for (qsizetype index = 0; index < gaps.size(); ++index) {
        QStringList lines = gaps[index].trimmed().split('\n');
        const bool hasTitleLine = index + 1 < gaps.size() && (lines.size() == 1 || lines.end()[-2].isEmpty());
        const QString titleLine = hasTitleLine ? lines.takeLast() : QString();
        for (const QString& line : lines) {
            if (index > 0 && line.startsWith("Title:")) titles.back() = line.mid(6).trimmed();
        }
        if (index + 1 < gaps.size()) titles << titleLine;
    }
    return titles.join('|');
}

}  // namespace

class CollectionsTest : public QObject {
    Q_OBJECT

private slots:
    void realFilesGiveTheirKnownAnswers_data() { addCaseRows({"real-files.jsonl"}); }
    void realFilesGiveTheirKnownAnswers() {
        const Json expected = currentCase();
        const Scratch scratch;
        const QString path = scratch.write(QString::fromStdString(expected["save_as"]),
                                           QByteArray::fromStdString(expected["level"]));
        if (!expected.contains("titles")) {
            const bool isPlay = expected.contains("status");
            const char* const field = isPlay ? "status" : expected.contains("verdict") ? "verdict" : "moves";
            const QStringList command =
                isPlay ? QStringList{"play", "--moves", QString::fromStdString(expected["moves"])}
                       : QStringList{"check"};
            QCOMPARE(scratch.tileproof(command + QStringList{path, "--json"}).lines().at(0).at(field).dump(),
                     expected[field].dump());
            return;
        }
        Json titles;
        Json authors;
        for (const Level& level : levelsAt(path)) {
            titles.push_back(level.property(key::kTitle).empty() ? Json() : Json(level.property(key::kTitle)));
            authors.push_back(level.property(key::kAuthor));
        }
        QCOMPARE(titles.dump(), expected["titles"].dump());
        if (expected.contains("authors")) QCOMPARE(authors.dump(), expected["authors"].dump());
    }

    void eachGapIsReadByItself_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("names");
        const auto row = [](const char* name, const char* text, const char* names) {
            QTest::newRow(name) << text << names;
        };
        row("an export of format 1",
            "BOARD\nTitle: A\n\nBOARD\n\nBOARD\nAuthor: Z\n\nBOARD\nTitle: "
            "Dull\nComment:\n;x\nComment-End:\n\nBOARD\n",
            "A||/Z|Dull|");
        row("a header's lone title", "Title: Set\n\nBOARD\n\nBOARD\n", "|");
        row("notes set off below",
            "Title: Set\nAuthor: M\n\nBOARD\n\nTitle: A\nAuthor: Z\n\nBOARD\n\nTitle: B\nDate: 1\n", "A/Z|B/M");
        row("fields above", "Title: A\nAuthor: Z\nBOARD\n\nTitle: B\nAuthor: Y\nBOARD\n\nBOARD\nTitle: C\n",
            "A/Z|B/Y|C");
        row("below and then above", "BOARD\n; A\n\nBOARD\n; B\n\n; C\n\nBOARD\n\nE\nBOARD\n", "A|B|C|E");
        row("a number and a name", "; 1\n\nBOARD\n\n; 2\n'Oh'\n\nBOARD\n\n; 3\n\nBOARD\n", "1|2|3");
        row("notes are no title", "A\n\nBOARD\n\nHard, I\nthink.\n\nBOARD\nSo is\nthis.\n", "A|");
        row("a last word", "BOARD\n\nB\n\nBOARD\n\nThe end\n", "|B");
        row("a saved game's own title", "A\n\nBOARD\n\nrR\nTitle: Try 1\nAuthor: Y\n\nL2\n\nBOARD\n", "A|L2");
        row("an author set aside", "Author: M\n\nA\n\nBOARD\nAuthor:\n\nB\n\nBOARD\n", "A|B/M");
        row("letters of hashes", "#  # ### #  #  ##\n#### ##  #  # #  #\n#  # ### ## ## ##\n\nA\nBOARD\n", "A");
        row("rulers to the end", "######\n\nA\n====\n\nBOARD\n\n######\n", "A");
        row("nothing but walls", "############\n#          #\n############\nTitle: A\n\n###\n# #\n###\n", "A|");
    }
    void eachGapIsReadByItself() {
        QFETCH(const QString, text);
        QTEST(namesIn(withBoards(text)), "names");
        QTEST(namesIn(QString::fromStdString(withBoards(text)).replace("\n", " \r\n").toStdString()), "names");
    }

    void anExportReadsRightByTheSpecification() {
        const QStringList titles{"", "Pear", "Dull", "Author: Z", "; x", "-----", "5#"};
        for (const QString& first : titles) {
            for (const QString& second : titles) {
                for (const char* const hint : {"", "hint: H\n"}) {
                    std::vector<Level> levels;
                    for (const QString& title : {first, second, QString()})
                        levels.push_back(levelFrom(withBoards("game: sokoban\n" +
                                                              (title.isEmpty() ? "" : "title: " + title + '\n') +
                                                              hint + "[board]\nBOARD\n")));
                    const std::string text = need(sokoban::writeCollection(levels));
                    QCOMPARE(titlesBySpecification(text), first + '|' + second + '|');
                    QCOMPARE(namesIn(text), first + '|' + second + '|');
                }
            }
        }
    }

    void anEditLeavesTheHeaderAndReadsRightByTheSpecification() {
        const QString header = "Title: Set\nAuthor: M\n\n";
        for (const char* const body : {"BOARD\n\nBOARD\n\nBOARD\n", "A\n\nBOARD\n\nB\n\nBOARD\n\nC\n\nBOARD\n",
                                       "A\nBOARD\nB\nBOARD\nC\nBOARD\n",
                                       "A\n\nBOARD\nTitle: A\n\nB\n\nBOARD\nTitle: B\nHint: H\n\nBOARD\n"}) {
            const std::string text = withBoards(header + body);
            for (int index = 0; index < 3; ++index) {
                for (const auto& [name, value] : {std::pair{key::kTitle, "New"},
                                                  {key::kTitle, "Dull"},
                                                  {key::kTitle, ""},
                                                  {key::kAuthor, "N"},
                                                  {key::kAuthor, ""},
                                                  {key::kHint, "Go"}}) {
                    Level level = need(need(sokoban::readCollection(gameCalled("sokoban"), text))[index].level);
                    *value == 0 ? level.removeProperty(name) : level.setProperty(name, value);
                    const auto saved = sokoban::replaceInCollection(text, index, level);
                    QVERIFY2(saved, (text + std::to_string(index) + std::string(name) + value).c_str());
                    QVERIFY2(saved->starts_with(header.toStdString()), saved->c_str());
                    QStringList titles = titlesBySpecification(text).split('|');
                    if (name == key::kTitle) titles[index] = value;
                    QVERIFY2(titlesBySpecification(*saved) == titles.join('|'), saved->c_str());
                }
            }
        }
    }

    void anSlcKeepsItsOwnTitleAndAuthor() {
        const Scratch scratch;
        const QByteArray head = "<SokobanLevels><Title>Set</Title><LevelCollection Copyright='M'><Level";
        const QByteArray tail = "><L>5#|#@$.#|5#</L></Level></LevelCollection></SokobanLevels>";
        const files::Entry origin = files::load(scratch.write("a.slc", head + tail), games()).front();
        Level level = need(origin.level);
        level.setProperty(key::kTitle, "T");
        level.setProperty(key::kAuthor, "N");
        QVERIFY(files::saveInPlace(origin, level));
        QCOMPARE(scratch.read("a.slc"), head + R"( Id="T" Copyright="N")" + tail);
    }

    void aBoardThatIsCutOffIsNeverDropped() {
        for (const std::string board :
             {"  ############\n  #          #\n  # #      # #\n###  @$.     #\n#            #\n##############",
              "--####\n###--#\n#@$.-#\n######", "5#|#@$.#|5#"}) {
            for (std::size_t length = board.find_first_not_of(' ') + 1; length <= board.size(); ++length) {
                const std::string text = board + "\n\n" + board.substr(0, length);
                const auto levels = need(sokoban::readCollection(gameCalled("sokoban"), text));
                QVERIFY2(levels.size() == 2, text.c_str());
                // The last wall is a corner, which play does not need.
                const bool isNamed = !levels[1].level || objectToPlaying(*levels[1].level);
                QVERIFY2(isNamed == (length + 1 < board.size()) || length + 1 == board.size(), text.c_str());
            }
        }
    }
};

QTEST_GUILESS_MAIN(CollectionsTest)
#include "collections_test.moc"

#include "core/edit/edit.h"
#include "core/game/level_text.h"
#include "core/game/properties.h"
#include "core/games/puzzlescript/write/writing.h"
#include "tests/support/fixtures.h"
#include "tests/support/puzzlescript_games.h"

using namespace tileproof;
using namespace tileproof::puzzlescript;
using namespace tileproof::test;

namespace {

void paint(Level& level, std::string_view brush, Point cell) {
    const auto& brushes = level.game().spec().brushes;
    QVERIFY(!apply(level, {Edit::Verb::Paint, &*std::ranges::find(brushes, brush, &Brush::id)}, cell));
}

std::string replaced(const std::string& text, const char* from, const char* to) {
    return QByteArray::fromStdString(text).replace(from, to).toStdString();
}

}  // namespace

class PuzzleScriptWriteTest : public QObject {
    Q_OBJECT

private slots:
    void anEditChangesOnlyItsOwnBytes() {
        for (const char* const ending : {"\n", "\r\n"}) {
            const std::string source =
                replaced(TinyGame{.level = "  P.A (caf\xE9)\n#.\nmessage Hi\np.."}.source(), "\n", ending);
            Level level = levelsOfSource(source).front();
            QCOMPARE(need(sourceWith(level)), source);
            paint(level, "wall", {1, 0});
            QCOMPARE(need(sourceWith(level)), replaced(source, "P.A", "P#A"));
        }
    }

    void aMixWithNoGlyphGetsALineInTheLegend() {
        const std::string source = TinyGame{.level = "pa"}.source();
        Level level = levelsOfSource(source).front();
        paint(level, "c", {1, 0});
        QCOMPARE(need(sourceWith(level)),
                 replaced(replaced(source, "and e\n", "and e\nf = A and C\n"), "\npa\n", "\npf\n"));
    }

    void keysAreAddedChangedAndSetAgainstTheirDefaults() {
        const std::string source =
            TinyGame{.level = "(tileproof title: Old)\np.", .prelude = "(tileproof hint: Usual)"}.source();
        Level level = levelsOfSource(source).front();
        level.setProperty(key::kTitle, "New");
        level.removeProperty(key::kHint);
        QCOMPARE(need(sourceWith(level)), replaced(source, "Old)\n", "New)\n(tileproof hint:)\n"));
        QVERIFY(!attempt([&] { readProperty({"title"}, {"a) b ("}, level); }));
        QVERIFY(!attempt([&] { readProperty({"ignores"}, {"nothing"}, level); }));
    }

    void levelsAreAddedRemovedAndSwappedAmongTheirMessages() {
        const auto sourceOf = [](const char* levels) { return TinyGame{.level = levels}.source(); };
        const std::vector<Level> levels =
            levelsOfSource(sourceOf("\n(tileproof title: A)\npa\n\nmessage Next\n\npb"));
        QCOMPARE(sourceWithLevelsSwapped(levels[0].game(), 1),
                 sourceOf("\npb\n\nmessage Next\n\n(tileproof title: A)\npa"));
        QCOMPARE(sourceWithoutLevel(levels[0].game(), 1), sourceOf("\nmessage Next\n\npb"));
        QCOMPARE(need(sourceWithNewLevel(levels[1], 1)),
                 sourceOf("\n(tileproof title: A)\npa\n\npb\n\nmessage Next\n\npb"));
    }

    void aSpriteIsWrittenUnderItsName() {
        const Level level = TinyGame().firstLevel();
        const std::vector<std::string> pixels{"01...", ".....", ".....", ".....", "....1"};
        const std::string source =
            need(sourceWithSprite(level.game(), 1, std::vector<std::string>{"red", "#123456"}, pixels));
        QCOMPARE(source, replaced(TinyGame().source(), "Player p\nred\n",
                                  "Player p\nred #123456\n01...\n.....\n.....\n.....\n....1\n"));
    }

    /// With two backgrounds, where the first that is drawn fills the cells that have none.
    void anyEditedLevelIsReadBackTheSame() {
        const std::string source = replaced(
            replaced(TinyGame{.level = "p.a#\n,ab\n..c,"}.source(), "Background .", "Sand ,\nred\n\nGrass ."),
            "ab = ", "background = grass or sand\nab = ");
        Dice dice(8);
        Level level = levelsOfSource(source).front();
        for (int round = 0; round < 600; ++round) {
            if (round % 20 == 0) level = levelsOfSource(source).front();
            const auto& brushes = level.game().spec().brushes;
            if (dice.below(8) == 0) level = level.resized({1 + dice.below(5), 1 + dice.below(4)});
            const Edit edit{dice.below(4) == 0 ? Edit::Verb::Erase : Edit::Verb::Paint,
                            &brushes[dice.below(brushes.size())]};
            std::ignore = apply(level, edit, dice.cellOf(level.size()));
            level.game().editing().mend(level);

            for (const std::string& text : {need(writeSource({&level, 1})), need(sourceWithNewLevel(level, 1))})
                QCOMPARE(writeLevelText(levelsOfSource(text).back()), writeLevelText(level));
            QVERIFY(need(carriedOver(level, level.game())) == level);
            if (dice.below(3) == 0) level = levelsOfSource(need(sourceWith(level))).front();
        }
    }
};

QTEST_GUILESS_MAIN(PuzzleScriptWriteTest)
#include "puzzlescript_write_test.moc"

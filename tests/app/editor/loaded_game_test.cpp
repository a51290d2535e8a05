// A game that is read from a file, with no line of it in the product, is checked, played, edited and surveyed.

#include "app/files/disk/disk.h"
#include "core/game/identity.h"
#include "core/game/level_text.h"
#include "solver/aids/survey.h"
#include "solver/prover.h"
#include "tests/support/editor_driver.h"
#include "tests/support/scratch.h"
#include "tests/support/toy/toy_game.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

QByteArray toyFile(const QString& name) {
    return need(files::readFile(sourcePath("tests/support/toy/" + name)));
}

/// With some words of its rules changed.
Registry meadow(const char* from = "meadow", const char* to = "meadow") {
    Registry known;
    known.add(readToyGame(toyFile("meadow.rules").replace(from, to).toStdString()));
    return known;
}

Level pondIn(const Registry& known) {
    return need(readLevelText(toyFile("pond.level").toStdString(), known));
}

}  // namespace

class LoadedGameTest : public QObject {
    Q_OBJECT

private slots:
    void aLevelKeepsItsGameAliveAndNoLonger() {
        auto level = std::make_unique<Level>(pondIn(meadow()));
        const std::weak_ptr<const Game> game = level->game().weak_from_this();
        QVERIFY(wins(*level, "S E E E E"));
        CHECK_CONTAINS(refusalOf(*level, "E E"), "the way is blocked");
        level.reset();
        QVERIFY(game.expired());
    }

    void aGameIsKnownByItsContent() {
        const Level level = pondIn(meadow());
        const Level changed = pondIn(meadow("pond   blocks", "pond   kills"));
        QVERIFY(level == pondIn(meadow()) && level != changed);
        QCOMPARE(identityOf(level), identityOf(pondIn(meadow())));
        QVERIFY(identityOf(level) != identityOf(changed) && identityText(level) != identityText(changed));
        CHECK_CONTAINS(faultOf(writeLevelText(level)), "unknown game 'meadow'");
    }

    void changingTheRulesChangesTheVerdict() {
        const auto verdictOf = [](const Registry& known) { return solver::check(pondIn(known), {}).verdict; };
        QCOMPARE(verdictOf(meadow()), solver::Verdict::Unique);
        QCOMPARE(verdictOf(meadow("pond   blocks", "pond   counts")), solver::Verdict::Multiple);
        QCOMPARE(verdictOf(meadow("bridge counts", "bridge kills")), solver::Verdict::Unsolvable);
    }

    void itIsSurveyedByItsOwnRules() {
        const solver::Survey safe = solver::survey(pondIn(meadow()), 100);
        QVERIFY(safe.isComplete);
        QCOMPARE(safe.reached.size(), 13U);
        const solver::Survey deadly = solver::survey(pondIn(meadow("pond   blocks", "pond   kills")), 100);
        QCOMPARE(deadly.reached.size(), 14U);
    }

    void itIsEditedSavedAndPlayedInTheEditor() {
        const Scratch scratch;
        const QString path = scratch.write("pond.level", toyFile("pond.level"));
        EditorDriver ui(path, meadow());
        AWAIT_TEXT(ui, "verdict", "Unique");
        ui.paint("bridge", {2, 2});
        AWAIT_TEXT(ui, "verdict", "Multiple");
        ui.press(QKeySequence::Save);
        AWAIT(need(files::readFile(path)).contains("..=.X\n..=..\n"));
        ui.editor().playtest()->watch("S S E E E N E");
        AWAIT(ui.editor().playtest()->isWon());
    }

    void theLiveVerdictFollowsRulesThatAreReadAgain() {
        EditorDriver ui(sourcePath("tests/support/toy/pond.level"), meadow());
        AWAIT_TEXT(ui, "verdict", "Unique");
        const QImage before = ui.pictureOfMap();
        ui.editor().document()->edit(pondIn(meadow("bridge counts #af7f4f", "bridge kills #ff0000")), "Reload");
        AWAIT_TEXT(ui, "verdict", "Unsolvable");
        QVERIFY(ui.pictureOfMap() != before);
        ui.press(QKeySequence::Undo);
        AWAIT_TEXT(ui, "verdict", "Unique");
    }
};

QTEST_MAIN(LoadedGameTest)
#include "loaded_game_test.moc"

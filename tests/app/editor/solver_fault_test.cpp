// A fault of the solver is shown as an internal error wherever the editor calls it.

#include <atomic>

#include "solver/prover.h"
#include "tests/support/editor_driver.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

// tests/CMakeLists.txt has the linker put the two wrappers in place of the real functions.
solver::Report realCheck(const Level& level, const solver::Options& options) asm("__real_" CHECK_SYMBOL);
solver::Report wrappedCheck(const Level& level, const solver::Options& options) asm("__wrap_" CHECK_SYMBOL);
solver::Continuation wrappedContinueFrom(const Level& level, std::span<const Move> played,
                                         const solver::Budget& budget) asm("__wrap_" CONTINUE_SYMBOL);

namespace {

constexpr const char* kTwoWays = "game: slinkers\n[heights]\n11011\n11011\n[actors]\nSB..F\n.B...";
constexpr const char* kFault = "Internal error: it broke; please report this level.";

std::atomic<bool> isBroken = false;

}  // namespace

/// It fails late, after it has given out its partial reports.
solver::Report wrappedCheck(const Level& level, const solver::Options& options) {
    solver::Report report = realCheck(level, options);
    if (isBroken || level.property("title") == "Breaks") throw std::logic_error("it broke");
    return report;
}

solver::Continuation wrappedContinueFrom(const Level& /*level*/, std::span<const Move> /*played*/,
                                         const solver::Budget& /*budget*/) {
    throw std::logic_error("it broke");
}

class SolverFaultTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { isBroken = false; }

    void aFaultIsNoVerdictAndIsNotRemembered() {
        const Scratch scratch;
        isBroken = true;
        EditorDriver ui(scratch.write("a.level", kTwoWays));
        AWAIT_TEXT(ui, "verdict", "Internal error");
        QCOMPARE(ui.textOf("claim"), kFault);
        QCOMPARE(ui.textOf("problems"), "Problems: 1");
        QVERIFY(ui.editor().verdict()->report() == nullptr && ui.find("watch shortest") == nullptr);
        ui.press(Qt::Key_W);
        CHECK_CONTAINS(ui.textOf("whatIfProgress").toStdString(), "It needs the level's own verdict first.");
        isBroken = false;
        ui.editor().document()->resize(6, 2);
        ui.press(QKeySequence::Undo);
        AWAIT_TEXT(ui, "verdict", "Multiple");
    }

    void eachAidAndTheHintSaySoAndStop() {
        const Scratch scratch;
        EditorDriver ui(scratch.write("a.level", kTwoWays));
        AWAIT(!ui.editor().verdict()->isSearching());
        isBroken = true;
        ui.press(Qt::Key_E);
        ui.press(Qt::Key_W);
        AWAIT_TEXT(ui, "whatIfProgress", QString("Erase. ") + kFault);
        QVERIFY(ui.editor().stage()->overlay(editor::Stage::Outcomes)->isEmpty());
        ui.press(Qt::Key_M);
        AWAIT_TEXT(ui, "suggestStatus", kFault);
        ui.editor().generator()->start(1, 1, {5, 2}, 2, 0);
        AWAIT_TEXT(ui, "generateStatus", kFault);
        QVERIFY(!ui.editor().suggestions()->isRunning() && !ui.editor().generator()->isRunning());
        ui.press(Qt::Key_F5);
        ui.press(Qt::Key_H);
        AWAIT_TEXT(ui, "hintText", kFault);
    }

    void checkAllGoesOnPastAFault() {
        const Scratch scratch;
        scratch.write("a.level", QByteArray("title: Breaks\n") + kTwoWays);
        scratch.write("b.level", kTwoWays);
        EditorDriver ui(scratch.write("p.json", R"({"sections": {"One": ["a.level", "b.level"]}})"));
        ui.click("checkAll");
        AWAIT_TEXT(ui, "badge 2", "multiple");
        QCOMPARE(ui.textOf("badge 1"), "internal error");
    }
};

QTEST_MAIN(SolverFaultTest)
#include "solver_fault_test.moc"

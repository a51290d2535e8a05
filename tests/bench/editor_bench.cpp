// The editor's timings. docs/editor.md says how to run it.

#include <fmt/format.h>

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QSignalSpy>
#include <algorithm>
#include <ctime>

#include <QRegularExpression>
#include "core/edit/edit.h"
#include "tests/support/editor_driver.h"
#include "tests/support/random_levels.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr int kRounds = 41;

/// Hills, with one cell in `rarity` given each of some brushes.
Level landscape(const Game& game, int side, int rarity) {
    Level level = editor::newLevel(game, {side, side}, true);
    Dice dice(3);
    const auto paint = [&](std::string_view id, Point cell) {
        std::ignore =
            apply(level, {Edit::Verb::Paint, &*std::ranges::find(game.spec().brushes, id, &Brush::id)}, cell);
    };
    for (int count = level.size().area() / rarity; count > 0; --count) {
        for (int step = 0; step < 5; ++step) game.editing().raise(level, dice.cellOf(level.size()), 1);
        for (const char* const id :
             {"slippery", "slippery", "track", "slope-e", "block", "block", "barrel", "beach-ball", "anvil"})
            paint(id, dice.cellOf(level.size()));
    }
    paint("slinker", {0, 0});
    paint("flag", {side - 1, side - 1});
    game.editing().raise(level, {side - 1, side - 1}, 8);
    return level;
}

/// The median milliseconds from an action to the next frame on screen.
double timeToFrame(QQuickWindow& window, const std::function<void(int)>& action) {
    std::vector<double> times;
    for (int round = 0; round < kRounds; ++round) {
        QTest::qWait(150);
        QSignalSpy frames(&window, &QQuickWindow::frameSwapped);
        QElapsedTimer timer;
        timer.start();
        action(round);
        if (frames.isEmpty()) frames.wait();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[kRounds / 2];
}

void run() {
    EditorDriver ui;
    editor::Editor& editor = ui.editor();
    const Game& game = ui.level().game();
    const auto frameTime = [&] {
        return timeToFrame(ui.window(),
                           [&](int round) { editor.stage()->camera()->pan({round % 2 == 0 ? 1.0 : -1.0, 0}); });
    };
    const auto awaitVerdict = [&] {
        std::ignore = QTest::qWaitFor([&] { return !editor.verdict()->isSearching(); }, 60'000);
    };

    editor.opener()->create("slinkers", 1, 1, false);
    editor.stage()->camera()->pan({5000, 0});
    const double empty = frameTime();
    editor.tabs()->openUnsaved(landscape(game, 12, 36));
    awaitVerdict();
    QTest::qWait(2000);
    const double typical = frameTime();
    fmt::print("a frame: empty view {:.1f} ms, 12x12 level {:.1f} ms, ratio {:.2f}\n", empty, typical,
               typical / empty);

    QSignalSpy idleFrames(&ui.window(), &QQuickWindow::frameSwapped);
    const std::clock_t before = std::clock();
    idleFrames.wait(3000);
    fmt::print("idle for 3 s: {} frames, {} ms of CPU\n", idleFrames.size(),
               (std::clock() - before) * 1000 / CLOCKS_PER_SEC);

    editor.tabs()->openUnsaved(landscape(game, 64, 100));
    const double large = frameTime();
    editor.toolbox()->setTool(editor::Toolbox::Raise);
    int searching = 0;
    const double edit = timeToFrame(ui.window(), [&](int round) {
        searching += editor.verdict()->isSearching() ? 1 : 0;
        editor.stage()->pin(Point{10 + round, 20});
        editor.pen()->tap();
    });
    fmt::print(
        "64x64: a frame {:.1f} ms, edit to screen {:.1f} ms, which is {:.2f} frames; the solver ran in {} of {}\n",
        large, edit, edit / large, searching, kRounds);
}

/// The median milliseconds until an action has had its effect, before the frame that shows it.
double timeUntil(const std::function<void(int)>& action, const std::function<bool()>& isDone) {
    std::vector<double> times;
    for (int round = 0; round < kRounds; ++round) {
        QTest::qWait(600);
        QElapsedTimer timer;
        timer.start();
        action(round);
        while (!isDone()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return times[kRounds / 2];
}

/// Each edit makes a level or rules that have not been seen, so that no verdict is known already.
void ownGame() {
    EditorDriver ui(qEnvironmentVariable("TILEPROOF_PUZZLESCRIPT_GAME", sourcePath("games/3-molehills.txt")));
    editor::Editor& editor = ui.editor();
    editor.pack()->showLevel(editor.pack()->levelCount() - 1);
    const QString source = editor.document()->edited()->text();
    const auto typeRule = [&](int round) {
        const QRegularExpression heading(
            "^rules\\s*$", QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
        editor.document()->setText(
            "[text]",
            QString(source).replace(heading, QString("RULES\n[ action Player ] -> message %1").arg(round)));
    };
    const double typing = timeUntil(typeRule, [] { return true; });

    const Level start = ui.level();
    std::vector<std::uint64_t> states;
    const auto paint = [&](int round) {
        Level level = start;
        const Point cell = level.size().pointAt(round % level.size().area());
        std::ignore = apply(level, {Edit::Verb::Paint, &level.game().spec().brushes[round % 2 == 0 ? 0 : 1]}, cell);
        level.setProperty("solution", QString("N ").repeated(round + 1).trimmed().toStdString());
        editor.document()->edit(std::move(level), "Paint");
    };
    const double painting = timeUntil(paint, [&] {
        const solver::Report* const report = editor.verdict()->report();
        if (editor.verdict()->isSearching() || report == nullptr) return false;
        states.push_back(report->states);
        return true;
    });
    std::ranges::sort(states);
    fmt::print(
        "own game: a typed rule is in force in {:.1f} ms; a painted cell has its verdict in {:.1f} ms, of {} "
        "states\n",
        typing, painting, states[states.size() / 2]);
}

/// Distinct small Sokoban levels, each with a title.
QByteArray collectionOf(int count) {
    QByteArray text;
    for (int index = 0; index < count; ++index) {
        const QByteArray walls =
            QByteArray::number(index, 2).rightJustified(17, '0').replace('0', ' ').replace('1', '#');
        text += "###################\n#@$.              #\n#" + walls +
                "#\n###################\nTitle: " + QByteArray::number(index) + "\n\n";
    }
    return text;
}

void browse(int count) {
    const Scratch scratch;
    const QString path = scratch.write("many.sok", collectionOf(count));
    EditorDriver ui;
    editor::OpenPack& pack = *ui.editor().pack();
    const auto timed = [&](const std::function<void()>& action) {
        QElapsedTimer timer;
        timer.start();
        action();
        ui.window().grabWindow();
        return timer.elapsed();
    };
    const auto opening = timed([&] { ui.editor().opener()->openPath(path); });
    const double leafing = timeToFrame(ui.window(), [&](int round) { pack.showLevel(count - 1 - round); });
    ui.editor().document()->setText("title", "Edited");
    const auto saving = timed([&] { ui.editor().saver()->save(); });
    const auto reloading = timed([&] {
        scratch.write("many.sok", collectionOf(count + 1));
        std::ignore = QTest::qWaitFor([&] { return pack.levelCount() > count && pack.levelNumber() > 0; }, 60'000);
    });
    const auto checking = timed([&] {
        ui.editor().packBrowser()->checkAll();
        std::ignore =
            QTest::qWaitFor([&] { return !ui.editor().packBrowser()->property("checking").toBool(); }, 600'000);
    });
    fmt::print(
        "{} levels: open {} ms, go to another {:.0f} ms, save one {} ms, follow a change {} ms, check all {} ms\n",
        count, opening, leafing, saving, reloading, checking);
}

}  // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    try {
        ownGame();
        if (QCoreApplication::arguments().contains("own")) return 0;
        run();
        for (const int count : {1000, 10'000, 100'000}) browse(count);
    } catch (const std::exception& fault) {
        qCritical("%s", fault.what());
        return 1;
    }
}

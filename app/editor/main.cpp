#include <QCommandLineParser>
#include <QGuiApplication>
#include <QTimer>
#include <algorithm>
#include <iostream>

#include "app/editor/editor.h"
#include "app/editor/player/player.h"
#include "app/editor/window.h"
#include "app/games/built_in.h"

namespace {

using namespace tileproof::editor;

constexpr int kFailure = 2;

int fail(const QString& message) {
    std::cerr << message.toStdString() << '\n';
    return kFailure;
}

/// Qt aborts the program when it finds none.
bool hasDisplay() {
#ifdef Q_OS_LINUX
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
#else
    return true;
#endif
}

/// Waits until `isReady`, though not for long.
int takeScreenshot(QQuickWindow& window, const QString& path, const std::function<bool()>& isReady) {
    const QDeadlineTimer deadline(3000);
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if ((window.isExposed() && isReady()) || deadline.hasExpired()) loop.quit();
    });
    poll.start(50);
    loop.exec();
    return window.grabWindow().save(path) ? 0 : fail(path + ": cannot write the picture");
}

QQuickWindow& needWindow(QQmlApplicationEngine& engine, LevelHost& host) {
    QQuickWindow* const window = openWindow(engine, host);
    if (window == nullptr)
        throw std::runtime_error("tileproof-editor cannot load its window; scripts/setup installs what it needs");
    return *window;
}

int edit(const QString& file, const std::optional<QString>& screenshot) {
    Editor editor(tileproof::builtInGames());
    QQmlApplicationEngine engine;
    QQuickWindow& window = needWindow(engine, editor);
    QObject::connect(editor.messages(), &Messages::failed,
                     [](const QString& /*title*/, const QString& message) { fail(message); });
    const bool isOpen = file.isEmpty() || editor.opener()->openPath(file);
    if (!screenshot) {
        editor.greet();
        return QCoreApplication::exec();
    }
    const auto isReady = [&editor] {
        // Wherever the pointer happens to rest, the brush's ghost is no part of the level.
        editor.stage()->leave();
        return !editor.verdict()->isSearching();
    };
    return isOpen ? takeScreenshot(window, *screenshot, isReady) : kFailure;
}

int play(const QString& pack, const std::optional<QString>& screenshot) {
    Player player(pack, tileproof::builtInGames());
    // The window says so too, for those who started it from the desktop.
    const int status = player.current() < 0 ? fail(player.campaign()->notice()) : 0;
    if (status != 0 && screenshot) return status;
    QQmlApplicationEngine engine;
    QQuickWindow& window = needWindow(engine, player);
    return screenshot ? takeScreenshot(window, *screenshot, [] { return true; })
                      : std::max(status, QCoreApplication::exec());
}

int run(int argc, char** argv) {
    QCommandLineParser parser;
    parser.setApplicationDescription("Draw a tile puzzle in 3D, see it proved, and play it.");
    parser.addPositionalArgument("FILE", "A level, pack, Sokoban collection or PuzzleScript game to open.",
                                 "[FILE]");
    const QCommandLineOption screenshot("screenshot", "Draw the window to a picture and exit.", "OUT.png");
    const QCommandLineOption playing("play", "Play FILE as a finished game; with no FILE, the Slinkers pack.");
    parser.addOptions({playing, screenshot});
    parser.addHelpOption();
    parser.addVersionOption();

    // --help and --version work without a display.
    const bool canDraw = hasDisplay();
    const auto application = canDraw
                                 ? std::unique_ptr<QCoreApplication>(std::make_unique<QGuiApplication>(argc, argv))
                                 : std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setOrganizationName("Tileproof");
    QCoreApplication::setApplicationName("tileproof-editor");
    QCoreApplication::setApplicationVersion(TILEPROOF_VERSION);
    if (!parser.parse(QCoreApplication::arguments())) return fail(parser.errorText());
    parser.process(*application);
    const QStringList files = parser.positionalArguments();
    if (files.size() > 1) return fail("tileproof-editor opens one FILE at a time");
    if (!canDraw)
        return fail("tileproof-editor needs a display. Without one, use xvfb-run or the tileproof command.");

    QGuiApplication::setDesktopFileName(parser.isSet(playing) ? "tileproof-slinkers" : "tileproof-editor");
    const auto picture = parser.isSet(screenshot) ? std::optional(parser.value(screenshot)) : std::nullopt;
    return (parser.isSet(playing) ? play : edit)(files.value(0), picture);
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        return fail(error.what());
    }
}

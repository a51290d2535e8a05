#include <QCommandLineParser>
#include <QGuiApplication>
#include <QTimer>
#include <algorithm>
#include <iostream>

#include "app/editor/window.h"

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

/// Waits for the verdict, though not for long.
int takeScreenshot(QQuickWindow& window, LiveVerdict& verdict, const QString& path) {
    const QDeadlineTimer deadline(3000);
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if ((window.isExposed() && !verdict.isSearching()) || deadline.hasExpired()) loop.quit();
    });
    poll.start(50);
    loop.exec();
    return window.grabWindow().save(path) ? 0 : fail(path + ": cannot write the picture");
}

int run(int argc, char** argv) {
    QCommandLineParser parser;
    parser.setApplicationDescription("Draw a tile puzzle in 3D, see it proved, and play it.");
    parser.addPositionalArgument("FILE", "A level, pack or Sokoban collection to open.", "[FILE]");
    const QCommandLineOption screenshot("screenshot", "Draw the window to a picture and exit.", "OUT.png");
    parser.addOption(screenshot);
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

    Editor editor;
    QQmlApplicationEngine engine;
    QQuickWindow* const window = openWindow(engine, editor);
    if (window == nullptr)
        return fail("tileproof-editor cannot load its window; scripts/setup installs what it needs");
    QObject::connect(editor.storage(), &Storage::failed,
                     [](const QString& /*title*/, const QString& message) { fail(message); });
    const bool isOpen = files.isEmpty() || editor.storage()->openPath(files.front());
    if (!parser.isSet(screenshot)) return QCoreApplication::exec();
    return isOpen ? takeScreenshot(*window, *editor.verdict(), parser.value(screenshot)) : kFailure;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        return fail(error.what());
    }
}

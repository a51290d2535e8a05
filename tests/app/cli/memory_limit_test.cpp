// The whole process keeps to --max-memory, on levels whose set-up or whose successors are huge.

#include <sys/resource.h>

#include "tests/support/scratch.h"

using namespace tileproof::test;

namespace {

constexpr int kMegabytes = 60;

/// One position has tens of thousands of successors, of 15 KB each. The flag is too high to walk to.
QByteArray manyTools() {
    QByteArray text = "game: slinkers\ntools: match 255";
    for (const char* const tool : {"bowling-ball", "beach-ball", "laser-n", "laser-e", "mirror-ns", "mirror-ew"})
        text += QByteArray(", ") + tool + " 255";
    const QByteArray empty(63, '.');
    return text + "\n[heights]\n" + (QByteArray(64, '1') + '\n').repeated(63) + QByteArray(63, '1') +
           "9\n[actors]\nS" + empty + '\n' + (empty + ".\n").repeated(62) + empty + "F\n";
}

/// A key takes 8 KB, and there are 56,000 won positions.
QByteArray manyBoxes() {
    const QByteArray wall = QByteArray(255, '#') + '\n';
    const QByteArray floor = '#' + QByteArray(253, ' ') + "#\n";
    const QByteArray boxes = "#  " + QByteArray("$ . ").repeated(62) + "   #\n";
    return wall + "#@" + floor.mid(2) + (floor + boxes).repeated(125) + floor + wall;
}

}  // namespace

class MemoryLimitTest : public QObject {
    Q_OBJECT

private slots:
    void thePeakStaysWithinTheLimit_data() {
        QTest::addColumn<QStringList>("arguments");
        for (const char* const arguments :
             {"check a.level --threads 1", "solve a.level --threads 8 --algorithm astar",
              "check b.sok --threads 64", "solve b.sok --threads 2 --algorithm astar",
              "solve a.level b.sok a.level --threads 3"})
            QTest::newRow(arguments) << QString(arguments).split(' ');
    }
    void thePeakStaysWithinTheLimit() {
        QFETCH(const QStringList, arguments);
        const Scratch scratch;
        scratch.write("a.level", manyTools());
        scratch.write("b.sok", manyBoxes());
        const Outcome outcome =
            scratch.tileproof(arguments + QStringList{"--json", "--max-memory", QString::number(kMegabytes)});
        QCOMPARE(outcome.errors, "");
        QVERIFY(!outcome.lines().empty());
        for (const Json& line : outcome.lines()) QCOMPARE(line.value("budget", ""), "memory");
        rusage children{};
        getrusage(RUSAGE_CHILDREN, &children);
        // Code that is first run after the start is not counted.
        QVERIFY2(children.ru_maxrss / 1024 <= kMegabytes + 4,
                 qPrintable(QString::number(children.ru_maxrss / 1024)));
    }
};

QTEST_GUILESS_MAIN(MemoryLimitTest)
#include "memory_limit_test.moc"

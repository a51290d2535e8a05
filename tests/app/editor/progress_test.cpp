#include <sys/resource.h>

#include <QDir>

#include "app/editor/player/campaign.h"
#include "app/editor/settings/places.h"
#include "app/files/disk/disk.h"
#include "tests/support/children.h"
#include "tests/support/packs.h"
#include "tests/support/window_driver.h"

using namespace tileproof;
using namespace tileproof::test;
using editor::Campaign;

namespace {

constexpr auto kCutShort = "{\"format\": 1, \"lev";

/// For each level "-" if it is closed, "o" if it is open, and if it is won its defeaters or "w".
QString standingOf(auto&& campaign) {
    QStringList marks;
    for (int index = 0; index < campaign.levels()->count(); ++index) {
        const QVariantMap row = campaign.levels()->get(index);
        const QString state = row["won"].toBool() ? "w" : row["open"].toBool() ? "o" : "-";
        marks << (row["defeaters"].toString().isEmpty() ? state : row["defeaters"].toString());
    }
    return marks.join('|');
}

QString progressPath() {
    return editor::userDataPath("progress.json");
}

}  // namespace

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void itSurvivesThePackBeingReorderedExtendedRevisedAndMoved() {
        const PrivateHome home;
        const Scratch scratch;
        Campaign first(writeLetterPack(scratch, "ABCD"), games());
        QCOMPARE(standingOf(first), "o|-|-|-");
        first.win(0, " Ada ");
        first.win(1, "");
        QCOMPARE(standingOf(first), "Ada|w|o|-");
        QCOMPARE(standingOf(Campaign(writeLetterPack(scratch, "EDCBA"), games())), "o|-|o|w|Ada");
        QCOMPARE(standingOf(Campaign(writeLetterPack(scratch, "AEFBCD"), games())), "Ada|o|-|w|o|-");
        QCOMPARE(standingOf(Campaign(writeLetterPack(scratch, "aBcD"), games())), "Ada|w|o|-");
        // While the old board is there, a new one of its title is another level.
        QCOMPARE(standingOf(Campaign(writeLetterPack(scratch, "DaA"), games())), "o|-|Ada");
        const Scratch elsewhere;
        QCOMPARE(standingOf(Campaign(writeLetterPack(elsewhere, "ABCD"), games())), "Ada|w|o|-");
    }

    void copiesOfALevelAreWonOneByOne() {
        const PrivateHome home;
        const Scratch scratch;
        const QString pack = writeLetterPack(scratch, "ABAC");
        Campaign(pack, games()).win(0, "Ada");
        QCOMPARE(standingOf(Campaign(pack, games())), "Ada|o|-|-");
        Campaign(pack, games()).win(1, "");
        QCOMPARE(standingOf(Campaign(pack, games())), "Ada|w|o|-");
        Campaign(pack, games()).win(2, "Bo");
        QCOMPARE(standingOf(Campaign(writeLetterPack(scratch, "DABAC"), games())), "o|Ada|w|Bo|o");
    }

    void aRevisedLevelsWinDoesNotGoToAnotherOfItsTitleOrNumber() {
        const PrivateHome home;
        const Scratch scratch;
        Campaign(writeLetterPack(scratch, "A"), games()).win(0, "Ada");
        writeLetterPack(scratch, "aB");
        scratch.write("1.level", scratch.read("1.level").replace("title: B", "title: A"));
        QCOMPARE(standingOf(Campaign(scratch.path("pack.json"), games())), "o|-");

        const QByteArray rest = "######\n#@ $.#\n######\n\n######\n#@$ .#\n######\n";
        Campaign(scratch.write("set.sok", "#####\n#@$.#\n#####\n\n" + rest), games()).win(0, "Ada");
        QCOMPARE(standingOf(Campaign(scratch.write("set.sok", rest), games())), "o|-");
    }

    void aFaultyLevelIsNamedAndBarsNobody() {
        const PrivateHome home;
        const Scratch scratch;
        Campaign campaign(writeLetterPack(scratch, "?A?BC"), games());
        QCOMPARE(standingOf(campaign), "-|o|-|-|-");
        CHECK_CONTAINS(campaign.levels()->get(2)["fault"].toString().toStdString(), "2.level:7:");
        campaign.win(1, "");
        QCOMPARE(standingOf(campaign), "-|w|-|o|-");
        Campaign none(scratch.path("none.json"), games());
        QVERIFY(none.sections()->count() == 0 && none.notice().contains("no such file"));
    }

    void twoProgramsAtOnceKeepEachOthersWinsAndNames() {
        const PrivateHome home;
        const Scratch scratch;
        const QString pack = writeLetterPack(scratch, "ABC");
        Campaign one(pack, games());
        Campaign other(pack, games());
        one.win(0, "Zoë");
        one.win(1, "Zoë");
        other.win(0, "Bo");
        QCOMPARE(standingOf(Campaign(pack, games())), "Bo, Zoë|Zoë|o");
    }

    void aDamagedFileIsSetAsideAndANewerOneLeftAlone() {
        const PrivateHome home;
        const Scratch scratch;
        const QString pack = writeLetterPack(scratch, "AB");
        QVERIFY(files::writeFile(progressPath(), kCutShort));
        Campaign afresh(pack, games());
        QVERIFY(afresh.notice().contains("progress.json.damaged"));
        afresh.win(0, "Ada");
        QCOMPARE(standingOf(Campaign(pack, games())), "Ada|o");
        QCOMPARE(need(files::readFile(progressPath() + ".damaged")), kCutShort);

        QVERIFY(files::writeFile(progressPath(), R"({"format": 2})"));
        afresh.win(1, "Bo");
        QVERIFY(afresh.notice().contains("newer"));
        QCOMPARE(standingOf(afresh), "Ada|Bo");
        QCOMPARE(need(files::readFile(progressPath())), R"({"format": 2})");
    }

    void aFileThatCannotBeReadIsNotTakenForADamagedOne() {
        const PrivateHome home;
        const Scratch scratch;
        // Root can read any file, but not a folder.
        QVERIFY(QDir().mkpath(progressPath()));
        Campaign campaign(writeLetterPack(scratch, "AB"), games());
        campaign.win(0, "Ada");
        CHECK_CONTAINS(campaign.notice().toStdString(), "progress.json: cannot read the file");
        QVERIFY(QFileInfo(progressPath()).isDir() && !QFileInfo::exists(progressPath() + ".damaged"));
    }

    void aFailedSaveIsShownAndTheWinIsSavedWithTheNext() {
        const PrivateHome home;
        const Scratch scratch;
        const QString pack = writeLetterPack(scratch, "AB");
        Campaign campaign(pack, games());
        const QString folder = QFileInfo(progressPath()).path();
        QVERIFY(QDir().rename(folder, folder + "-away") && files::writeFile(folder, "in the way"));
        campaign.win(0, "Ada");
        QVERIFY(campaign.notice().startsWith("Progress cannot be saved."));
        QVERIFY(QFile::remove(folder));
        campaign.win(1, "Bo");
        QCOMPARE(campaign.notice(), "");
        QCOMPARE(standingOf(Campaign(pack, games())), "Ada|Bo");
    }

    void aKillOrAFileSizeLimitLosesNoEarlierWin() {
        const PrivateHome home;
        const Scratch scratch;
        const QString pack = writeLetterPack(scratch, "AB");
        Campaign campaign(pack, games());
        campaign.win(0, "Ada");
        QCOMPARE(statusOf(startChild([&] {
                     const rlimit limit{200, 200};
                     setrlimit(RLIMIT_FSIZE, &limit);
                     campaign.win(1, "Bo");
                     return campaign.notice().endsWith("File too large");
                 })),
                 0);
        QCOMPARE(standingOf(Campaign(pack, games())), "Ada|o");

        // Only a system call can change a file, so this tries every moment that matters.
        const QByteArray before = need(files::readFile(progressPath()));
        const auto sign = [&] {
            campaign.win(1, "Cy");
            return campaign.notice().isEmpty();
        };
        QStringList left;
        bool wasKilled = true;
        for (int calls = 0; wasKilled; ++calls) {
            QVERIFY(files::writeFile(progressPath(), before));
            wasKilled = killAtSystemCall(sign, calls);
            // A lock that was cut short would make the next child wait instead of write.
            QFile::remove(progressPath() + ".lock");
            if (wasKilled) left << standingOf(Campaign(pack, games()));
        }
        left.removeDuplicates();
        QCOMPARE(left, (QStringList{"Ada|o", "Ada|Cy"}));
    }

    void aFileOfFormatOneOpensWhole() {
        const PrivateHome home;
        QVERIFY(QFile::copy(sourcePath("tests/format-1/progress.json"), progressPath()));
        const Scratch scratch;
        // Under another title, only the fingerprints can match.
        writeLetterPack(scratch, "ABCD");
        const QString pack = scratch.write("other.json", scratch.read("pack.json").replace("Letters", "Other"));
        QCOMPARE(standingOf(Campaign(pack, games())), "Ada, Zoë|w|o|-");
        // It did not tell copies apart, so its wins count for them all.
        QCOMPARE(standingOf(Campaign(writeLetterPack(scratch, "ADA"), games())), "Ada, Zoë|o|Ada, Zoë");
    }
};

QTEST_GUILESS_MAIN(ProgressTest)
#include "progress_test.moc"

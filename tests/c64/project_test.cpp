// Exporting into a folder that builds the C64 game, again and again.

#include <QCryptographicHash>

#include "tests/support/c64_packs.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

Outcome exportInto(const Scratch& scratch, const QString& level, const QStringList& more = {}) {
    return scratch.tileproof(QStringList{"export", sourcePath(level), "-o", "mine/"} + more);
}

QByteArray built(const Scratch& scratch) {
    const Outcome outcome = scratch.run("make", {"-j2", "-C", "mine"});
    if (outcome.status != 0) throw std::runtime_error(outcome.errors);
    return scratch.read("mine/game.prg");
}

void edit(const Scratch& scratch, const QString& name, const QByteArray& from, const QByteArray& to) {
    QVERIFY(scratch.read(name).contains(from));
    scratch.write(name, scratch.read(name).replace(from, to));
}

}  // namespace

class ProjectTest : public QObject {
    Q_OBJECT

private slots:
    void withArtAndTunesItBuildsTheSameProgramUnderItsOwnLicence() {
        const Scratch scratch;
        scratch.write("a.level", oneStepLevel("title: \" .byte 1 ; \\"));
        scratch.write("t.png", pngOf(randomTitlePicture(1, true)));
        scratch.write("t.sid", countingTune(1));
        scratch.write("p.json",
                      R"({"c64": {"picture": "t.png", "tune": "t.sid"}, "sections": {"All": ["a.level"]}})");
        const Outcome outcome = scratch.tileproof({"export", "p.json", "-o", "p.prg", "--json"});
        QCOMPARE(scratch.tileproof({"export", "p.json", "-o", "mine/"}).status, 0);
        QCOMPARE(built(scratch), scratch.read("p.prg"));
        QVERIFY(scratch.read("mine/LICENSE").contains("0BSD") && scratch.read("mine/README.md").contains("0BSD"));
        CHECK_CONTAINS(scratch.read("mine/passwords.txt").toStdString(),
                       outcome.lines().at(0).at("password").get<std::string>());
    }

    void exportingAgainKeepsEditsAndRenewsTheLevels() {
        const Scratch scratch;
        exportInto(scratch, "levels/2-thin-ice.level");
        edit(scratch, "mine/common/title.s", "PRESS FIRE OR SPACE", "PUSH MY BUTTON");
        scratch.write("mine/game/extra.s", ".rodata\n.byte \"MY EXTRA\"\n");
        const QByteArray first = built(scratch);
        for (const QStringList& more : {QStringList(), QStringList{"--force"}}) {
            QCOMPARE(exportInto(scratch, "levels/starter-pack.json", more).status, 0);
            const QByteArray again = built(scratch);
            QVERIFY(again.size() > first.size() && again.contains("PUSH MY BUTTON") && again.contains("MY EXTRA"));
        }
    }

    void anotherGameBuildsAndSetsTheOldGamesEditsAside() {
        const Scratch scratch;
        exportInto(scratch, "levels/2-thin-ice.level");
        edit(scratch, "mine/game/main.s", "A SLINKER", "A FROG");
        edit(scratch, "mine/game/refusal.s", "TOO HIGH", "TOO TALL");
        built(scratch);
        CHECK_CONTAINS(exportInto(scratch, "tests/c64/yard.level").errors,
                       "your game/main.s is now game/main.s.old");
        scratch.tileproof({"export", sourcePath("tests/c64/yard.level"), "-o", "a.prg"});
        QCOMPARE(built(scratch), scratch.read("a.prg"));
        QVERIFY(scratch.read("mine/game/main.s.old").contains("A FROG") &&
                scratch.read("mine/game/refusal.s.old").contains("TOO TALL"));
    }

    void aNewerRuntimeReplacesOnlyWhatWasNotEdited() {
        const Scratch scratch;
        exportInto(scratch, "levels/2-thin-ice.level");
        const auto hashOf = [](const QByteArray& bytes) {
            return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
        };
        const QByteArray title = scratch.read("mine/common/title.s");
        const QByteArray menu = scratch.read("mine/common/menu.s");
        for (const QByteArray& now : {title, menu})
            edit(scratch, "mine/.tileproof-export", hashOf(now), hashOf("older"));
        scratch.write("mine/common/title.s", "older");
        scratch.write("mine/common/menu.s", "older, and edited");
        CHECK_CONTAINS(exportInto(scratch, "levels/2-thin-ice.level").errors, "merge in common/menu.s.new");
        QCOMPARE(scratch.read("mine/common/title.s"), title);
        QCOMPARE(scratch.read("mine/common/menu.s"), "older, and edited");
        QCOMPARE(scratch.read("mine/common/menu.s.new"), menu);
    }

    void anyOtherFolderIsWrittenOnlyByForceAndLosesNothing() {
        const Scratch scratch;
        for (const QString name : {"Makefile", "notes", "game/stale.s"}) scratch.write("mine/" + name, "mine");
        CHECK_CONTAINS(exportInto(scratch, "levels/2-thin-ice.level").errors, "not empty");
        QCOMPARE(scratch.read("mine/Makefile"), "mine");
        QCOMPARE(exportInto(scratch, "levels/2-thin-ice.level", {"--project", "--force"}).status, 0);
        QVERIFY(built(scratch).startsWith("\x01\x08"));
        for (const QString name : {"Makefile.old", "notes", "game/stale.s.old"})
            QCOMPARE(scratch.read("mine/" + name), "mine");
    }
};

QTEST_GUILESS_MAIN(ProjectTest)
#include "project_test.moc"

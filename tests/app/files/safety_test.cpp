// A save leaves the old file or the new one, whole, whatever goes wrong.

#include <sys/resource.h>
#include <unistd.h>

#include <QDir>
#include <set>

#include "app/files/disk/disk.h"
#include "app/files/formats/json/pack.h"
#include "app/files/saving.h"
#include "core/game/properties.h"
#include "tests/support/children.h"
#include "tests/support/fixtures.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

constexpr int kFileSizeLimit = 1000;
/// So that a file takes several writes, and is over that limit.
const std::string kLongText(40'000, 'x');

Level titled(const std::string& title) {
    return levelFrom("game: sokoban\ntitle: " + title + "\nhint: " + kLongText + "\n[board]\n#####\n#@$.#\n#####");
}

/// Each kind of save turns a file into the other of its two versions.
Result<void> flip(const QString& path) {
    if (path.endsWith("pack.json")) {
        files::PackOutline outline = need(files::readPackOutline(path));
        outline.sections.front().paths.swapItemsAt(0, 1);
        return files::writePack(path, outline);
    }
    const files::Entry origin = files::load(path, games()).front();
    if (!origin.level) return std::unexpected(origin.level.error());
    const Level other = titled(origin.level->property(key::kTitle) == "A" ? "B" : "A");
    if (path.contains("export")) return files::writeFile(path, need(files::encode(path, {&other, 1})));
    const auto saved = files::saveInPlace(origin, other);
    return saved ? Result<void>() : std::unexpected(saved.error());
}

QString writeFirstVersion(const Scratch& scratch, const QString& name) {
    if (name.endsWith("pack.json")) {
        const nlohmann::ordered_json pack{{"title", kLongText}, {"sections", {{"S", {"a.level", "b.level"}}}}};
        return scratch.write(name, QByteArray::fromStdString(pack.dump(2) + "\n"));
    }
    const std::vector levels(name.endsWith(".sok") ? 3 : 1, titled("A"));
    return scratch.write(name, need(files::encode(name, levels)));
}

bool failsWith(const QString& path, std::string_view cause) {
    const auto saved = flip(path);
    return !saved && saved.error().message.contains(cause);
}

}  // namespace

class SafetyTest : public QObject {
    Q_OBJECT

    static void addKindsOfSave() {
        QTest::addColumn<QString>("name");
        for (const char* const name : {"a.level", "set.sok", "pack.json", "export.json"})
            QTest::newRow(name) << name;
    }

private slots:
    void aFileSizeLimitIsReported_data() { addKindsOfSave(); }
    void aFileSizeLimitIsReported() {
        QFETCH(const QString, name);
        const Scratch scratch;
        const QString path = writeFirstVersion(scratch, name);
        const QByteArray old = scratch.read(name);
        const pid_t child = startChild([&] {
            const rlimit limit{kFileSizeLimit, kFileSizeLimit};
            return setrlimit(RLIMIT_FSIZE, &limit) == 0 && failsWith(path, "cannot write the file: File too large");
        });
        QCOMPARE(statusOf(child), 0);
        QVERIFY(scratch.read(name) == old && scratch.names() == QStringList{name});
    }

    void theCommandLineReportsAFileSizeLimit() {
        const Scratch scratch;
        scratch.write("out.json", "old");
        for (const QString output : {"out.json", "new.prg", "project/"}) {
            const Outcome outcome =
                scratch.run("sh", {"-c", R"(ulimit -f 1; exec "$0" export "$1" -o "$2")", programPath("tileproof"),
                                   sourcePath("levels/sokoban"), output});
            QCOMPARE(outcome.status, 2);
            CHECK_CONTAINS(outcome.errors, output.toStdString() + ": cannot write the file: File too large");
        }
        QVERIFY(scratch.read("out.json") == "old" && scratch.names() == QStringList{"out.json"});
    }

    void aReadOnlyFolderOrFileIsReported_data() { addKindsOfSave(); }
    void aReadOnlyFolderOrFileIsReported() {
        QFETCH(const QString, name);
        const Scratch scratch;
        const QString path = writeFirstVersion(scratch, name);
        const QByteArray old = scratch.read(name);
        for (const auto& [folder, file] : {std::pair{"555", "666"}, {"777", "444"}}) {
            QVERIFY(scratch.run("chmod", {folder, "."}).status == 0 &&
                    scratch.run("chmod", {file, name}).status == 0);
            const pid_t child = startChild([&] {
                // Nothing is read-only to root.
                constexpr uid_t kNobody = 65534;
                if (geteuid() == 0 && setuid(kNobody) != 0) return false;
                return failsWith(path, "cannot write the file");
            });
            const int status = statusOf(child);
            scratch.run("chmod", {"700", "."});
            QCOMPARE(status, 0);
            QVERIFY(scratch.read(name) == old && scratch.names() == QStringList{name});
        }
    }

    void aLinkStaysAndItsTargetKeepsItsPermissions_data() { addKindsOfSave(); }
    void aLinkStaysAndItsTargetKeepsItsPermissions() {
        QFETCH(const QString, name);
        const Scratch scratch;
        const QString target = writeFirstVersion(scratch, "far/" + name);
        const QByteArray old = scratch.read("far/" + name);
        // The link's `..` is far/, though the path that leads to it says otherwise.
        const char* const script =
            R"(mkdir far/in && ln -s far/in near && ln -s "../$0" "near/$0" && chmod 640 "far/$0")";
        QCOMPARE(scratch.run("sh", {"-c", script, name}).status, 0);
        const auto permissions = QFileInfo(target).permissions();
        QVERIFY(flip(scratch.path("near/" + name)));
        QVERIFY(QFileInfo(scratch.path("near/" + name)).isSymLink() && scratch.read("far/" + name) != old);
        QCOMPARE(QFileInfo(target).permissions(), permissions);
        QCOMPARE(scratch.names(), (QStringList{"far", "near"}));
    }

    void whatIsNotAFileIsNotReplaced() {
        const Scratch scratch;
        QCOMPARE(scratch.run("mkfifo", {"pipe.level"}).status, 0);
        CHECK_CONTAINS(files::saveAs(scratch.path("pipe.level"), titled("A"), nullptr).error().message, "device");
        QVERIFY(!QFileInfo(scratch.path("pipe.level")).isFile());
    }

    void aKillAtAnyMomentLeavesAWholeFile_data() { addKindsOfSave(); }
    void aKillAtAnyMomentLeavesAWholeFile() {
        QFETCH(const QString, name);
        const Scratch scratch;
        const QString path = writeFirstVersion(scratch, name);
        const QByteArray first = scratch.read(name);
        QVERIFY(flip(path));
        const QByteArray second = scratch.read(name);
        QVERIFY(first != second && flip(path));

        // Only a system call can change a file, so this tries every moment that matters.
        std::set<QByteArray> left;
        bool wasKilled = true;
        for (int calls = 0; wasKilled; ++calls) {
            scratch.write(name, first);
            wasKilled = killAtSystemCall([&] { return flip(path).has_value(); }, calls);
            if (wasKilled) left.insert(scratch.read(name));
        }
        QVERIFY(left == (std::set{first, second}));
    }
};

QTEST_GUILESS_MAIN(SafetyTest)
#include "safety_test.moc"

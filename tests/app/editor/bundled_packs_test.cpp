// What the Slinkers and Sokoban packs promise.

#include <set>

#include "app/drawing/mesh.h"
#include "app/editor/view/camera.h"
#include "app/files/loading.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/games/slinkers/catalogue.h"
#include "solver/prover.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;
using slinkers::Kind;

namespace {

/// Nothing unless the level is unique.
std::optional<std::set<std::string>> planOf(const Level& level) {
    if (objectToPlaying(level)) return std::nullopt;
    const solver::Report report = solver::check(level, {.budget = {.states = 20'000'000}});
    if (report.cutShortBy) throw std::runtime_error("a level's plan was not settled");
    if (report.verdict != solver::Verdict::Unique) return std::nullopt;
    const std::vector<std::string> deeds = need(report.minimal).deeds;
    return std::set(deeds.begin(), deeds.end());
}

Level withoutMarks(Level level, int layer, std::string_view marks) {
    for (const Point cell : level.size().cells()) {
        if (marks.contains(level.mark(layer, cell))) level.setMark(layer, cell, slinkers::kNone);
    }
    return level;
}

template <class Predicate>
Level withoutActors(const Level& level, Predicate goes) {
    Level rest = level;
    rest.clearActors();
    for (const Actor& actor : level.actors()) {
        if (!goes(actor, slinkers::speciesOf(actor.type).kind)) rest.putOnTop(actor);
    }
    return rest;
}

/// For each kind of tile and actor, and for stacking, the level without it.
std::map<std::string, Level> deprivationsOf(const Level& level) {
    std::map<std::string, Level> all{{"slope", withoutMarks(level, slinkers::kSlopes, "^>v<")},
                                     {"slippery", withoutMarks(level, slinkers::kSurfaces, "~")},
                                     {"track", withoutMarks(level, slinkers::kSurfaces, "=")},
                                     {"moving", withoutMarks(level, slinkers::kSurfaces, "^>v<")},
                                     {"teleport", withoutMarks(level, slinkers::kSurfaces, "12345678")},
                                     {"stacking", withoutActors(level, [&](const Actor& actor, Kind kind) {
                                          return !isCover(kind) && &actor != level.stackAt(actor.cell).data();
                                      })}};
    for (int index = 0; index < slinkers::kKindCount; ++index) {
        const auto gone = static_cast<Kind>(index);
        all.emplace(nameOf(gone), withoutActors(level, [gone](const Actor&, Kind kind) { return kind == gone; }));
    }
    return all;
}

bool needsEachOfSeveralSlinkers(const Level& level) {
    const ActorType slinker = slinkers::typeOf({Kind::Slinker});
    return level.countOf(slinker) > 1 && std::ranges::all_of(level.actors(), [&](const Actor& one) {
               return one.type != slinker ||
                      planOf(withoutActors(level, [&](const Actor& actor, Kind) { return &actor == &one; })) !=
                          planOf(level);
           });
}

/// Whether the middle of a cell's top, or of each of its actors, shows in one of the four views.
bool canBeSeen(const Level& level, Point cell) {
    const Terrain terrain = level.game().looks().terrain(level);
    Grid<int> stacks(level.size());
    for (const Actor& actor : level.actors()) ++stacks[actor.cell];
    const double ground = need(terrain[cell]).shape.heightAt(0, 0);
    return std::ranges::any_of(std::array{0.0F, 90.0F, 180.0F, 270.0F}, [&](float heading) {
        const QVector3D back = editor::Camera::orientationAt(heading) * QVector3D(0, 0, 100);
        const Vector3 toEye{back.x(), back.z(), back.y() / kRise};
        const Ray ray{{cell.x + toEye.east, cell.y + toEye.south, ground + (stacks[cell] > 0 ? 0.5 : 0) + toEye.up},
                      {-toEye.east, -toEye.south, -toEye.up}};
        return pickCell(terrain, stacks, ray) == cell;
    });
}

}  // namespace

class BundledPacksTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        levels_ = levelsAt(pack_);
        QCOMPARE(levels_.size(), 30U);
    }

    void thirtyLevelsAreTightAndEightAreLong() {
        const Outcome outcome = Scratch().tileproof({"check", pack_, "--require", "tight", "--json"});
        QCOMPARE(outcome.status, 0);
        std::map<std::string, int> sections;
        int longOnes = 0;
        for (const Json& line : outcome.lines()) {
            QCOMPARE(line["intended"].get<std::string>(), "ok");
            ++sections[line["section"].get<std::string>()];
            longOnes += line["section"] == "Hard" && line["moves"] >= 40 && line["deeds"] >= 6 ? 1 : 0;
        }
        QVERIFY((sections == std::map<std::string, int>{{"Simple", 10}, {"Medium", 10}, {"Hard", 10}}));
        QVERIFY(longOnes >= 8);
    }

    void eachHasATitleAHintAndFewDecoys() {
        std::set<std::string_view> titles;
        std::map<Grain, int> grains;
        for (const Level& level : levels_) {
            QVERIFY(!level.property(key::kTitle).empty() && !level.property(key::kHint).empty());
            QVERIFY(decoysOf(level).size() <= 2);
            titles.insert(level.property(key::kTitle));
            ++grains[grainOf(level)];
        }
        QCOMPARE(titles.size(), 30U);
        QVERIFY(grains[Grain::Steps] <= 3 && grains[Grain::Pieces] == 0);
    }

    void everyTileActorAndToolIsNeededSomewhere() {
        QStringList unneeded{"match@", "bowling-ball@", "beach-ball@", "laser-", "mirror-", "wrench-"};
        for (const auto& [name, without] : deprivationsOf(levels_.front())) unneeded << name.c_str();
        for (const Level& level : levels_) {
            // The intended solution's plan is the only one, so it cannot be won without the tools that it uses.
            const QStringList moves = QString::fromUtf8(level.property(key::kSolution)).split(' ');
            unneeded.removeIf([&](const QString& name) {
                return (name.endsWith('@') || name.endsWith('-')) && !moves.filter(name).isEmpty();
            });
            for (const auto& [name, without] : deprivationsOf(level)) {
                if (unneeded.contains(name.c_str()) && without != level && planOf(without) != planOf(level))
                    unneeded.removeOne(name.c_str());
            }
        }
        QCOMPARE(unneeded.join(' '), "");
        QVERIFY(std::ranges::any_of(levels_, needsEachOfSeveralSlinkers));
    }

    void noTileIsHiddenFromAllFourViews() {
        const Level well = levelFrom("game: slinkers\n[heights]\n999\n919\n999");
        QVERIFY(!canBeSeen(well, {1, 1}) && canBeSeen(well, {0, 1}));
        QStringList hidden;
        for (const Level& level : levels_) {
            for (const Point cell : level.size().cells()) {
                if (slinkers::tileAt(level, cell) && !canBeSeen(level, cell))
                    hidden << QString("%1 %2,%3")
                                  .arg(QString::fromUtf8(level.property(key::kTitle)))
                                  .arg(cell.x)
                                  .arg(cell.y);
            }
        }
        QCOMPARE(hidden.join("; "), "");
    }

    void theyAllFitOneDisk() {
        const Scratch scratch;
        QCOMPARE(scratch.tileproof({"export", pack_, "-o", "slinkers.d64"}).status, 0);
        CHECK_CONTAINS(scratch.run("cc1541", {"slinkers.d64"}).out, "\"slinkers\"");
    }

    void fiveSokobanLevelsAreUnique() {
        const Outcome outcome =
            Scratch().tileproof({"check", sourcePath("levels/sokoban/pack.json"), "--require", "unique", "--json"});
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.lines().size(), 5U);
    }

private:
    QString pack_ = sourcePath("levels/slinkers/pack.json");
    std::vector<Level> levels_;
};

QTEST_GUILESS_MAIN(BundledPacksTest)
#include "bundled_packs_test.moc"

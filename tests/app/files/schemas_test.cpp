// The JSON Schemas, held to real output and to wrong documents by Debian's validator.

#include <QDirIterator>

#include "app/files/disk/disk.h"
#include "app/files/saving.h"
#include "tests/support/fixtures.h"
#include "tests/support/puzzlescript_games.h"
#include "tests/support/scratch.h"

using namespace tileproof;
using namespace tileproof::test;

namespace {

QString schemaPath(const QString& name) {
    return sourcePath("schemas/" + name + ".schema.json");
}

/// A line for each document that the schema judges otherwise than expected.
std::string surprises(const QString& schema, const std::vector<Json>& right, const std::vector<Json>& wrong) {
    const Scratch scratch;
    std::vector<Json> documents = right;
    documents.insert(documents.end(), wrong.begin(), wrong.end());
    QStringList arguments{"--output", "pretty", schemaPath(schema)};
    for (std::size_t index = 0; index < documents.size(); ++index) {
        scratch.write(QString::number(index), QByteArray::fromStdString(documents[index].dump()));
        arguments << "--instance" << QString::number(index);
    }
    const Outcome outcome = scratch.run(VALIDATOR, arguments);
    std::string found;
    for (std::size_t index = 0; index < documents.size(); ++index) {
        const std::string name = "]===(" + std::to_string(index) + ")";
        if (index < right.size() ? !outcome.out.contains("[SUCCESS" + name)
                                 : !outcome.errors.contains("[ValidationError" + name))
            found += documents[index].dump() + "\n";
    }
    return found;
}

/// The document with each patch in turn, where null removes a field.
std::vector<Json> spoilt(const Json& document, std::initializer_list<const char*> patches) {
    std::vector<Json> documents(patches.size(), document);
    for (std::size_t index = 0; index < patches.size(); ++index)
        documents[index].merge_patch(Json::parse(patches.begin()[index]));
    return documents;
}

Json jsonAt(const QString& path) {
    return Json::parse(need(files::readFile(path)).toStdString());
}

Json jsonOf(const Level& level) {
    return Json::parse(need(files::encode("a.json", {&level, 1})).toStdString());
}

/// Not well formed, but it has each of the game's marks and actors.
Level withEverything(const Game& game) {
    const GameSpec& spec = game.spec();
    Level level(game, {std::min(spec.maxSide, 16), std::min(spec.maxSide, 16)});
    for (int layer = 0; layer < std::ssize(spec.layers); ++layer) {
        const std::string_view marks = spec.layers[layer].marks;
        for (int index = 0; index < level.size().area(); ++index)
            level.setMark(layer, level.size().pointAt(index),
                          marks.empty() ? static_cast<char>(index) : marks[index % marks.size()]);
    }
    for (int type = 0; type < std::ssize(spec.actors); ++type) level.putOnTop({static_cast<ActorType>(type), {}});
    return level.resized({spec.maxSide, spec.maxSide});
}

}  // namespace

class SchemasTest : public QObject {
    Q_OBJECT

private slots:
    void packs() {
        std::vector<Json> right{Json::parse(R"({"sections": {"All": ["a.level"]}})")};
        for (QDirIterator packs(sourcePath("levels"), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
             packs.hasNext();)
            right.push_back(jsonAt(packs.next()));
        QVERIFY(right.size() > 4);
        QCOMPARE(surprises("pack", right,
                           spoilt(right.back(), {R"({"sections": null})", R"({"format": 2})", R"({"title": 1})",
                                                 R"({"sections": "a.level"})", R"({"sections": [{"levels": []}]})",
                                                 R"({"sections": [{"name": "A", "levels": [1]}]})",
                                                 R"({"sections": {"A": "a.level"}})"})),
                 "");
    }

    void levels() {
        const Scratch scratch;
        QCOMPARE(scratch.tileproof({"export", sourcePath("levels"), "-o", "all.json"}).status, 0);
        std::vector<Json> right{jsonAt(scratch.path("all.json"))};
        for (const auto& game : games().all()) right.push_back(jsonOf(withEverything(*game)));
        right.push_back(jsonOf(levelFrom("; Hello\ngame: slinkers\ntitle: A\n[heights]\n11\n[actors]\nSF")));
        QCOMPARE(surprises("level", right,
                           spoilt(right.back(),
                                  {R"({"game": "chess"})", R"({"game": "sokoban"})", R"({"width": null})",
                                   R"({"width": 65})", R"({"format": 2})", R"({"colour": "red"})",
                                   R"({"layers": {"heights": ["1z"]}})", R"({"layers": {"walls": [".."]}})",
                                   R"({"actors": [{"type": "box", "x": 0, "y": 0}]})",
                                   R"({"actors": [{"type": "flag", "x": 0}]})", R"({"listing": ["wait"]})",
                                   R"({"properties": {"title": "two\nlines"}})", R"({"properties": {"a:b": "c"}})",
                                   R"({"comments": ["Hello"]})", "[]", "[1]"})),
                 "");
    }

    void outputOfEveryCommand() {
        const Scratch scratch;
        scratch.write("gap.level", "game: slinkers\nsolution: E E E\n[heights]\n1101\n[actors]\nSB.F\n");
        scratch.write("two.level", "game: slinkers\ntools: beach-ball\n[heights]\n101\n101\n[actors]\nS.F\n...\n");
        scratch.write("none.level", "game: slinkers\n[heights]\n101\n[actors]\nS.F\n");
        scratch.write("bad.level", "game: chess");
        scratch.write("lost.level", "game: skirmish\nturn-limit: 1\n[units]\nP......E\n");
        scratch.write(
            "pack.json",
            R"({"sections": {"All": ["gap.level", "two.level", "none.level", "bad.level", "no.level"]}})");
        scratch.write("hard.sok", need(files::readFile(endlessLevelPath())));
        scratch.write("start.level", need(files::readFile(sourcePath("levels/templates/2-across-a-trench.level"))));
        scratch.write("timed.txt", TinyGame{.prelude = "realtime_interval 1"}.source().c_str());
        std::vector<Json> lines;
        for (const QString command :
             {"check pack.json --idle --explain", "check hard.sok missing.level --max-states 900",
              "solve pack.json", "play gap.level --moves E", "play gap.level --moves N",
              "play gap.level --moves E_E_E", "play lost.level --moves wait", "play timed.txt", "check timed.txt",
              "check timed.txt gap.level --rules --against timed.txt", "export pack.json -o out.bin",
              "export gap.level -o out.doc", "export gap.level -o out.prg --title ☺",
              "suggest two.level none.level gap.level --count 2", "generate start.level --count 1 -o made"}) {
            const auto more =
                scratch.tileproof((command + " --json").split(' ').replaceInStrings("_", " ")).lines();
            QVERIFY2(!more.empty(), qPrintable(command));
            lines.insert(lines.end(), more.begin(), more.end());
        }
        QCOMPARE(surprises("output", lines,
                           spoilt(lines.front(),
                                  {R"({"verdict": "maybe"})", R"({"verdict": "multiple"})",
                                   R"({"verdict": "unsolvable"})", R"({"verdict": null})", R"({"moves": "3"})",
                                   R"({"level": 0})", R"({"optimal": null})", R"({"budget": "states"})",
                                   R"({"error": "both"})", R"({"colour": "red"})"})),
                 "");

        // Nor has the schema a field that is never printed.
        Json unseen = jsonAt(schemaPath("output"))["properties"];
        for (const Json& line : lines) {
            for (const auto& field : line.items()) unseen.erase(field.key());
        }
        QCOMPARE(unseen.dump(), R"({"shortest_count_saturated":{"const":true}})");
    }
};

QTEST_GUILESS_MAIN(SchemasTest)
#include "schemas_test.moc"

#include "tests/support/fixtures.h"

#include <QDir>

#include "app/files/disk/disk.h"
#include "app/files/loading.h"
#include "app/games/built_in.h"
#include "core/game/level_text.h"
#include "core/game/replay.h"

namespace tileproof::test {
namespace {

template <class T>
T valueOf(Result<T> result, const QString& source) {
    if (!result) throw std::runtime_error(files::describe(source, result.error()));
    return std::move(*result);
}

}  // namespace

QString sourcePath(const QString& relative) {
    return QDir(SOURCE_DIR).filePath(relative);
}

QString programPath(const QString& name) {
    return QDir(BIN_DIR).filePath(name);
}

QString sokobanPath(const QString& name) {
    return QDir(SOKOBAN_DIR).filePath(name);
}

QString endlessLevelPath() {
    return sokobanPath("xsokoban0029.sok");
}

const Registry& games() {
    static const Registry kGames = builtInGames();
    return kGames;
}

const Game& gameCalled(std::string_view id) {
    return games().require({id});
}

Level levelFrom(std::string_view text) {
    return valueOf(readLevelText(text, games()), "text");
}

Level levelAt(const QString& path) {
    return valueOf(files::load(path, games()).front().level, path);
}

std::vector<Level> levelsAt(const QString& path) {
    std::vector<Level> levels;
    for (const files::Entry& entry : files::load(path, games())) levels.push_back(valueOf(entry.level, entry.file));
    return levels;
}

std::unique_ptr<Session> played(const Level& level, std::string_view moves) {
    auto session = level.game().play().session(level);
    valueOf(playMoves(level.game(), *session, moves), "moves");
    return session;
}

std::string refusalOf(const Level& level, std::string_view moves) {
    const auto last = playMoves(level.game(), *level.game().play().session(level), moves);
    return last ? "" : last.error().message;
}

std::string faultOf(std::string_view text) {
    const auto level = readLevelText(text, games());
    if (level) return "";
    const auto& [where, message] = level.error();
    return std::to_string(where.line) + ":" + std::to_string(where.column) + ": " + message;
}

bool wins(const Level& level, std::string_view moves) {
    return played(level, moves)->status() == Status::Won;
}

std::vector<Json> casesIn(const QString& file) {
    std::vector<Json> cases;
    for (const QByteArray& line :
         valueOf(files::readFile(sourcePath("tests/cases/" + file)), file).trimmed().split('\n'))
        cases.push_back(Json::parse(line.toStdString()));
    return cases;
}

void addCaseRows(const QStringList& files) {
    QTest::addColumn<QByteArray>("line");
    for (const QString& file : files) {
        int number = 0;
        for (const Json& entry : casesIn(file)) {
            QTest::addRow("%s %d %s", qPrintable(file), ++number, entry.value("name", "").c_str())
                << QByteArray::fromStdString(entry.dump());
        }
    }
}

Json currentCase() {
    QFETCH(const QByteArray, line);
    return Json::parse(line.toStdString());
}

}  // namespace tileproof::test

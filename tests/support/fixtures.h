#pragma once

#include <QString>
#include <QTest>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "core/game/game.h"
#include "core/game/registry.h"

namespace QTest {
template <>
inline char* toString(const std::string& text) {
    return qstrdup(text.c_str());
}
}  // namespace QTest

#define CHECK_CONTAINS(text, part) QVERIFY2(std::string(text).contains(part), std::string(text).c_str())

namespace tileproof::test {

using Json = nlohmann::json;

QString sourcePath(const QString& relative);
QString programPath(const QString& name);
/// In Debian's cavepacker-data.
QString sokobanPath(const QString& name = {});
/// A Sokoban level that no search finishes.
QString endlessLevelPath();

/// The built-in ones.
const Registry& games();
const Game& gameCalled(std::string_view id);

/// These throw if a level cannot be read.
Level levelFrom(std::string_view text);
Level levelAt(const QString& path);
std::vector<Level> levelsAt(const QString& path);
/// Throws if a move is refused.
std::unique_ptr<Session> played(const Level& level, std::string_view moves);
/// Empty if no move is refused.
std::string refusalOf(const Level& level, std::string_view moves);
/// "line:column: cause", or empty if the text reads without fault.
std::string faultOf(std::string_view text);
bool wins(const Level& level, std::string_view moves);

/// The cases of a file in tests/cases.
std::vector<Json> casesIn(const QString& file);
/// Gives a data-driven test a row for each case in files of tests/cases.
void addCaseRows(const QStringList& files);
Json currentCase();

/// The value, or an exception that fails the test.
template <class Holder>
auto need(Holder holder) {
    if (!holder) throw std::runtime_error("a value that the test needs is missing");
    return std::move(*holder);
}

}  // namespace tileproof::test

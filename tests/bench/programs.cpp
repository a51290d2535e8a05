#include "tests/bench/programs.h"

#include <fmt/format.h>

#include <QElapsedTimer>
#include <QRegularExpression>

#include "core/games/sokoban/rules.h"

namespace tileproof::test {
namespace {

double numberIn(const QString& text, const QString& pattern) {
    return QRegularExpression(pattern).match(text).captured(1).toDouble();
}

/// One step a move, and no push onto a square from which no goal can be reached.
std::string promelaOf(const Level& level) {
    const sokoban::SokobanRules rules(level);
    const sokoban::Floor& floor = rules.floor();
    const std::vector<int> pushes = floor.distancesTo(floor.goals(), Way::Forward);
    SilentSink sink;
    const auto start = rules.start(sink);
    std::string text = fmt::format("short at = {};\n", start.player);
    for (const CellAddress cell : floor.addresses())
        text += fmt::format("bit b{} = {:d};\n", cell, sokoban::hasBox(start.boxes.data(), cell));
    std::string won = "1";
    for (const CellAddress goal : floor.goals()) won += fmt::format(" && b{}", goal);
    text += "active proctype player() { do\n";
    for (const CellAddress from : floor.addresses()) {
        for (int way = 0; way < 4; ++way) {
            const CellAddress to = floor[from].beside[way];
            if (to == kNoAddress) continue;
            text += fmt::format(":: d_step {{ at == {0} && !b{1} -> at = {1} }}\n", from, to);
            const CellAddress beyond = floor[to].beside[way];
            if (beyond == kNoAddress || pushes[beyond] == sokoban::Floor::kNever) continue;
            text += fmt::format(
                ":: d_step {{ at == {0} && b{1} && !b{2} -> at = {1}; b{1} = 0; b{2} = 1; assert(!({3})) }}\n",
                from, to, beyond, won);
        }
    }
    return text + "od }\n";
}

}  // namespace

std::pair<Measure, QString> Programs::measure(const QStringList& command) const {
    QElapsedTimer timer;
    timer.start();
    const Outcome outcome = scratch_.run("time", QStringList{"-f", "peak %M"} + command);
    return {
        {static_cast<double>(timer.nsecsElapsed()) / 1e9, 1024 * numberIn(outcome.errors.c_str(), "peak (\\d+)")},
        outcome.out.c_str()};
}

Measure Programs::tileproof(const QStringList& arguments) const {
    auto [result, out] = measure(QStringList{programPath("tileproof")} + arguments + QStringList{"--json"});
    result.report = Json::parse(out.section('\n', 0, 0).toStdString());
    result.states = result.report["states"];
    if (result.report.value("optimal", false)) result.moves = result.report["moves"];
    return result;
}

Measure Programs::baseline(const QString& file, int seconds) const {
    auto [result, out] = measure({"timeout", QString::number(seconds), BASELINE, file});
    result.states = numberIn(out, "states (\\d+)");
    if (out.startsWith("moves")) result.moves = static_cast<int>(numberIn(out, "moves (\\d+)"));
    return result;
}

Measure Programs::spin(const QString& file, int seconds) const {
    scratch_.write("level.pml", QByteArray::fromStdString(promelaOf(levelAt(file))));
    if (scratch_.run("spin", {"-a", "level.pml"}).status != 0 ||
        scratch_.run("gcc", {"-O2", "-w", "-DBFS", "-DSAFETY", "-DNOREDUCE", "-o", "pan", "pan.c"}).status != 0) {
        throw std::runtime_error("SPIN's verifier could not be made");
    }
    auto [result, out] = measure({"timeout", QString::number(seconds), "./pan", "-E", "-n", "-w22"});
    result.states = numberIn(out, "([\\d.e+]+) states, stored");
    if (out.contains("assertion violated")) result.moves = 1 + static_cast<int>(numberIn(out, "at depth (\\d+)"));
    return result;
}

}  // namespace tileproof::test

#include "tests/support/c64_comparison.h"

#include <fmt/format.h>

#include "app/files/disk/disk.h"
#include "c64/game/preview.h"
#include "c64/puzzlescript/cell_layout.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/run/rules.h"
#include "tests/support/scratch.h"

namespace tileproof::test {
namespace {

constexpr std::size_t kDriver = 0xCC00;
/// The offset of Game::board.
constexpr std::size_t kBoardField = 36;

/// The memory at the title screen, with the driver in place of the screen.
QByteArray simulatorFileOf(const c64::Program& program) {
    const c64::Runtime& runtime = *program.runtime;
    c64::Machine machine(program.prg());
    c64::goTo(c64::Screen::Title, machine, runtime);
    QByteArray memory;
    for (const std::uint8_t byte : machine.ram().first(0xFFF0)) memory += static_cast<char>(byte);
    const QByteArray driver = need(files::readFile(OWN_GAME_DRIVER));
    memory.replace(kDriver, driver.size(), driver);
    // Nothing is drawn without a split.
    memory[runtime.symbol("split_top")] = 0;

    auto next = static_cast<qsizetype>(kDriver);
    const auto fillIn = [&](std::size_t address) {
        next = memory.indexOf("\xFF\xFF", next);
        memory[next++] = static_cast<char>(c64::low(address));
        memory[next++] = static_cast<char>(c64::high(address));
    };
    for (const char* const name : {"open_level", "rules_start", "rules_move", "rules_advance", "level_number",
                                   "move", "busy", "status", "is_overflowed"})
        fillIn(runtime.symbol(name));
    const auto field = machine.ram().subspan(runtime.symbol("game") + kBoardField);
    fillIn(field[0] + (256 * field[1]));
    return QByteArray::fromHex("73696d3635 02 00 fe 0000 00cc") + memory;
}

struct Step {
    std::size_t walk = 0;
    std::size_t move = 0;
    Status status = Status::Playing;
    puzzlescript::Board board;
};

/// Empty if they are the same.
std::string differenceOf(const c64::CellLayout& layout, const Step& step, std::string_view reply) {
    if (reply[0] != static_cast<char>(step.status))
        return fmt::format("the status is {}, not {}", +reply[0], static_cast<int>(step.status));
    for (int cell = 0; cell < step.board.cells(); ++cell) {
        std::vector<puzzlescript::ObjectId> objects;
        step.board.forEachObjectAt(cell, [&](puzzlescript::ObjectId object) { objects.push_back(object); });
        const std::string_view planes =
            reply.substr(2 + (cell * layout.cellSize()) + c64::CellLayout::kFirstObject, layout.objectPlanes());
        if (!std::ranges::all_of(objects, [&](auto object) { return layout.exists(object); }) ||
            !std::ranges::equal(planes, layout.bytesOf(objects), {}, c64::low))
            return fmt::format("the cell {} differs", toText(step.board.pointAt(cell)));
    }
    return "";
}

}  // namespace

Agreement compareWithCore(const c64::Program& program, std::span<const Level> levels, std::span<const Walk> walks) {
    const c64::CellLayout layout(puzzlescript::compiledOf(levels.front().game()).program, levels);
    std::vector<Step> steps;
    QByteArray script;
    for (std::size_t index = 0; index < walks.size(); ++index) {
        const Level& level = levels[walks[index].level];
        const std::size_t size = static_cast<std::size_t>(level.size().area()) * layout.cellSize();
        for (const std::uint8_t byte :
             {c64::low('L'), c64::low(walks[index].level), c64::low(size), c64::high(size)})
            script += static_cast<char>(byte);
        puzzlescript::PuzzleRules rules(level);
        SilentSink sink;
        auto state = rules.start(sink);
        steps.push_back({index, 0, state.status, state.situation.board});
        for (const Move move : walks[index].moves) {
            if (state.status != Status::Playing) break;
            rules.apply(state, move, sink);
            script += 'M' + QByteArray(3, static_cast<char>(move));
            steps.push_back({index, steps.back().move + 1, state.status, state.situation.board});
        }
    }

    const Scratch scratch;
    const Outcome outcome = scratch.run("sim65", {scratch.write("game.sim", simulatorFileOf(program))},
                                        scratch.write("script", script));
    Agreement agreement{outcome.errors};
    std::string_view replies = outcome.out;
    std::size_t overflowed = SIZE_MAX;
    for (const Step& step : steps) {
        const std::size_t size = 2 + (static_cast<std::size_t>(step.board.cells()) * layout.cellSize());
        if (!agreement.difference.empty()) break;
        if (replies.size() < size) return {"the 6502 stopped short"};
        const std::string_view reply = std::exchange(replies, replies.substr(size));
        if (reply[1] != 0 && std::exchange(overflowed, step.walk) != step.walk) ++agreement.overflows;
        if (overflowed == step.walk) continue;
        ++agreement.moves;
        agreement.wins += step.status == Status::Won ? 1 : 0;
        if (const std::string difference = differenceOf(layout, step, reply); !difference.empty())
            agreement.difference =
                fmt::format("level {}, move {}: {}", walks[step.walk].level + 1, step.move, difference);
    }
    return agreement;
}

}  // namespace tileproof::test

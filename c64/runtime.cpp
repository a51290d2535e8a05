#include "c64/runtime.h"

#include <fmt/format.h>

#include <algorithm>

#include "c64/embedded.h"
#include "c64/puzzlescript/screen.h"
#include "core/games/skirmish/field.h"
#include "core/games/skirmish/moves.h"
#include "core/games/slinkers/moves.h"
#include "core/games/slinkers/state.h"

namespace tileproof::c64 {
namespace {

void append(Bytes& bytes, std::initializer_list<int> values) {
    for (const int value : values) bytes.push_back(static_cast<std::uint8_t>(value));
}

void addSlinkersMisfits(const Level& level, std::vector<Misfit>& misfits) {
    constexpr int kMostBodies = 80;
    constexpr int kMostOfATool = 255;
    const slinkers::Roster roster(level);
    if (const int bodies = roster.end(slinkers::Kind::Pickup); bodies > kMostBodies) {
        const auto drawn = std::ssize(level.actors());
        Misfit& misfit = misfits.emplace_back(fmt::format(
            "it has {} actors{}, and the C64 holds {}", bodies,
            bodies > drawn ? fmt::format(" with the {} that tools can make", bodies - drawn) : "", kMostBodies));
        for (const Actor& actor :
             std::span(level.actors()).last(std::min<std::size_t>(drawn, bodies - kMostBodies)))
            misfit.cells.push_back(actor.cell);
    }
    for (int code = 0; code < slinkers::tool::kCount; ++code) {
        if (roster.mostOf(code) <= kMostOfATool) continue;
        misfits.push_back({fmt::format("the player could hold {} of the tool {}, and the C64 counts to {}",
                                       roster.mostOf(code), level.game().spec().tools[code].name, kMostOfATool)});
    }
}

Bytes encodeSlinkers(std::span<const Move> moves) {
    using namespace slinkers;
    constexpr int kUseTool = 4;
    Bytes bytes;
    for (const Move move : moves) {
        if (isToolUse(move)) {
            append(bytes, {kUseTool + toolOf(move), targetOf(move).x, targetOf(move).y});
        } else {
            append(bytes, {indexOf(directionOf(move)), std::max(numberOf(move), 1) - 1, 0});
        }
    }
    return bytes;
}

Bytes encodeBytes(std::span<const Move> moves) {
    Bytes bytes;
    std::ranges::transform(moves, std::back_inserter(bytes), low);
    return bytes;
}

Bytes encodeSkirmish(std::span<const Move> moves) {
    Bytes bytes;
    for (const Move move : moves) {
        const auto [verb, from, to] = skirmish::orderOf(move);
        append(bytes, {static_cast<int>(verb), skirmish::idOf(from), skirmish::idOf(to)});
    }
    return bytes;
}

constexpr std::array<Runtime, 4> kRuntimes{
    {{"slinkers", {20, 10}, addSlinkersMisfits, encodeSlinkers, [](Size) { return 2; }, 32},
     {"sokoban",
      {40, 22},
      nullptr,
      encodeBytes,
      [](Size map) { return map.width <= 20 && map.height <= 11 ? 2 : 1; }},
     {"skirmish", {8, 8}, nullptr, encodeSkirmish, [](Size) { return 3; }},
     {"puzzlescript", {40, 24}, addOwnGameMisfits, encodeBytes, nullptr, 0, true}}};

std::string_view builtFile(std::string_view game, std::string_view extension) {
    return embeddedFile(fmt::format("built/{}.{}", game, extension));
}

}  // namespace

std::string_view Runtime::head() const {
    return builtFile(game, "prg").substr(0, 2 + symbol("pack") - kLoadAddress);
}

std::string_view Runtime::tail() const {
    return builtFile(game, "prg").substr(head().size());
}

Bytes Runtime::tileSheet() const {
    const std::string_view sheet = tail().substr(symbol("tile_sheet") - symbol("runtime_start"),
                                                 symbol("tile_sheet_end") - symbol("tile_sheet"));
    return {sheet.begin(), sheet.end()};
}

std::uint16_t Runtime::symbol(std::string_view name) const {
    // A line of ld65's labels is "al 000801 .name".
    const std::string_view labels = builtFile(game, "lbl");
    const std::size_t end = labels.find(fmt::format(" .{}\n", name));
    if (end == std::string_view::npos)
        throw std::logic_error(fmt::format("the {} runtime has no symbol {}", game, name));
    return static_cast<std::uint16_t>(std::stoi(std::string(labels.substr(end - 4, 4)), nullptr, 16));
}

const Runtime* runtimeOf(const Game& game) {
    const auto* const found = std::ranges::find(kRuntimes, game.spec().id, &Runtime::game);
    return found == kRuntimes.end() ? nullptr : found;
}

std::vector<Misfit> misfitsOf(const Level& level) {
    const Runtime* const runtime = runtimeOf(level.game());
    if (runtime == nullptr)
        return {
            {fmt::format("{} has no C64 game, but exports as map data (.bin or .inc)", level.game().spec().name)}};
    std::vector<Misfit> misfits;
    const Size size = runtime->isForOwnGames ? viewOf(level) : level.size();
    const Size most = runtime->largestMap;
    if (size.width > most.width || size.height > most.height) {
        const bool isWhole = size == level.size();
        misfits.push_back({fmt::format("its {} is {}x{} cells, and the C64 shows {}x{}{}", isWhole ? "map" : "view",
                                       size.width, size.height, most.width, most.height,
                                       runtime->isForOwnGames && isWhole ? "; add flickscreen or zoomscreen" : ""),
                           size.cells()});
        std::erase_if(misfits.back().cells, [most](Point cell) { return most.contains(cell); });
    }
    if (runtime->addMisfits != nullptr) runtime->addMisfits(level, misfits);
    return misfits;
}

}  // namespace tileproof::c64

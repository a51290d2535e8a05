#include "c64/program.h"

#include <fmt/format.h>

#include "c64/embedded.h"
#include "c64/map_source.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/text/wording.h"

namespace tileproof::c64 {
namespace {

constexpr std::size_t kScoreBytes = 10;

Bytes wordOf(std::size_t value) {
    return {static_cast<std::uint8_t>(value), static_cast<std::uint8_t>(value >> 8U)};
}

Objection objectTo(const Level& level) {
    if (const auto misfits = misfitsOf(level); !misfits.empty())
        return "it does not fit the C64: " + misfits.front().reason;
    return objectToPlaying(level);
}

void addExtras(MapData& pack, const Runtime& runtime, std::size_t levels,
               std::span<const std::vector<Move>> demos) {
    const std::size_t tableOffset = rawBytes(pack).size();
    pack.blocks[1].bytes = wordOf(tableOffset);
    Block table{"pack_extras", "for each level, the offset of its scores (low, high)", {}};
    std::vector<Block> extras;
    std::size_t offset = tableOffset + (2 * levels);
    for (std::size_t index = 0; index < levels; ++index) {
        const std::span moves = index < demos.size() ? std::span(demos[index]) : std::span<const Move>();
        Block& block =
            extras.emplace_back(fmt::format("pack_extras_{}", index + 1),
                                "room for five scores, then the demo's length and its moves", Bytes(kScoreBytes));
        std::ranges::copy(wordOf(moves.size()), std::back_inserter(block.bytes));
        std::ranges::copy(runtime.encodeMoves(moves), std::back_inserter(block.bytes));
        std::ranges::copy(wordOf(offset), std::back_inserter(table.bytes));
        offset += block.bytes.size();
    }
    pack.blocks.push_back(std::move(table));
    std::ranges::move(extras, std::back_inserter(pack.blocks));
}

}  // namespace

std::string Program::prg() const {
    return std::string(runtime->image()) + rawBytes(pack);
}

std::size_t Program::bytesUsed() const {
    return runtime->symbol("pack") - kLoadAddress + rawBytes(pack).size();
}

std::size_t Program::bytesAllowed() const {
    return runtime->symbol("pack_limit") - kLoadAddress;
}

std::map<std::string, std::string> Program::project() const {
    std::map<std::string, std::string> files{
        {"levels.s", fmt::format(".segment \"PACK\"\n.import pack_limit\n\n{}"
                                 ".assert * <= pack_limit, lderror, \"the levels do not fit\"\n",
                                 sourceOf(pack, Syntax::Ca65))}};
    const std::string own = fmt::format("{}/", runtime->game);
    for (const auto& [path, bytes] : embeddedFiles()) {
        if (path.starts_with(own)) files.emplace(fmt::format("game/{}", path.substr(own.size())), bytes);
        if (path.starts_with("common/") || !path.contains('/')) files.emplace(path, bytes);
    }
    return files;
}

Result<Program> buildProgram(std::string_view title, std::span<const Level> levels,
                             std::span<const std::vector<Move>> demos) {
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const auto objection = objectTo(levels[index]);
        if (!objection) continue;
        if (levels.size() == 1) return failure(*objection);
        const std::string_view name = levels[index].property(key::kTitle);
        return failure(
            fmt::format("level {}{}: {}", index + 1, name.empty() ? "" : ", " + quote(name), *objection));
    }
    auto maps = packLevels(levels, std::nullopt);
    if (!maps) return std::unexpected(maps.error());

    Program program{runtimeOf(levels.front().game()), std::move(*maps)};
    const std::string heading = fmt::format("{:^{}}", petscii(title), kColumns);
    program.pack.blocks.insert(program.pack.blocks.begin(),
                               {{"pack_heading", "PETSCII: " + petscii(title), {heading.begin(), heading.end()}},
                                {"pack_extras_offset", "from pack_heading", wordOf(0)}});
    addExtras(program.pack, *program.runtime, levels.size(), demos);
    if (program.bytesUsed() <= program.bytesAllowed()) return program;
    return failure(fmt::format("the game and its {} take {}, and the C64's memory has room for {}",
                               counted(levels.size(), "level"), counted(program.bytesUsed(), "byte"),
                               counted(program.bytesAllowed(), "byte")));
}

}  // namespace tileproof::c64

#include "c64/map_data.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/game/game.h"
#include "core/game/properties.h"
#include "core/game/settings.h"
#include "core/text/wording.h"

namespace tileproof::c64 {
namespace {

constexpr std::size_t kMaxLevels = 255;
constexpr std::size_t kMemoryBytes = 0x10000;
constexpr std::size_t kHeaderBytes = 5;

std::uint8_t low(std::size_t value) {
    return static_cast<std::uint8_t>(value);
}

std::uint8_t high(std::size_t value) {
    return static_cast<std::uint8_t>(value >> 8U);
}

template <class Range, class Projection>
Bytes bytesOf(const Range& values, Projection project) {
    Bytes bytes;
    for (const auto& value : values) bytes.push_back(low(project(value)));
    return bytes;
}

/// The inventory, then the game's settings: a byte each, or two for one that may pass 255.
Bytes suppliesOf(const Level& level) {
    Bytes bytes = bytesOf(inventoryOf(level), std::identity());
    const auto& settings = level.game().spec().settings;
    for (std::size_t index = 0; index < settings.size(); ++index) {
        bytes.push_back(low(settingOf(level, index)));
        if (settings[index].most > 0xFF) bytes.push_back(high(settingOf(level, index)));
    }
    return bytes;
}

/// Throws BadInput if the listing has a fault.
Bytes listingBytesOf(const Level& level, const Speller& spell) {
    const std::vector<CodedRow> rows = level.game().text().encodeListing(level);
    Bytes bytes{low(rows.size())};
    for (const CodedRow& row : rows) {
        const std::string name = petscii(spell ? spell(row.name) : row.name);
        bytes.push_back(low(row.codes.size() + name.size()));
        bytes.insert(bytes.end(), row.codes.begin(), row.codes.end());
        bytes.insert(bytes.end(), name.begin(), name.end());
    }
    return bytes;
}

std::vector<Block> levelBlocks(const Level& level, const std::string& label, const Speller& spell) {
    const GameSpec& spec = level.game().spec();
    const auto& actors = level.actors();
    const std::string title = petscii(level.property(key::kTitle));
    const Bytes supplies = suppliesOf(level);
    const auto layers = std::ranges::count(spec.layers, false, &LayerSpec::isCosmetic);
    const auto [width, height] = level.size();

    std::vector<Block> blocks{{label,
                               "width, height, layers, tools, actors (low, high), title length",
                               {low(width), low(height), low(layers), low(supplies.size()), low(actors.size()),
                                high(actors.size()), low(title.size())}}};
    for (int layer = 0; layer < layers; ++layer) {
        const std::string_view name = spec.layers[layer].name;
        const std::string_view marks = spec.layers[layer].marks;
        blocks.push_back(
            {fmt::format("{}_{}", label, name),
             marks.empty() ? "row by row" : fmt::format("row by row; each byte is a place in \"{}\"", marks),
             bytesOf(
                 level.layer(layer).values(),
                 [marks](char mark) { return marks.empty() ? static_cast<std::uint8_t>(mark) : marks.find(mark); }),
             static_cast<std::size_t>(width)});
    }
    blocks.push_back({label + "_actor_types", "in reading order, the lowest of a stack first",
                      bytesOf(actors, [](const Actor& actor) { return actor.type; })});
    blocks.push_back({label + "_actor_xs", "", bytesOf(actors, [](const Actor& actor) { return actor.cell.x; })});
    blocks.push_back({label + "_actor_ys", "", bytesOf(actors, [](const Actor& actor) { return actor.cell.y; })});
    blocks.push_back({label + "_tools",
                      spec.settings.empty() ? "how many of each the player starts with" : "the game's settings",
                      supplies});
    blocks.push_back({label + "_title", "PETSCII: " + title, bytesOf(title, std::identity())});
    if (spec.listing) {
        blocks.push_back({fmt::format("{}_{}", label, spec.listing->name),
                          "rows, then for each its length and bytes", listingBytesOf(level, spell)});
    }
    return blocks;
}

std::vector<Constant> constantsOf(const GameSpec& spec) {
    std::vector<Constant> constants;
    const auto addEach = [&](std::string_view prefix, const auto& items) {
        for (int code = 0; code < std::ssize(items); ++code) {
            std::string name = fmt::format("map_{}_{}", prefix, items[code].name);
            std::ranges::replace(name, '-', '_');
            constants.push_back({name, code});
        }
    };
    addEach("actor", spec.actors);
    addEach("tool", spec.tools);
    return constants;
}

}  // namespace

std::string petscii(std::string_view text) {
    // PETSCII capitals share their codes with ASCII, from the space to ']' but for the backslash.
    constexpr std::string_view kLacking = "\\|{}_~`\t";
    constexpr std::string_view kNearest = "//()--' ";
    std::string title;
    for (char byte : text) {
        if (!startsCharacter(byte)) continue;
        if (const std::size_t index = kLacking.find(byte); index != std::string_view::npos) byte = kNearest[index];
        const char capital = byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
        title += capital >= ' ' && capital <= ']' ? capital : '?';
    }
    return title.substr(0, kColumns);
}

Result<MapData> packLevels(std::span<const Level> levels, std::optional<std::uint16_t> loadAddress,
                           const Speller& spell) {
    if (levels.empty() || levels.size() > kMaxLevels) {
        return failure(fmt::format("C64 map data holds 1 to {} levels, not {}", kMaxLevels, levels.size()));
    }
    const GameSpec& spec = levels.front().game().spec();
    std::vector<Block> body;
    std::vector<std::size_t> offsets;
    std::size_t size = kHeaderBytes + (2 * levels.size());
    for (const Level& level : levels) {
        if (level.game().spec().id != spec.id) {
            return failure(fmt::format("C64 map data holds levels of one game, not of both {} and {}", spec.name,
                                       level.game().spec().name));
        }
        offsets.push_back(size);
        auto blocks =
            attempt([&] { return levelBlocks(level, fmt::format("map_level_{}", offsets.size()), spell); });
        if (!blocks) return failure(fmt::format("level {}: {}", offsets.size(), blocks.error().message));
        for (Block& block : *blocks) {
            size += block.bytes.size();
            body.push_back(std::move(block));
        }
    }
    if (const std::size_t room = kMemoryBytes - loadAddress.value_or(0); size > room) {
        return failure(fmt::format("the map data takes {}, and the C64's memory has {}{}", counted(size, "byte"),
                                   counted(room, "byte"),
                                   loadAddress ? fmt::format(" from ${:04x}", *loadAddress) : ""));
    }

    MapData data{constantsOf(spec), {}};
    if (loadAddress)
        data.blocks.push_back({"map_load_address", "low, high", {low(*loadAddress), high(*loadAddress)}});
    data.blocks.push_back({"map_data",
                           "\"TP\", layout version, game, levels",
                           {'T', 'P', kLayoutVersion, spec.c64Code, low(levels.size())}});
    data.blocks.push_back({"map_offsets_low", "of each level, from map_data", bytesOf(offsets, low)});
    data.blocks.push_back({"map_offsets_high", "", bytesOf(offsets, high)});
    std::ranges::move(body, std::back_inserter(data.blocks));
    return data;
}

std::string rawBytes(const MapData& data) {
    std::string bytes;
    for (const Block& block : data.blocks) bytes.append(block.bytes.begin(), block.bytes.end());
    return bytes;
}

}  // namespace tileproof::c64

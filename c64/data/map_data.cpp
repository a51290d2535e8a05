#include "c64/data/map_data.h"

#include <fmt/format.h>

#include <algorithm>

#include "c64/data/run_length.h"
#include "c64/text.h"
#include "core/game/game.h"
#include "core/game/properties.h"
#include "core/game/settings.h"
#include "core/text/wording.h"

namespace tileproof::c64 {
namespace {

constexpr std::size_t kMaxLevels = 255;
constexpr std::size_t kMemoryBytes = 0x10000;
constexpr std::size_t kHeaderBytes = 5;

/// Added to the layout's number.
enum Variation : std::uint8_t { kByColumns = 0x10, kRunLength = 0x20, kOwnNumbers = 0x40 };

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

/// A designer's names may hold anything.
std::string labelOf(std::string name) {
    std::erase_if(name, [](char byte) { return !startsCharacter(byte); });
    std::ranges::replace_if(
        name, [](char byte) { return (byte < 'a' || byte > 'z') && (byte < '0' || byte > '9'); }, '_');
    return name;
}

Block gridBlock(std::string label, const Grid<std::uint8_t>& grid, const MapOptions& options,
                std::string_view marks = {}) {
    const auto [width, height] = grid.size();
    Block block{std::move(label), "row by row", grid.values(), static_cast<std::size_t>(width)};
    if (options.isByColumns) {
        block.remark = "column by column";
        block.bytesPerLine = height;
        for (const Point cell : grid.size().cells()) block.bytes[(cell.x * height) + cell.y] = grid[cell];
    }
    if (options.isRunLength) return {block.label, block.remark + ", run-length coded", runLengthCoded(block.bytes)};
    if (!marks.empty() && !options.numbers) block.remark += fmt::format("; each byte is a place in \"{}\"", marks);
    return block;
}

std::vector<Block> levelBlocks(const Level& level, const std::string& label, const MapOptions& options,
                               const Speller& spell) {
    const GameSpec& spec = level.game().spec();
    const TileNumbers numbers = options.numbers.value_or(TileNumbers());
    if (!options.layer.empty()) return {gridBlock(label, numbers.layerCalled(options.layer, level), options)};

    // A designer's own game has all its objects in its layers.
    const std::span actors = std::span(level.actors()).first(spec.hasSprites ? 0 : level.actors().size());
    const std::vector<std::string> names = layerNamesOf(level.game());
    const std::string title = petscii(level.property(key::kTitle));
    const Bytes supplies = suppliesOf(level);
    const auto layers = std::ssize(names) - std::ranges::count(spec.layers, true, &LayerSpec::isCosmetic);
    const auto [width, height] = level.size();

    std::vector<Block> blocks{{label,
                               "width, height, layers, tools, actors (low, high), title length",
                               {low(width), low(height), low(layers), low(supplies.size()), low(actors.size()),
                                high(actors.size()), low(title.size())}}};
    for (int layer = 0; layer < layers; ++layer) {
        blocks.push_back(gridBlock(fmt::format("{}_{}", label, labelOf(names[layer])),
                                   numbers.layerOf(level, layer), options,
                                   spec.hasSprites ? "" : spec.layers[layer].marks));
    }
    blocks.push_back({label + "_actor_types", "in reading order, the lowest of a stack first",
                      bytesOf(actors, [&](const Actor& actor) { return numbers.numberOf(actor.type); })});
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

std::vector<Constant> constantsOf(std::span<const Level> levels, const MapOptions& options) {
    const GameSpec& spec = levels.front().game().spec();
    const TileNumbers numbers = options.numbers.value_or(TileNumbers());
    std::vector<Constant> constants;
    const auto add = [&](const std::string& name, int value) {
        std::string label = fmt::format("{}_{}", options.prefix, labelOf(name));
        while (std::ranges::count(constants, label, &Constant::name) > 0)
            label += fmt::format("_{}", constants.size());
        constants.push_back({label, value});
    };
    for (int type = 0; type < std::ssize(spec.actors); ++type)
        add("actor_" + spec.actors[type].name, numbers.numberOf(static_cast<ActorType>(type)));
    for (int code = 0; code < std::ssize(spec.tools); ++code) add("tool_" + spec.tools[code].name, code);
    // A layer alone has no header to hold these.
    for (std::size_t index = 0; index < levels.size() && !options.layer.empty(); ++index) {
        add(fmt::format("level_{}_width", index + 1), levels[index].size().width);
        add(fmt::format("level_{}_height", index + 1), levels[index].size().height);
    }
    return constants;
}

/// Only a designer's own game can have more of anything than a byte counts.
Objection objectToBytes(std::span<const Level> levels) {
    const Game& game = levels.front().game();
    if (game.spec().actors.size() > 0xFF || layerNamesOf(game).size() >= 0xFF)
        return fmt::format("map data has up to 255 objects in 254 layers, not {} in {}", game.spec().actors.size(),
                           layerNamesOf(game).size());
    for (std::size_t index = 0; index < levels.size(); ++index) {
        const auto [width, height] = levels[index].size();
        if (std::max(width, height) > 0xFF)
            return fmt::format("level {} is {}x{} cells, and map data has up to 255 each way", index + 1, width,
                               height);
    }
    return std::nullopt;
}

std::uint8_t layoutOf(const MapOptions& options) {
    return low(kLayoutVersion + (options.isByColumns ? kByColumns : 0) + (options.isRunLength ? kRunLength : 0) +
               (options.numbers ? kOwnNumbers : 0));
}

}  // namespace

Objection objectToPacking(std::span<const Level> levels) {
    if (levels.empty() || levels.size() > kMaxLevels)
        return fmt::format("C64 map data holds 1 to {} levels, not {}", kMaxLevels, levels.size());
    const GameSpec& spec = levels.front().game().spec();
    for (const Level& level : levels) {
        if (level.game().spec().id != spec.id) {
            return fmt::format("C64 map data holds levels of one game, not of both {} and {}", spec.name,
                               level.game().spec().name);
        }
        if (spec.needsItsFile && level.game().spec().source != spec.source)
            return "C64 map data holds levels of one game, not of two sources";
    }
    return std::nullopt;
}

Result<MapData> packLevels(std::span<const Level> levels, const MapOptions& options, const Speller& spell) {
    if (const Objection objection = objectToPacking(levels)) return failure(*objection);
    if (const Objection objection = objectToBytes(levels)) return failure(*objection);
    const bool hasHeader = options.layer.empty();
    const auto label = [&](std::string_view name) { return fmt::format("{}_{}", options.prefix, name); };
    std::vector<Block> body;
    std::vector<std::size_t> offsets;
    std::size_t size = hasHeader ? kHeaderBytes + (2 * levels.size()) : 0;
    for (const Level& level : levels) {
        offsets.push_back(size);
        auto blocks = attempt(
            [&] { return levelBlocks(level, label(fmt::format("level_{}", offsets.size())), options, spell); });
        if (!blocks) return failure(fmt::format("level {}: {}", offsets.size(), blocks.error().message));
        for (Block& block : *blocks) {
            size += block.bytes.size();
            body.push_back(std::move(block));
        }
    }
    const std::optional<std::uint16_t> address = options.loadAddress;
    if (const std::size_t room = kMemoryBytes - address.value_or(0); size > room) {
        return failure(fmt::format("the map data takes {}, and the C64's memory has {}{}", counted(size, "byte"),
                                   counted(room, "byte"), address ? fmt::format(" from ${:04x}", *address) : ""));
    }

    MapData data{hasHeader ? fmt::format("Tileproof map data, layout {}", layoutOf(options))
                           : "One layer of Tileproof map data",
                 constantsOf(levels, options)};
    if (address) data.blocks.push_back({label("load_address"), "low, high", {low(*address), high(*address)}});
    if (hasHeader) {
        const std::uint8_t game = levels.front().game().spec().c64Code;
        data.blocks.push_back({label("data"),
                               "\"TP\", layout version, game, levels",
                               {'T', 'P', layoutOf(options), game, low(levels.size())}});
        data.blocks.push_back(
            {label("offsets_low"), "of each level, from " + label("data"), bytesOf(offsets, low)});
        data.blocks.push_back({label("offsets_high"), "", bytesOf(offsets, high)});
    } else {
        data.blocks.push_back({label("data")});
    }
    std::ranges::move(body, std::back_inserter(data.blocks));
    data.blocks.push_back({label("end")});
    return data;
}

Bytes recordOf(const Level& level) {
    Level untitled = level;
    untitled.setProperty(key::kTitle, "");
    const std::string bytes = rawBytes({.blocks = levelBlocks(untitled, {}, {}, {})});
    return {bytes.begin(), bytes.end()};
}

std::string rawBytes(const MapData& data) {
    std::string bytes;
    for (const Block& block : data.blocks) bytes.append(block.bytes.begin(), block.bytes.end());
    return bytes;
}

}  // namespace tileproof::c64

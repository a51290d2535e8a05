#include "core/game/properties.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/game/game.h"
#include "core/game/settings.h"
#include "core/text/wording.h"

namespace tileproof {
namespace {

constexpr std::size_t kMaxValueBytes = std::size_t{4} << 20U;

Grain readGrain(Snippet value) {
    const std::string name = lowered(value.text);
    if (name.empty() || name == "deeds") return Grain::Deeds;
    if (name == "pieces") return Grain::Pieces;
    if (name == "steps") return Grain::Steps;
    reject(value.where, fmt::format("unknown unique-by {}; expected deeds, pieces or steps", quote(value.text)));
}

std::vector<int> readInventory(const Game& game, Snippet value) {
    std::vector<int> counts(game.spec().tools.size());
    for (const Snippet& item : value.split(",")) {
        const auto words = item.words();
        int& count = counts[readTool(game.spec().tools, words.front())];
        const auto more = words.size() == 1 ? 1 : parseNumber(words[1].text);
        if (!more || words.size() > 2) {
            reject(words[more ? 2 : 1].where, "expected a count or a comma, as in 'match 2, wrench-cw'");
        }
        if (*more > kMaxToolCount - count) {
            reject(item.where, fmt::format("a level may start with at most {} of a tool", kMaxToolCount));
        }
        count += *more;
    }
    return counts;
}

std::string inventoryText(const Game& game, std::span<const int> counts) {
    std::vector<std::string> items;
    for (std::size_t tool = 0; tool < counts.size(); ++tool) {
        const std::string& name = game.spec().tools[tool].name;
        if (counts[tool] > 0) items.push_back(counts[tool] == 1 ? name : fmt::format("{} {}", name, counts[tool]));
    }
    return fmt::to_string(fmt::join(items, ", "));
}

std::vector<std::string> readDecoys(const Game& game, Snippet value) {
    const auto& kinds = game.spec().pieceKinds;
    std::vector<std::string> decoys;
    for (const Snippet& word : value.words()) {
        if (kinds.empty()) reject(word.where, fmt::format("a {} level has no decoys", game.spec().name));
        const std::size_t at = word.text.find('@');
        if (at == std::string_view::npos) {
            decoys.push_back(game.spec().tools[readTool(game.spec().tools, word)].name);
            continue;
        }
        const std::string kind = lowered(word.text.substr(0, at));
        if (std::ranges::find(kinds, kind) == kinds.end()) {
            reject(word.where, fmt::format("unknown piece {}; expected {}", quote(kind), alternatives(kinds)));
        }
        const auto cell = parsePoint(word.text.substr(at + 1));
        if (!cell) reject(word.part(at + 1).where, "expected a cell and then a space, as in 'block@3,4 match'");
        decoys.push_back(kind + "@" + toText(*cell));
    }
    return decoys;
}

std::vector<Point> readCells(Snippet value) {
    std::vector<Point> cells;
    for (const Snippet& word : value.words()) {
        const auto cell = parsePoint(word.text);
        if (!cell) reject(word.where, "expected cells with spaces between them, as in '0,0 3,4'");
        cells.push_back(*cell);
    }
    return cells;
}

std::string usualSpelling(const Game& game, std::string_view name, Snippet value) {
    if (name == key::kUniqueBy) {
        if (readGrain(value) == Grain::Pieces && !game.spec().hasPieces) {
            reject(value.where, fmt::format("{} has no pieces; expected deeds or steps", game.spec().name));
        }
        return lowered(value.text);
    }
    for (const SettingSpec& setting : game.spec().settings) {
        if (name == setting.key && !value.empty()) return settingText(setting, readSetting(setting, value));
    }
    if (name == key::kTools && !game.spec().tools.empty()) return inventoryText(game, readInventory(game, value));
    if (name == key::kDecoys) return fmt::to_string(fmt::join(readDecoys(game, value), " "));
    if (name == key::kLocked) readCells(value);
    if (name == key::kSolution) game.text().checkMoves(value);
    return std::string(value.text);
}

}  // namespace

void requireKnownFormat(Snippet format) {
    const auto number = parseNumber(format.text);
    if (!number || *number < 1) {
        reject(format.where, fmt::format("expected a format number such as 1, not {}", quote(format.text)));
    }
    if (*number > kLevelFormat) {
        reject(format.where,
               fmt::format("format {} needs a newer Tileproof; this one reads format {}", *number, kLevelFormat));
    }
}

void readProperty(Snippet key, Snippet value, Level& level) {
    const std::string name = lowered(trim(key.text));
    if (name.empty() || name.find_first_of(":\r\n") != std::string::npos || name.front() == '[' ||
        name.front() == ';' || name == "format" || name == "game") {
        reject(key.where, fmt::format("{} cannot be a key; expected a name such as title", quote(key.text)));
    }
    // Or a setting pasted from a page would pass for an unknown key, and be ignored.
    for (const std::string_view unseen : {"\u00a0", "\ufeff"}) {
        if (name.starts_with(unseen) || name.ends_with(unseen))
            reject(key.where, fmt::format("expected plain spaces round the key {}", quote(key.text)));
    }
    if (value.text.size() > kMaxValueBytes) {
        reject(value.where,
               fmt::format("the value of {} may be at most {} MB", quote(name), kMaxValueBytes >> 20U));
    }
    if (value.text.find_first_of("\r\n") != std::string_view::npos) {
        reject(value.where, fmt::format("expected the value of {} on one line", quote(name)));
    }
    if (level.properties().size() >= kMaxProperties) {
        reject(key.where, fmt::format("a level may have at most {} keys", kMaxProperties));
    }
    level.game().text().checkKey({name, key.where}, value);
    level.setProperty(name, usualSpelling(level.game(), name, value.trimmed()), key.where);
}

Grain grainOf(const Level& level) {
    return readGrain({level.property(key::kUniqueBy)});
}

std::vector<std::string> decoysOf(const Level& level) {
    return readDecoys(level.game(), {level.property(key::kDecoys)});
}

std::vector<Point> lockedCells(const Level& level) {
    std::vector<Point> cells = readCells({level.property(key::kLocked)});
    std::erase_if(cells, [&](Point cell) { return !level.size().contains(cell); });
    return cells;
}

void setWords(Level& level, std::string_view key, const std::vector<std::string>& words) {
    if (words.empty()) {
        level.removeProperty(key);
    } else {
        level.setProperty(key, fmt::to_string(fmt::join(words, " ")));
    }
}

int readTool(std::span<const ToolSpec> tools, Snippet name) {
    const auto found = std::ranges::find(tools, lowered(name.text), &ToolSpec::name);
    if (found != tools.end()) return static_cast<int>(found - tools.begin());
    std::vector<std::string> known;
    std::ranges::transform(tools, std::back_inserter(known), &ToolSpec::name);
    reject(name.where, fmt::format("unknown tool {}; expected {}", quote(name.text), alternatives(known)));
}

std::vector<int> inventoryOf(const Level& level) {
    if (level.game().spec().tools.empty()) return {};
    return readInventory(level.game(), {level.property(key::kTools)});
}

void setInventory(Level& level, std::span<const int> counts) {
    if (std::string text = inventoryText(level.game(), counts); text.empty()) {
        level.removeProperty(key::kTools);
    } else {
        level.setProperty(key::kTools, std::move(text));
    }
}

}  // namespace tileproof

#include "c64/data/tile_numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/games/puzzlescript/compile/compiler.h"
#include "core/games/puzzlescript/game.h"
#include "core/text/wording.h"

namespace tileproof::c64 {
namespace {

constexpr std::size_t kMostLines = 1000;

/// A `#` is also the mark of a wall, so it starts a comment only at the start of a word.
Snippet withoutComment(Snippet line) {
    std::size_t end = line.text.starts_with('#') ? 0 : line.text.find(';');
    for (const char* const start : {" #", "\t#"}) end = std::min(end, line.text.find(start));
    return line.part(0, end).trimmed();
}

}  // namespace

std::vector<std::string> layerNamesOf(const Game& game) {
    std::vector<std::string> names;
    if (game.spec().hasSprites) {
        while (names.size() < puzzlescript::compiledOf(game).program.layers.size())
            names.push_back(fmt::format("layer-{}", names.size() + 1));
        return names;
    }
    for (const LayerSpec& layer : game.spec().layers) names.push_back(layer.name);
    return names;
}

std::optional<int> parseAssemblerNumber(std::string_view text) {
    const std::size_t mark = text.starts_with('$') ? 1 : lowered(text.substr(0, 2)) == "0x" ? 2 : 0;
    const std::string digits(text.substr(mark));
    int value = 0;
    const char* const end = digits.data() + digits.size();
    const auto [stop, fault] = std::from_chars(digits.data(), end, value, mark == 0 ? 10 : 16);
    return fault == std::errc() && stop == end && value >= 0 ? std::optional(value) : std::nullopt;
}

TileNumbers::TileNumbers(std::string_view text, const GameSpec& spec) {
    for (const Snippet& whole : splitLines(text)) {
        const Snippet line = withoutComment(whole.trimmed());
        if (line.empty()) continue;
        if (lines_.size() == kMostLines)
            reject(line.where, fmt::format("a table has at most {} lines", kMostLines));
        const std::size_t gap = line.text.find_last_of(" \t=,");
        if (gap == std::string_view::npos) reject(line.where, "expected a name and a number, such as 'box = $51'");
        const Snippet digits = line.part(gap + 1);
        const std::optional<int> number = parseAssemblerNumber(digits.text);
        if (!number || *number > 0xFF)
            reject(digits.where, "expected a number from 0 to 255, not " + quote(digits.text));

        // One sign may part the names from the number. Another before it is a mark, as in "surfaces:= = 3".
        Snippet names = line.part(0, gap + 1).trimmed();
        if (names.text.ends_with('=') || names.text.ends_with(',') || names.text.ends_with(':'))
            names = names.part(0, names.text.size() - (names.text.ends_with(":=") ? 0 : 1));
        Line read{{}, low(*number)};
        for (const Snippet& name : names.split("+")) read.conditions.push_back(conditionOf(name, spec));
        if (read.conditions.empty()) reject(line.where, "expected a name before the number");
        std::ranges::sort(read.conditions);
        if (std::ranges::count(lines_, read.conditions, &Line::conditions) > 0)
            reject(line.where, quote(names.trimmed().text) + " has a number already");
        lines_.push_back(std::move(read));
    }
}

TileNumbers::Condition TileNumbers::conditionOf(Snippet name, const GameSpec& spec) {
    const std::string word = lowered(name.text);
    if (word == "none") return {kActors, kNoActor};
    if (const auto actor = std::ranges::find(spec.actors, word, &ActorSpec::name); actor != spec.actors.end())
        return {kActors, static_cast<int>(actor - spec.actors.begin())};
    std::vector<std::string> known;
    for (const Brush& brush : spec.brushes) {
        if (brush.actor || spec.layers[brush.layer].holdsAmounts()) continue;
        if (brush.id == word)
            return {brush.layer, static_cast<int>(spec.layers[brush.layer].marks.find(brush.mark))};
        if (known.size() < 3) known.push_back(quote(brush.id));
    }
    for (int layer = 0; layer < std::ssize(spec.layers); ++layer) {
        const LayerSpec& found = spec.layers[layer];
        if (!word.starts_with(found.name + ':') || word.size() != found.name.size() + 2) continue;
        if (const std::size_t code = lowered(found.marks).find(word.back()); code != std::string::npos)
            return {layer, static_cast<int>(code)};
    }
    if (!spec.actors.empty()) known.push_back(quote(spec.actors.front().name));
    known.push_back(quote(spec.layers.front().name + ':' + spec.layers.front().marks.back()));
    reject(name.where, fmt::format("{} has no {}; expected a name such as {}", spec.name, quote(name.text),
                                   alternatives(known)));
}

int TileNumbers::codeAt(const Level& level, int layer, Point cell) {
    if (layer == kActors) return level.stackAt(cell).empty() ? kNoActor : level.stackAt(cell).back().type;
    const std::string& marks = level.game().spec().layers[layer].marks;
    const char mark = level.mark(layer, cell);
    return marks.empty() ? static_cast<std::uint8_t>(mark) : static_cast<int>(marks.find(mark));
}

std::uint8_t TileNumbers::numberOf(Condition condition) const {
    const auto line = std::ranges::find_if(
        lines_, [&](const Line& one) { return one.conditions.size() == 1 && one.conditions[0] == condition; });
    return line == lines_.end() ? low(condition.code) : line->number;
}

std::uint8_t TileNumbers::numberOf(ActorType actor) const {
    return numberOf({kActors, actor});
}

Grid<std::uint8_t> TileNumbers::layerOf(const Level& level, int layer) const {
    Grid<std::uint8_t> grid(level.size());
    if (layer != kActors && level.game().spec().hasSprites) {
        grid = Grid(level.size(), numberOf({kActors, kNoActor}));
        const auto& layers = puzzlescript::compiledOf(level.game()).program.layerOf;
        for (const Actor& actor : level.actors()) {
            if (layers[actor.type] == layer) grid[actor.cell] = numberOf(actor.type);
        }
        return grid;
    }
    for (const Point cell : level.size().cells()) grid[cell] = numberOf({layer, codeAt(level, layer, cell)});
    return grid;
}

std::uint8_t TileNumbers::bestNumberAt(const Level& level, Point cell) const {
    const auto holds = [&](Condition one) { return codeAt(level, one.layer, cell) == one.code; };
    // An actor hides the ground, and a later layer an earlier one. That there is no actor hides nothing.
    const auto rankOf = [](const Line& line) {
        int top = -1;
        for (const auto& [layer, code] : line.conditions) top = layer == kActors && code == kNoActor ? top : layer;
        return std::pair{top, line.conditions.size()};
    };
    const Line* best = nullptr;
    for (const Line& line : lines_) {
        if (std::ranges::all_of(line.conditions, holds) && (best == nullptr || rankOf(line) > rankOf(*best)))
            best = &line;
    }
    if (best == nullptr)
        reject({},
               fmt::format("the layer 'all' needs a table of numbers with a line for the cell {}", toText(cell)));
    return best->number;
}

Grid<std::uint8_t> TileNumbers::layerCalled(std::string_view name, const Level& level) const {
    std::vector<std::string> known = layerNamesOf(level.game());
    if (const auto found = std::ranges::find(known, name); found != known.end())
        return layerOf(level, static_cast<int>(found - known.begin()));
    if (name == "actors") return layerOf(level, kActors);
    known.insert(known.end(), {"actors", "all"});
    if (name != "all")
        reject({}, fmt::format("there is no layer {}; expected {}", quote(name), alternatives(known)));
    Grid<std::uint8_t> grid(level.size());
    for (const Point cell : level.size().cells()) grid[cell] = bestNumberAt(level, cell);
    return grid;
}

}  // namespace tileproof::c64

#include "core/game/grid_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "core/game/game.h"
#include "core/text/wording.h"

namespace tileproof {
namespace {

[[noreturn]] void rejectMark(const Section& section, Snippet row, std::size_t offset, std::string_view marks) {
    if (row.text.find(':') != std::string_view::npos && row.text.find(' ') != std::string_view::npos) {
        reject(row.where,
               fmt::format("expected a row of [{}]; 'key: value' lines go before the first section", section.name));
    }
    const Snippet character = row.characterAt(offset);
    reject(character.where, fmt::format("unknown character {} in [{}]; expected one of {}", quote(character.text),
                                        section.name, fmt::join(marks, " ")));
}

/// `width` is that of row `y`, and `past` is where it is too short or too long.
void requireRowFits(const Section& section, Size size, int y, std::size_t width, TextPosition past) {
    if (y == size.height) {
        reject(section.rows[y].trimmed().where,
               fmt::format("[{}] has too many rows; expected {}", section.name, size.height));
    }
    if (std::cmp_not_equal(width, size.width))
        reject(past, fmt::format("this row of [{}] has {}; expected {}", section.name, counted(width, "cell"),
                                 size.width));
}

void requireAllRows(const Section& section, Size size) {
    if (std::ssize(section.rows) < size.height) {
        reject(section.where, fmt::format("[{}] has {}; expected {}", section.name,
                                          counted(section.rows.size(), "row"), size.height));
    }
}

Grid<char> readAmounts(const Section& section, Size size) {
    Grid<char> grid(size);
    for (int y = 0; y < std::ssize(section.rows); ++y) {
        const Snippet row = section.rows[y].trimmed();
        const std::vector<Snippet> words = row.words();
        std::vector<char> amounts;
        for (const Snippet& word : words) {
            const auto amount = word.text == "." ? 0 : parseNumber(word.text);
            if (!amount || *amount > kMaxAmount) {
                reject(
                    word.where,
                    fmt::format("expected '.' or a number from 0 to {} in [{}], with spaces between cells, not {}",
                                kMaxAmount, section.name, quote(word.text)));
            }
            amounts.push_back(static_cast<char>(*amount));
        }
        requireRowFits(section, size, y, words.size(),
                       std::ssize(words) > size.width ? words[size.width].where : row.part(row.text.size()).where);
        std::ranges::copy(amounts, &grid[{0, y}]);
    }
    requireAllRows(section, size);
    return grid;
}

}  // namespace

void requireAllowedSize(const Game& game, Size size, TextPosition where) {
    const int most = game.spec().maxSide;
    if (size.width >= 1 && size.height >= 1 && size.width <= most && size.height <= most) return;
    reject(where, fmt::format("the map is {}x{} cells; a {} level is from 1x1 to {}x{}", size.width, size.height,
                              game.spec().name, most, most));
}

Size measureGrid(const Game& game, const Section& section) {
    if (section.rows.empty()) reject(section.where, fmt::format("expected rows after [{}]", section.name));
    const Snippet first = section.rows.front().trimmed();
    const Size size{static_cast<int>(first.text.size()), static_cast<int>(section.rows.size())};
    requireAllowedSize(game, size, first.where);
    return size;
}

Grid<char> readGrid(const Section& section, Size size, std::string_view marks) {
    Grid<char> grid(size, marks.front());
    const std::string lowerMarks = lowered(marks);
    int y = 0;
    for (const Snippet& line : section.rows) {
        const Snippet row = line.trimmed();
        const std::string text = lowered(row.text);
        if (const auto odd = text.find_first_not_of(lowerMarks); odd != std::string::npos) {
            rejectMark(section, row, odd, marks);
        }
        requireRowFits(section, size, y, text.size(),
                       row.part(std::min<std::size_t>(text.size(), size.width)).where);
        for (int x = 0; x < size.width; ++x) grid[{x, y}] = marks[lowerMarks.find(text[x])];
        ++y;
    }
    requireAllRows(section, size);
    return grid;
}

TextPosition positionOf(const Section& section, Point cell) {
    return section.rows[cell.y].trimmed().part(cell.x).where;
}

void readLayer(const Section& section, int layer, Level& level) {
    const LayerSpec& spec = level.game().spec().layers[layer];
    const Grid<char> grid =
        spec.holdsAmounts() ? readAmounts(section, level.size()) : readGrid(section, level.size(), spec.marks);
    for (const Point cell : level.size().cells()) {
        if (grid[cell] == spec.blank()) continue;
        if (const auto objection = level.game().editing().objectToMark(level, layer, cell)) {
            reject(spec.holdsAmounts() ? section.rows[cell.y].words()[cell.x].where : positionOf(section, cell),
                   *objection);
        }
        level.setMark(layer, cell, grid[cell]);
    }
}

Level readLayerSections(const Game& game, std::span<const Section> sections, TextPosition end,
                        std::initializer_list<std::string_view> others) {
    const std::vector<LayerSpec>& layers = game.spec().layers;
    std::vector<std::string> names;
    names.reserve(layers.size() + others.size());
    for (const LayerSpec& layer : layers) names.emplace_back(layer.name);
    for (const std::string_view other : others) names.emplace_back(other);
    requireKnownSections(sections, names);

    Level level(game, measureGrid(game, requireSection(sections, names.front(), end)));
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
        if (const Section* const section = findSection(sections, names[layer])) readLayer(*section, layer, level);
    }
    return level;
}

void readActor(Actor actor, TextPosition where, Level& level) {
    if (!level.size().contains(actor.cell)) {
        reject(where, fmt::format("{} is off the map; expected a cell from 0,0 to {},{}", toText(actor.cell),
                                  level.size().width - 1, level.size().height - 1));
    }
    if (const auto objection = level.game().editing().objectToActor(level, actor)) reject(where, *objection);
    actor.origin = where;
    level.putOnTop(actor);
}

std::vector<std::string> rowsOf(const Grid<char>& grid) {
    std::vector<std::string> rows;
    rows.reserve(grid.size().height);
    for (int y = 0; y < grid.size().height; ++y) rows.emplace_back(&grid[{0, y}], grid.size().width);
    return rows;
}

std::vector<std::string> rowsOf(const Level& level, int layer) {
    if (!level.game().spec().layers[layer].holdsAmounts()) return rowsOf(level.layer(layer));
    const std::vector<Point> cells = level.size().cells();
    std::size_t digits = 1;
    for (const Point cell : cells) digits = std::max(digits, std::to_string(level.amount(layer, cell)).size());
    std::vector<std::string> rows(level.size().height);
    for (const Point cell : cells) {
        const int amount = level.amount(layer, cell);
        rows[cell.y] +=
            fmt::format("{:>{}}", amount == 0 ? "." : std::to_string(amount), digits + (cell.x > 0 ? 1 : 0));
    }
    return rows;
}

bool isBlank(const Level& level, int layer) {
    return level.layer(layer) == Grid<char>(level.size(), level.game().spec().layers[layer].blank());
}

std::vector<WrittenSection> writeLayerSections(const Level& level) {
    const std::vector<LayerSpec>& layers = level.game().spec().layers;
    std::vector<WrittenSection> sections;
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
        if (layer == 0 || !isBlank(level, layer))
            sections.push_back({std::string(layers[layer].name), rowsOf(level, layer)});
    }
    return sections;
}

}  // namespace tileproof

#include "core/games/puzzlescript/levels.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/game/properties.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/limits.h"
#include "core/text/wording.h"

namespace tileproof::puzzlescript {
namespace {

class LevelReader {
public:
    LevelReader(const Compiled& game, const LevelSyntax& syntax, Messages& messages)
        : game_(game),
          rows_(syntax.rows),
          messages_(messages),
          size_{static_cast<int>(rows_.front().glyphs.size()), static_cast<int>(rows_.size())} {}

    Level read(const Game& game) {
        if (size_.width > kMostSide || size_.height > kMostSide || size_.area() > kMostCells) {
            reject(rows_.front().where,
                   fmt::format("a level may have at most {} cells, and {} on a side", kMostCells, kMostSide));
        }
        for (const RowSyntax& row : rows_) checkRow(row);
        const std::optional<Point> gap = firstGap();
        const std::optional<ObjectId> background = gap ? std::nullopt : findBackground();
        Level level(game, size_);
        for (const Point cell : size_.cells()) {
            if (gap && std::tie(cell.x, cell.y) >= std::tie(gap->x, gap->y)) continue;
            const TextPosition origin{rows_[cell.y].where.line, rows_[cell.y].where.column + cell.x};
            for (const ObjectId object : withBackground(*stackAt(cell), background))
                level.putOnTop({object, cell, origin});
        }
        return level;
    }

private:
    using Stack = std::vector<ObjectId>;

    /// Null if the glyph draws nothing.
    const Stack* stackOf(char32_t glyph) {
        const auto [found, isNew] = stacks_.try_emplace(glyph);
        if (isNew) {
            const Meaning* const meaning = game_.names.find(toUtf8({&glyph, 1}));
            if (meaning != nullptr && meaning->kind != Meaning::Kind::Property)
                found->second = puzzlescript::stackOf(game_, *meaning);
        }
        const std::optional<Stack>& stack = found->second;
        return stack ? &*stack : nullptr;
    }

    /// A short row repeats its last glyph.
    const Stack* stackAt(Point cell) {
        const std::u32string& glyphs = rows_[cell.y].glyphs;
        return stackOf(glyphs[std::min<std::size_t>(cell.x, glyphs.size() - 1)]);
    }

    void checkRow(const RowSyntax& row) {
        if (std::ssize(row.glyphs) != size_.width)
            messages_.warn(row.where,
                           fmt::format("this row should have {}, like the first", counted(size_.width, "cell")));
        int weight = 1;
        for (std::size_t x = 0; x < row.glyphs.size(); ++x) {
            if (stackOf(row.glyphs[x]) != nullptr) continue;
            const std::string name = toUtf8(row.glyphs.substr(x, 1));
            const TextPosition where{row.where.line, row.where.column + static_cast<int>(x)};
            if (game_.names.find(name) != nullptr) {
                messages_.error(
                    where, fmt::format("{} is made with 'or', so it is not clear what to draw here", quote(name)),
                    0);
            } else if (!game_.names.isInLegend(name)) {
                messages_.error(
                    where, fmt::format("{} is not in the legend; add a line such as {} = Wall", quote(name), name),
                    std::exchange(weight, 0));
            }
        }
    }

    /// As at puzzlescript.net, a level ends at the first glyph, by columns, that draws nothing.
    std::optional<Point> firstGap() {
        for (int x = 0; x < size_.width; ++x) {
            for (int y = 0; y < size_.height; ++y) {
                if (stackAt({x, y}) != nullptr) continue;
                messages_.error({rows_[y].where.line, rows_[y].where.column + x},
                                "the level is empty from this cell on, until its glyph is mended");
                return Point{x, y};
            }
        }
        return std::nullopt;
    }

    /// The first that is drawn, by columns, fills the cells that have none.
    std::optional<ObjectId> findBackground() {
        if (!game_.usualBackground) return std::nullopt;
        const std::vector<LayerId>& layerOf = game_.program.layerOf;
        const LayerId layer = layerOf[*game_.usualBackground];
        for (int x = 0; x < size_.width; ++x) {
            for (int y = 0; y < size_.height; ++y) {
                for (const ObjectId object : *stackAt({x, y})) {
                    if (layerOf[object] == layer) return object;
                }
            }
        }
        return game_.usualBackground;
    }

    [[nodiscard]] Stack withBackground(Stack stack, std::optional<ObjectId> background) const {
        if (!background) return stack;
        const auto layerOf = [this](ObjectId object) { return game_.program.layerOf[object]; };
        const auto place = std::ranges::lower_bound(stack, layerOf(*background), {}, layerOf);
        if (place == stack.end() || layerOf(*place) != layerOf(*background)) stack.insert(place, *background);
        return stack;
    }

    const Compiled& game_;
    const std::vector<RowSyntax>& rows_;
    Messages& messages_;
    Size size_;
    std::unordered_map<char32_t, std::optional<Stack>> stacks_;
};

void readKey(const SettingSyntax& key, Level& level) {
    const Snippet value{key.value.text, key.value.where};
    readProperty({key.key.text, key.key.where}, value, level);
    if (value.empty()) level.removeProperty(key.key.text);
}

}  // namespace

Level readLevel(const Game& game, const LevelSyntax& syntax, Messages& messages) {
    const Compiled& compiled = compiledOf(game);
    Level level = LevelReader(compiled, syntax, messages).read(game);
    level.setNumber(static_cast<int>(&syntax - compiled.syntax.levels.data()) + 1);
    for (const SettingSyntax& key : compiled.syntax.defaultKeys) readKey(key, level);
    for (const SettingSyntax& key : syntax.keys) readKey(key, level);
    return level;
}

std::vector<ObjectId> stackOf(const Compiled& game, const Meaning& glyph) {
    std::map<LayerId, ObjectId> byLayer;
    for (const ObjectId object : glyph.members) byLayer[game.program.layerOf[object]] = object;
    byLayer.erase(kNoLayer);
    std::vector<ObjectId> stack;
    for (const auto& [layer, object] : byLayer) stack.push_back(object);
    return stack;
}

std::vector<Glyph> glyphsOf(const Compiled& game) {
    std::map<std::string_view, const Token*> names;
    for (const ObjectSyntax& object : game.syntax.objects) names.emplace(object.name.text, &object.name);
    for (const LegendSyntax& entry : game.syntax.legend) names.emplace(entry.name.text, &entry.name);

    std::vector<Glyph> glyphs;
    for (const auto& [character, name] : game.names.glyphs()) {
        const auto written = names.extract(toUtf8({&character, 1}));
        std::vector<ObjectId> stack = stackOf(game, game.names[name]);
        // A row of equals signs would be no row.
        if (written && character != '=' && !stack.empty())
            glyphs.push_back({character, game.spellingOf(*written.mapped()), std::move(stack)});
    }
    return glyphs;
}

void setBoard(Level& level, const Board& board) {
    const std::vector<LayerId>& layerOf = compiledOf(level.game()).program.layerOf;
    level.clearActors();
    std::vector<std::pair<LayerId, ObjectId>> stack;
    for (const Point cell : level.size().cells()) {
        stack.clear();
        board.forEachObjectAt(board.cellAt(cell),
                              [&](ObjectId object) { stack.emplace_back(layerOf[object], object); });
        std::ranges::sort(stack);
        for (const auto& [layer, object] : stack) level.putOnTop({object, cell});
    }
}

}  // namespace tileproof::puzzlescript

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "core/games/puzzlescript/levels.h"
#include "core/games/puzzlescript/parts.h"
#include "core/text/wording.h"

namespace tileproof::puzzlescript {
namespace {

std::string tipOf(const Compiled& game, ObjectId object) {
    constexpr std::size_t kMost = 4;
    const LayerId layer = game.program.layerOf[object];
    if (layer == kNoLayer) return "It is in no layer, so it cannot be placed.";
    std::vector<std::string> others;
    for (const ObjectId other : game.program.sets.bits(game.program.layers[layer]).members()) {
        if (other != object && others.size() <= kMost)
            others.push_back(others.size() == kMost ? "others" : game.spellingOf(game.syntax.objects[other].name));
    }
    return others.empty() ? "It can share a cell with any other object."
                          : fmt::format("It cannot share a cell with {}.", alternatives(others));
}

}  // namespace

std::vector<Brush> brushesOf(const Compiled& game) {
    std::vector<Brush> objects;
    for (ObjectId id = 0; const ObjectSyntax& object : game.syntax.objects) {
        objects.push_back({object.name.text, game.spellingOf(object.name), "Objects", id});
        objects.back().tip = tipOf(game, id++);
    }

    std::map<char32_t, std::size_t> levelsWith;
    for (const LevelSyntax& level : game.syntax.levels) {
        std::set<char32_t> glyphs;
        for (const RowSyntax& row : level.rows) glyphs.insert(row.glyphs.begin(), row.glyphs.end());
        for (const char32_t glyph : glyphs) ++levelsWith[glyph];
    }

    const ObjectBits& players = game.program.sets.bits(game.program.player.objects);
    std::vector<Brush> brushes;
    for (const Glyph& glyph : glyphsOf(game)) {
        std::vector<std::string_view> names;
        for (const ObjectId object : glyph.stack) names.push_back(objects[object].label);
        const bool isStaple = 2 * levelsWith[glyph.character] >= game.syntax.levels.size() &&
                              std::ranges::none_of(glyph.stack, [&](ObjectId one) { return players.has(one); });
        // The ids of objects have no hyphen, and an id must do as a part of an address.
        brushes.push_back({.id = fmt::format("glyph-{}", static_cast<std::uint32_t>(glyph.character)),
                           .label = fmt::format("{} = {}", glyph.spelling, fmt::join(names, " and ")),
                           .group = "Legend",
                           .actor = glyph.stack.back(),
                           .isStaple = isStaple,
                           .stack = glyph.stack,
                           .tip = "It fills the cell with these, in place of all else."});
    }
    std::ranges::move(objects, std::back_inserter(brushes));
    return brushes;
}

}  // namespace tileproof::puzzlescript

// Each object is drawn from its sprite, as a flat picture of blocks that lies a little above those of lower layers.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/parts.h"
#include "core/games/puzzlescript/source/colours.h"

namespace tileproof::puzzlescript {
namespace {

constexpr std::string_view kFloor = "puzzle-floor";
constexpr double kPixel = 1.0 / kSpriteSide;

/// Each run of one colour in a row is a box.
std::string partsOf(const ObjectSyntax& object, std::string_view palette, double height) {
    const std::vector<std::string> rows =
        object.sprite.empty() ? std::vector(kSpriteSide, std::string(kSpriteSide, '0')) : object.sprite;
    std::vector<std::string> parts;
    for (std::size_t y = 0; y < std::min(rows.size(), kSpriteSide); ++y) {
        for (std::size_t x = 0, end = 0; x < rows[y].size(); x = end) {
            end = std::min(rows[y].find_first_not_of(rows[y][x], x), rows[y].size());
            const auto index = static_cast<std::size_t>(rows[y][x] - '0');
            const auto colour =
                index < object.colours.size() ? hexOf(object.colours[index], palette) : std::nullopt;
            if (!colour) continue;
            parts.push_back(fmt::format(R"({{"box":[{:.1f},{:.3f},{:.1f}],"at":[{:.1f},0,{:.1f}],"colour":"{}"}})",
                                        kPixel * static_cast<double>(end - x), height, kPixel,
                                        (kPixel * static_cast<double>(x + end) / 2) - 0.5,
                                        (kPixel * (static_cast<double>(y) + 0.5)) - 0.5, *colour));
        }
    }
    return fmt::to_string(fmt::join(parts, ","));
}

}  // namespace

/// By number, as a name may hold anything.
std::string drawingOf(ObjectId object) {
    return fmt::format("object-{}", object);
}

std::string drawingsOf(const Compiled& game) {
    const Token* const chosen = game.setting("color_palette");
    const std::string palette = chosen == nullptr ? "" : lowered(chosen->text);
    const Token* const backdrop = game.setting("background_color");
    const std::u32string characters = lowerCharacters(backdrop == nullptr ? "" : backdrop->text);
    Cursor cursor(characters, 0);
    const std::string floor = hexOf(cursor.take(colourLengthAt(cursor)).text, palette).value_or("#000000");

    std::string json = fmt::format(R"({{"{}":{{"top":"{}","side":"#55525a"}})", kFloor, floor);
    for (std::size_t index = 0; index < game.syntax.objects.size(); ++index) {
        const auto object = static_cast<ObjectId>(index);
        const double height =
            0.01 + (0.3 * game.program.layerOf[object] / static_cast<double>(game.program.layers.size()));
        json += fmt::format(R"(,"{}":{{"parts":[{}]}})", drawingOf(object),
                            partsOf(game.syntax.objects[index], palette, std::min(height, 0.31)));
    }
    return json + "}";
}

Terrain PuzzleLooks::terrain(const Level& level) const {
    return Terrain(level.size(), TerrainTile{.look = {std::string(kFloor)}});
}

Scene PuzzleLooks::scene(const Level& level) const {
    Scene scene;
    for (const Actor& actor : level.actors())
        scene.decals.push_back({level.game().spec().actors[actor.type].look, actor.cell});
    return scene;
}

}  // namespace tileproof::puzzlescript

#include "c64/art/sheet_layout.h"

#include <fmt/format.h>

namespace tileproof::c64 {
namespace {

using enum Ink::Kind;

constexpr Ink kBlackInk{Fixed, kBlack};
constexpr Ink kWhiteInk{Fixed, kWhite};

std::size_t offsetOf(const Runtime& runtime, std::string_view symbol) {
    return runtime.symbol(symbol) - runtime.symbol("tile_sheet");
}

/// In the order of slinkers.inc.
SheetLayout slinkersLayout(const Runtime& runtime, const GameSpec& spec) {
    constexpr int kAcross = 8;
    SheetLayout layout{{16 * kAcross, 16 * 7}};
    std::size_t picture = 0;
    const auto corner = [&] {
        return Point{16 * static_cast<int>(picture % kAcross), 16 * static_cast<int>(picture / kAcross)};
    };
    const auto own = [&](std::string_view table = "upper_colours") {
        return Ink{Own, offsetOf(runtime, table) + picture};
    };
    const auto add = [&](const std::string& name, std::vector<Ink> inks, Patch::Form form = Patch::Form::Overlay) {
        layout.patches.push_back({name, {corner(), {16, 16}}, 64 * picture, std::move(inks), form});
        ++picture;
    };
    for (; picture < spec.actors.size(); ++picture) {
        for (const int half : {0, 1}) {
            layout.patches.push_back(
                {fmt::format("{} half of {}", half == 0 ? "upper" : "lower", spec.actors[picture].name),
                 {corner() + Point{0, 8 * half}, {16, 8}},
                 (64 * picture) + static_cast<std::size_t>(16 * half),
                 {kBlackInk, {}, own(half == 0 ? "upper_colours" : "lower_colours"), kWhiteInk},
                 Patch::Form::Overlay});
        }
    }
    for (const char* const name : {"slope-n", "slope-e", "slope-s", "slope-w"})
        add(name, {kBlackInk, {}, {}, kWhiteInk});
    for (const char* const name :
         {"slippery", "track-ns", "track-ew", "track-crossing", "moving-n", "moving-e", "moving-s", "moving-w"})
        add(name, {kBlackInk, {}, {}, own()});
    add("teleport", {kBlackInk, {}, {}, kWhiteInk});
    add("face", {kBlackInk, {}, own(), {}}, Patch::Form::Characters);
    for (int ground = 0; ground < 8; ++ground)
        add(fmt::format("ground-{}", ground), {kBlackInk, own(), {}, {}}, Patch::Form::Characters);
    return layout;
}

SheetLayout sokobanLayout(const Runtime& runtime) {
    constexpr std::array kNames{"floor", "wall", "goal", "box", "box-on-goal", "player", "player-on-goal"};
    SheetLayout layout{{16 * kNames.size(), 24}};
    const std::size_t shared = offsetOf(runtime, "shared_colours");
    for (const int side : {16, 8}) {
        const std::string size = side == 16 ? "large" : "small";
        for (std::size_t tile = 0; tile < kNames.size(); ++tile) {
            layout.patches.push_back({size + " " + kNames[tile],
                                      {{16 * static_cast<int>(tile), side == 16 ? 0 : 16}, {side, side}},
                                      offsetOf(runtime, size + "_tiles") + (tile * side * side / 8),
                                      {kBlackInk,
                                       {Shared, shared},
                                       {Shared, shared + 1},
                                       {Own, offsetOf(runtime, size + "_colours") + tile}},
                                      Patch::Form::Characters,
                                      8});
        }
    }
    return layout;
}

SheetLayout skirmishLayout(const Runtime& runtime) {
    SheetLayout layout{{24 * 6, 24}};
    const auto corner = [&] { return Point{24 * static_cast<int>(layout.patches.size()), 0}; };
    std::size_t tile = 0;
    for (const char* const name : {"ground", "wall"}) {
        layout.patches.push_back(
            {name, {corner(), {24, 24}}, 72 * tile, {kBlackInk, {Own, offsetOf(runtime, "tile_colours") + tile}}});
        ++tile;
    }
    std::size_t shape = 0;
    for (const char* const name : {"player", "player-archer", "enemy", "enemy-archer"}) {
        layout.patches.push_back({name,
                                  {corner(), {24, 21}},
                                  offsetOf(runtime, "shapes") + (64 * shape),
                                  {{Fixed, kClear},
                                   kBlackInk,
                                   {Own, offsetOf(runtime, "shape_colours") + shape},
                                   {Shared, offsetOf(runtime, "steel_colour")}},
                                  Patch::Form::Sprite});
        ++shape;
    }
    return layout;
}

}  // namespace

SheetLayout sheetLayoutOf(const Game& game) {
    const Runtime& runtime = *runtimeOf(game);
    if (runtime.game == "slinkers") return slinkersLayout(runtime, game.spec());
    return runtime.game == "sokoban" ? sokobanLayout(runtime) : skirmishLayout(runtime);
}

}  // namespace tileproof::c64

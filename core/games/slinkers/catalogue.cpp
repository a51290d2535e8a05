#include "core/games/slinkers/catalogue.h"

#include <fmt/format.h>

#include <algorithm>

namespace tileproof::slinkers {
namespace {

constexpr std::array<std::string_view, 4> kMirrorNames{"ns", "ne", "ew", "nw"};
constexpr std::array<std::string_view, 4> kMirrorLabels{"north to south", "north-east to south-west",
                                                        "east to west", "north-west to south-east"};

char initialOf(Direction direction) {
    return nameOf(direction).front();
}

std::vector<ToolSpec> makeTools() {
    std::vector<ToolSpec> tools{{"match", "Match", {"match"}},
                                {"bowling-ball", "Bowling ball", {"bowling-ball"}},
                                {"beach-ball", "Beach ball", {"beach-ball"}}};
    for (const Direction way : kDirections) {
        tools.push_back({fmt::format("laser-{}", initialOf(way)), fmt::format("Laser facing {}", nameOf(way)),
                         facing("cannon", way)});
    }
    for (int angle = 0; angle < 4; ++angle) {
        tools.push_back({fmt::format("mirror-{}", kMirrorNames[angle]),
                         fmt::format("Mirror {}", kMirrorLabels[angle]),
                         {"mirror", 45 * angle}});
    }
    tools.push_back({"wrench-cw", "Wrench, clockwise", {"wrench-cw"}});
    tools.push_back({"wrench-ccw", "Wrench, anticlockwise", {"wrench-ccw"}});
    return tools;
}

void addTileBrushes(GameSpec& spec) {
    const auto add = [&](std::string id, std::string label, std::string_view group, int layer, char mark) {
        spec.brushes.push_back({std::move(id), std::move(label), std::string(group), std::nullopt, layer, mark});
    };
    add("tile", "Tile", "Ground", kHeights, '1');
    for (const Direction way : kDirections) {
        add(fmt::format("slope-{}", initialOf(way)), fmt::format("Slope down to the {}", nameOf(way)), "Ground",
            kSlopes, kArrowMarks[indexOf(way)]);
    }
    add("flat", "No slope", "Ground", kSlopes, kNone);
    add("slippery", "Slippery", "Surfaces", kSurfaces, '~');
    add("track", "Track", "Surfaces", kSurfaces, '=');
    for (const Direction way : kDirections) {
        add(fmt::format("moving-{}", initialOf(way)), fmt::format("Moving {}", nameOf(way)), "Surfaces", kSurfaces,
            kArrowMarks[indexOf(way)]);
    }
    for (char colour = '1'; colour <= '8'; ++colour) {
        add(fmt::format("teleport-{}", colour), fmt::format("Teleport {}", colour), "Surfaces", kSurfaces, colour);
    }
    add("plain", "Plain surface", "Surfaces", kSurfaces, kNone);
}

/// In the order of typeOf.
void addActors(GameSpec& spec) {
    const auto add = [&](const std::string& name, std::string label, std::string_view group, Look look) {
        spec.brushes.push_back(
            {name, std::move(label), std::string(group), static_cast<ActorType>(spec.actors.size())});
        spec.actors.push_back({name, std::move(look)});
    };
    constexpr std::array kLabels{"Slinker",      "Flag",       "Block",  "Anvil",
                                 "Bowling ball", "Beach ball", "Barrel", "TNT barrel"};
    for (std::size_t kind = 0; kind < kLabels.size(); ++kind) {
        const std::string name(nameOf(static_cast<Kind>(kind)));
        add(name, kLabels[kind], "Actors", {name});
    }
    for (const Direction way : kDirections) {
        add(fmt::format("cannon-{}", initialOf(way)), fmt::format("Laser cannon facing {}", nameOf(way)), "Actors",
            facing("cannon", way));
    }
    for (int angle = 0; angle < 4; ++angle) {
        const ToolSpec& mirror = spec.tools[tool::kFirstMirror + angle];
        add(mirror.name, mirror.label, "Actors", mirror.look);
    }
    for (const Direction way : kDirections) {
        add(fmt::format("spring-{}", initialOf(way)), fmt::format("Spring facing {}", nameOf(way)), "Actors",
            facing("spring", way));
    }
    spec.brushes.push_back({std::string(kWallSpringBrush), "Spring with its back to a wall", "Actors",
                            typeOf({Kind::Spring, indexOf(Direction::South)})});

    for (int code = 0; code < tool::kCount; ++code) {
        const ToolSpec& held = spec.tools[code];
        add("pickup-" + held.name, "Pickup: " + held.label, "Pickups", {"pickup-" + held.name});
    }
}

/// Four kinds in a row that face north, east, south and west, or four mirrors, which lie an eighth of a turn apart.
template <class Spec>
void addFourTurns(std::vector<Spec>& kinds, int first, int perQuarter) {
    for (int variant = 0; variant < 4; ++variant) {
        kinds[first + variant].turns = {static_cast<std::uint8_t>(first + ((variant + perQuarter) % 4)),
                                        static_cast<std::uint8_t>(first + ((4 - variant) % 4))};
    }
}

/// Among the tools, or among their pickups.
template <class Spec>
void addToolTurns(std::vector<Spec>& kinds, int first) {
    addFourTurns(kinds, first + tool::kFirstLaser, 1);
    addFourTurns(kinds, first + tool::kFirstMirror, 2);
    kinds[first + tool::kWrenchClockwise].turns.mirrored = first + tool::kWrenchAnticlockwise;
    kinds[first + tool::kWrenchAnticlockwise].turns.mirrored = first + tool::kWrenchClockwise;
}

void addTurnings(GameSpec& spec) {
    addFourTurns(spec.actors, typeOf({Kind::Cannon}), 1);
    addFourTurns(spec.actors, typeOf({Kind::Spring}), 1);
    addFourTurns(spec.actors, typeOf({Kind::Mirror}), 2);
    addToolTurns(spec.actors, typeOf({Kind::Pickup}));
    addToolTurns(spec.tools, 0);
}

void addLookBrushes(GameSpec& spec) {
    const auto addLayer = [&](int layer, std::string_view suffix, std::initializer_list<std::string_view> labels) {
        std::size_t index = 0;
        for (const std::string_view label : labels) {
            spec.brushes.push_back({fmt::format("{}-{}", spec.layers[layer].name, index),
                                    fmt::format("{}{}", label, suffix), "Looks", std::nullopt, layer,
                                    spec.layers[layer].marks[index]});
            ++index;
        }
    };
    addLayer(kTops, " top", {"Grass", "Sand", "Paved", "Plank", "Snow"});
    addLayer(kSides, " sides", {"Earth", "Brick", "Rock", "Timber"});
    addLayer(kLooks, "", {"Toy block and anvil", "Crate and weight", "Die and safe"});
}

std::optional<Direction> arrowOf(char mark) {
    const std::size_t index = kArrowMarks.find(mark);
    if (index == std::string_view::npos) return std::nullopt;
    return static_cast<Direction>(index);
}

}  // namespace

std::optional<Tile> tileAt(const Level& level, Point cell) {
    if (!level.size().contains(cell) || level.mark(kHeights, cell) == kNone) return std::nullopt;
    Tile tile;
    tile.shape = {static_cast<int>(kElevationMarks.find(level.mark(kHeights, cell))),
                  arrowOf(level.mark(kSlopes, cell))};
    const char surface = level.mark(kSurfaces, cell);
    if (const auto runs = arrowOf(surface)) {
        tile.surface = Surface::Moving;
        tile.runs = *runs;
    } else if (surface == '~') {
        tile.surface = Surface::Slippery;
    } else if (surface == '=') {
        tile.surface = Surface::Track;
    } else if (surface != kNone) {
        tile.surface = Surface::Teleport;
        tile.colour = surface - '1';
    }
    return tile;
}

GameSpec makeSpec() {
    GameSpec spec{.id = "slinkers", .name = "Slinkers", .c64Code = 1, .maxSide = kMaxSide};
    spec.raises = Raises::Elevation;
    spec.moveSeparator = " ";
    spec.layers = {{"heights", ".0123456789abcdef", {}, false, LayerSpec::Shows::AsElevation},
                   {"slopes", ".^>v<", std::string(kArrowMarks)},
                   {"surfaces", ".~=^>v<12345678", std::string(kArrowMarks)},
                   {"tops", ".spwn", {}, true},
                   {"sides", ".brt", {}, true, LayerSpec::Shows::OnSides},
                   {"looks", ".23", {}, true, LayerSpec::Shows::OnActors}};
    spec.tools = makeTools();
    addTileBrushes(spec);
    addActors(spec);
    addTurnings(spec);
    addLookBrushes(spec);
    std::ranges::find(spec.brushes, "block", &Brush::id)->isStaple = true;
    for (int index = 0; index < kKindCount; ++index) {
        if (const auto kind = static_cast<Kind>(index); isPiece(kind)) spec.pieceKinds.emplace_back(nameOf(kind));
    }
    addTips(
        spec,
        {{"tile", "Ground to stand on. A Slinker can drop any distance, but cannot climb a step."},
         {"slope", "A ramp between two heights. A Slinker can walk up it, and balls roll down it."},
         {"flat", "Makes a ramp flat again."},
         {"slippery", "Whatever steps onto it slides on until something stops it."},
         {"track", "Cannons and mirrors can be pushed only from one track to the next."},
         {"moving", "A belt, which carries whatever lies on it that way."},
         {"teleport", "Sends whatever arrives to the next empty teleport of its colour."},
         {"plain", "Takes ice, a track, a belt or a teleport off the tile."},
         {"slinker", "The player. It walks, pushes and picks up tools. If one is destroyed, the level is lost."},
         {"flag", "A Slinker that gets here wins. A level has exactly one."},
         {"block", "It can be pushed and stood on. It fills a pit, and stops balls and beams."},
         {"anvil", "It cannot be pushed or destroyed, but can be stood on."},
         {"bowling-ball", "Once pushed it rolls on, and crushes what is weak. It makes TNT explode."},
         {"beach-ball", "Once pushed it rolls on, and can be pushed up a ramp. Fire destroys it."},
         {"barrel", "It cannot be pushed, but can be stood on. Fire or a bowling ball destroys it."},
         {"tnt", "It cannot be pushed. Fire or a bowling ball blows it up, which burns the cells round it."},
         {"cannon", "Its beam burns the first thing that it meets. It can be pushed along tracks."},
         {"mirror", "A slanted one turns a beam, and a straight one stops it. It can be pushed along tracks."},
         {"pickup-match", "A Slinker that collects it can set fire to one barrel, TNT or beach ball, anywhere."},
         {"pickup-wrench", "A Slinker that collects it can turn one cannon or mirror, anywhere."},
         {"pickup-b", "A Slinker that collects it can drop one such ball on a tile, anywhere."},
         {"pickup", "A Slinker that collects it can stand one of these on an empty tile, anywhere."},
         {"tops", "It changes only the look."},
         {"sides", "It changes only the look."},
         {"looks", "It changes only the look."},
         {"", "A spring bounces back a ball that strikes its face."}});
    return spec;
}

}  // namespace tileproof::slinkers

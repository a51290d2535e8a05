#include "core/games/puzzlescript/show/art.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "core/game/spec.h"
#include "core/games/puzzlescript/source/colours.h"

namespace tileproof::puzzlescript {
namespace {

constexpr float kSolid = 0.72F;
constexpr float kThin = 0.014F;
/// The sprites of a floor lie below the ground's height, so that marks on the ground show over them.
constexpr float kBottom = -0.1F;
/// Players are numbered from 0, so that a trail can tell them from the rest.
constexpr int kFirstOtherFigure = 1 << 20;

bool canBeSeen(const Compiled& game, const ObjectSyntax& object) {
    return std::ranges::any_of(pixelsOf(object), [&](const std::string& row) {
        return std::ranges::any_of(row, [&](char pixel) {
            return pixel != '.' && game.hexOfColour(object.colours[pixel - '0']).has_value();
        });
    });
}

/// The highest layer of a player, and those of things whose names say that they are solid.
std::set<LayerId> solidLayers(const Compiled& game) {
    const Program& program = game.program;
    std::set<LayerId> layers = program.layersOf(program.player.objects);
    if (!layers.empty()) layers = {*layers.rbegin()};
    for (const char* const name : {"wall", "crate", "box", "block"}) {
        const Meaning* const meaning = game.names.find(name);
        if (meaning != nullptr && meaning->layer != kNoLayer) layers.insert(meaning->layer);
    }
    if (game.usualBackground) layers.erase(program.layerOf[*game.usualBackground]);
    return layers;
}

}  // namespace

class Art::FrameBuilder {
public:
    FrameBuilder(const Art& art, std::span<const Slide> slides) : art_(art), program_(art.game_.program) {
        for (const Slide& slide : slides) origins_[{slide.to, slide.layer}] = slide.from;
    }

    /// A cell's objects must come together, the lowest first.
    void add(ObjectId object, Point cell) {
        if (std::exchange(cell_, cell) != cell) top_ = kBottom;
        const Look look{drawingOf(object), 0, top_};
        top_ += art_.heights_[object];

        const bool isPlayer = program_.sets.bits(program_.player.objects).has(object);
        const auto origin = origins_.find({cell, program_.layerOf[object]});
        if (!isPlayer && origin == origins_.end()) return frame_.scene.decals.push_back({look, cell});

        const int id = isPlayer ? players_++ : others_++;
        frame_.scene.figures.push_back({id, look, {cell}, isPlayer ? std::optional(0) : std::nullopt});
        if (origin == origins_.end()) return;
        const Point from = origin->second;
        const bool isNear = std::abs(from.x - cell.x) + std::abs(from.y - cell.y) == 1;
        frame_.events.insert(isPlayer ? frame_.events.begin() : frame_.events.end(),
                             {isNear ? Event::Type::Stepped : Event::Type::Teleported, id, {from}, {cell}});
    }

    Frame finish() { return std::move(frame_); }

private:
    const Art& art_;
    const Program& program_;
    std::map<std::pair<Point, LayerId>, Point> origins_;
    Frame frame_;
    std::optional<Point> cell_;
    float top_ = kBottom;
    int players_ = 0;
    int others_ = kFirstOtherFigure;
};

std::string drawingOf(ObjectId object) {
    return fmt::format("object-{}", object);
}

std::vector<std::string> pixelsOf(const ObjectSyntax& object) {
    std::vector<std::string> rows = object.sprite;
    rows.resize(kSpriteSide, std::string(kSpriteSide, object.sprite.empty() ? '0' : '.'));
    for (std::string& row : rows) {
        row.resize(kSpriteSide, '.');
        std::ranges::replace_if(row, [&](char pixel) { return pixel - '0' >= std::ssize(object.colours); }, '.');
    }
    return rows;
}

Art::Art(const Compiled& game) : game_(game) {
    const std::set<LayerId> solid = solidLayers(game);
    for (const ObjectSyntax& object : game.syntax.objects) {
        const bool isSolid = solid.contains(game.program.layerOf[heights_.size()]);
        heights_.push_back(!canBeSeen(game, object) ? 0 : isSolid ? kSolid : kThin);
    }
}

std::string Art::drawings() const {
    const auto colourOf = [this](std::string_view key, const char* usual) {
        const Token* const colour = game_.setting(key);
        return game_.hexOfColour(colour == nullptr ? "" : colour->text).value_or(usual);
    };
    std::string json = fmt::format(R"({{"{}":{{"top":"{}","side":"#55525a","tint":"{}"}})", kBackdrop,
                                   colourOf("background_color", "#000000"), colourOf("text_color", "#ffffff"));
    for (ObjectId id = 0; const ObjectSyntax& object : game_.syntax.objects) {
        std::vector<std::string> colours;
        for (const std::string& colour : object.colours)
            colours.push_back(game_.hexOfColour(colour).value_or("transparent"));
        json += fmt::format(R"(,"{}":{{"height":{},"colours":["{}"],"pixels":["{}"]}})", drawingOf(id),
                            heights_[id], fmt::join(colours, R"(",")"), fmt::join(pixelsOf(object), R"(",")"));
        ++id;
    }
    return json + "}";
}

Scene Art::sceneOf(const Level& level) const {
    FrameBuilder builder(*this, {});
    const ObjectBits& backgrounds = game_.program.sets.bits(game_.program.backgrounds);
    for (const Actor& actor : level.actors()) {
        if (heights_[actor.type] > 0 || !backgrounds.has(actor.type)) builder.add(actor.type, actor.cell);
    }
    return builder.finish().scene;
}

Frame Art::frameOf(const Board& board, std::optional<Area> screen, std::span<const Slide> slides) const {
    FrameBuilder builder(*this, slides);
    std::vector<std::pair<LayerId, ObjectId>> stack;
    for (const Point cell : screen.value_or(Area{{}, board.size()}).cells()) {
        stack.clear();
        board.forEachObjectAt(board.cellAt(cell), [&](ObjectId object) {
            if (heights_[object] > 0) stack.emplace_back(game_.program.layerOf[object], object);
        });
        std::ranges::sort(stack);
        for (const auto& [layer, object] : stack) builder.add(object, cell);
    }
    Frame frame = builder.finish();
    frame.scene.screen = screen;
    return frame;
}

}  // namespace tileproof::puzzlescript

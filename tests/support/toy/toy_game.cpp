#include "tests/support/toy/toy_game.h"

#include <fmt/format.h>

#include "core/game/grid_text.h"
#include "core/game/play_of.h"

namespace tileproof::test {
namespace {

constexpr std::string_view kCompass = "NESW";
constexpr ActorType kHero = 0;

/// A step onto a tile that `counts` is a deed.
enum class Effect : std::uint8_t { Floor, Blocks, Counts, Wins, Kills };

struct TileKind {
    char mark = 0;
    std::string name;
    Effect effect = Effect::Floor;
    std::string colour;
};

std::vector<TileKind> tileKindsIn(std::string_view text) {
    constexpr std::array<std::string_view, 5> kEffects{"floor", "blocks", "counts", "wins", "kills"};
    const std::vector<Snippet> lines = splitLines(text);
    std::vector<TileKind> kinds;
    for (const Snippet& line : std::span(lines).subspan(1)) {
        const std::vector<Snippet> words = line.words();
        if (words.size() != 4) reject(line.where, "expected a mark, a name, an effect and a colour");
        const auto* const effect = std::ranges::find(kEffects, words[2].text);
        if (effect == kEffects.end()) reject(words[2].where, "unknown effect");
        kinds.push_back({words[0].text.front(), std::string(words[1].text),
                         static_cast<Effect>(effect - kEffects.begin()), std::string(words[3].text)});
    }
    return kinds;
}

Scene sceneWithHeroAt(Point cell) {
    return {.figures = {{0, {"hero"}, {cell}, 0}}};
}

class ToyRules {
public:
    struct State {
        Point hero;
        Status status = Status::Playing;
    };

    explicit ToyRules(const Level& level) : level_(level), kinds_(tileKindsIn(level.game().spec().rules)) {}

    State start(auto& /*sink*/) const { return {level_.actors().front().cell}; }
    static void listMoves(const State& /*state*/, std::vector<Move>& moves) {
        moves.insert(moves.end(), {0, 1, 2, 3});
    }

    bool apply(State& state, Move move, auto& sink) const {
        const Point to = state.hero + kDirections[move];
        if (effectAt(to) == Effect::Blocks) {
            sink.explain("the way is blocked");
            return false;
        }
        if (effectAt(to) == Effect::Counts) sink.deed(level_.size().indexOf(to));
        if (effectAt(to) == Effect::Wins) state.status = Status::Won;
        if (effectAt(to) == Effect::Kills) state.status = Status::Lost;
        sink.event({Event::Type::Stepped, 0, {state.hero}, {to}});
        state.hero = to;
        sink.endFrame(state);
        return true;
    }

    static bool isDead(const State& /*state*/) { return false; }
    static int lowerBound(const State& /*state*/) { return 1; }
    static std::size_t packedWords() { return 1; }
    void pack(const State& state, Word* words) const { *words = level_.size().indexOf(state.hero); }
    void unpack(const Word* words, State& state) const {
        state = {level_.size().pointAt(static_cast<int>(*words))};
    }

    static std::string moveText(const State& /*state*/, Move move) { return {kCompass[move]}; }
    static Scene scene(const State& state) { return sceneWithHeroAt(state.hero); }
    [[nodiscard]] Level position(const State& state) const {
        Level level = level_;
        level.clearActors();
        level.putOnTop({kHero, state.hero});
        return level;
    }

private:
    [[nodiscard]] Effect effectAt(Point cell) const {
        if (!level_.size().contains(cell)) return Effect::Blocks;
        return std::ranges::find(kinds_, level_.mark(kGroundLayer, cell), &TileKind::mark)->effect;
    }

    Level level_;
    std::vector<TileKind> kinds_;
};

class ToyText final : public GameText {
public:
    [[nodiscard]] Level readSections(const Game& game, std::span<const Section> sections,
                                     TextPosition end) const override {
        Level level = readLayerSections(game, sections, end, {"actors"});
        const Section& actors = requireSection(sections, "actors", end);
        const Grid<char> grid = readGrid(actors, level.size(), ".H");
        for (const Point cell : level.size().cells()) {
            if (grid[cell] == 'H') readActor({kHero, cell}, positionOf(actors, cell), level);
        }
        return level;
    }

    [[nodiscard]] std::vector<WrittenSection> writeSections(const Level& level) const override {
        Grid<char> actors(level.size(), '.');
        for (const Actor& actor : level.actors()) actors[actor.cell] = 'H';
        std::vector<WrittenSection> sections = writeLayerSections(level);
        sections.push_back({"actors", rowsOf(actors)});
        return sections;
    }

    [[nodiscard]] std::vector<WrittenMove> readMoves(Snippet text) const override {
        std::vector<WrittenMove> moves;
        for (const Snippet& word : text.words()) {
            if (word.text.size() != 1 || !kCompass.contains(word.text)) reject(word.where, "expected N, E, S or W");
            moves.push_back({static_cast<Move>(kCompass.find(word.text)), word});
        }
        return moves;
    }

    [[nodiscard]] std::string describeDeed(const Level& level, Deed deed) const override {
        return "cross " + toText(level.size().pointAt(static_cast<int>(deed)));
    }
};

class ToyEditing final : public GameEditing {
public:
    [[nodiscard]] Objection objectToActor(const Level& level, Actor /*actor*/) const override {
        return level.actors().empty() ? Objection() : "there is a hero already";
    }

    [[nodiscard]] Objection paint(Level& level, const Brush& brush, Point cell) const override {
        if (brush.actor) {
            level.clearActors();
            level.putOnTop({kHero, cell});
        } else {
            level.setMark(kGroundLayer, cell, brush.mark);
        }
        return std::nullopt;
    }

    void erase(Level& level, Point cell) const override {
        if (level.stackAt(cell).empty())
            level.setMark(kGroundLayer, cell, level.game().spec().layers.front().blank());
        level.removeTop(cell);
    }
};

class ToyLooks final : public GameLooks {
public:
    [[nodiscard]] Terrain terrain(const Level& level) const override {
        Terrain terrain(level.size());
        for (const Point cell : level.size().cells()) {
            const auto& brushes = level.game().spec().brushes;
            terrain[cell] = {{}, {std::ranges::find(brushes, level.mark(kGroundLayer, cell), &Brush::mark)->id}};
        }
        return terrain;
    }

    [[nodiscard]] Scene scene(const Level& level) const override {
        return level.actors().empty() ? Scene() : sceneWithHeroAt(level.actors().front().cell);
    }
};

class ToyPlay final : public PackedPlayOf<ToyRules> {
public:
    [[nodiscard]] std::vector<Problem> problems(const Level& level) const override {
        if (level.actors().empty()) return {{"it has no hero"}};
        return {};
    }
};

}  // namespace

std::shared_ptr<const Game> readToyGame(std::string_view text) {
    const std::string id(trim(text.substr(0, text.find('\n'))));
    GameSpec spec{.id = id, .name = id, .maxSide = 16, .hasPieces = false};
    spec.layers = {{"ground"}};
    spec.actors = {{"hero", {"hero"}}};
    spec.moveSeparator = " ";
    spec.rules = text;
    spec.drawings = R"({"hero": {"parts": [{"ball": 0.3, "at": [0, 0.3, 0], "colour": "#d03030"}]})";
    for (const TileKind& kind : tileKindsIn(text)) {
        spec.layers.front().marks += kind.mark;
        spec.brushes.push_back({kind.name, kind.name, "Ground", std::nullopt, kGroundLayer, kind.mark});
        spec.drawings += fmt::format(R"(, "{0}": {{"top": "{1}", "side": "{1}"}})", kind.name, kind.colour);
    }
    spec.drawings += "}";
    spec.brushes.push_back({"hero", "Hero", "Actors", kHero});
    return Game::make(std::move(spec), {std::make_unique<ToyText>(), std::make_unique<ToyEditing>(),
                                        std::make_unique<ToyLooks>(), std::make_unique<ToyPlay>()});
}

}  // namespace tileproof::test

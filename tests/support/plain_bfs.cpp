#include "tests/support/plain_bfs.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/game/level_text.h"
#include "tests/support/built_in_rules.h"
#include "tests/support/fixtures.h"

namespace tileproof::test {
namespace {

/// With the level's turns and heals, but not the numbers of units that are given orders by cell.
std::string appearanceOf(const Scene& scene, Status status) {
    std::set<std::string> parts;
    for (const Figure& figure : scene.figures) {
        parts.insert(fmt::format("{} {} {} {} {} {}", figure.look.name, figure.look.degreesClockwise,
                                 toText(figure.place.cell), figure.place.depth, figure.health,
                                 figure.label.empty() ? figure.walker.value_or(-1) : -1));
    }
    for (const Counter& counter : scene.counters) parts.insert(fmt::format("{} {}", counter.name, counter.value));
    return fmt::format("{}|{}|{}", fmt::join(parts, ";"), fmt::join(scene.tools, " "), static_cast<int>(status));
}

std::string boardsOf(const puzzlescript::PuzzleRules::State& state) {
    std::string text = std::to_string(static_cast<int>(state.status));
    for (const puzzlescript::Board* const board : {&state.situation.board, state.situation.checkpoint.get()}) {
        for (int cell = 0; cell < board->cells(); ++cell)
            text += fmt::format(" {}", fmt::join(board->objectsAt(cell), ","));
    }
    return text;
}

std::vector<Move> everyOrder(const Level& level, const Scene& scene) {
    using skirmish::Verb;
    std::vector<Move> moves{skirmish::moveOf({})};
    for (const Figure& figure : scene.figures) {
        moves.push_back(skirmish::moveOf({Verb::Defend, figure.place.cell}));
        for (const Point to : level.size().cells()) {
            for (const Verb verb : {Verb::Walk, Verb::Attack, Verb::Heal})
                moves.push_back(skirmish::moveOf({verb, figure.place.cell, to}));
        }
    }
    // A unit that is due may be drawn on another's cell.
    std::ranges::sort(moves);
    moves.erase(std::ranges::unique(moves).begin(), moves.end());
    return moves;
}

template <class Verbs>
std::vector<Move> everyCellOrder(const Level& level, const Scene& scene, const Verbs& spellings) {
    std::vector<Move> moves;
    for (int verb = 0; verb < std::ssize(spellings); ++verb) {
        if (spellings[verb].cells == 0) moves.push_back(codeOf({verb}));
        for (const Point cell : spellings[verb].cells == 1 ? level.size().cells() : std::vector<Point>())
            moves.push_back(codeOf({verb, cell}));
        for (const Figure& from : spellings[verb].cells == 2 ? scene.figures : std::vector<Figure>()) {
            for (const Figure& to : scene.figures) moves.push_back(codeOf({verb, from.place.cell, to.place.cell}));
        }
    }
    return moves;
}

template <Rules R>
std::optional<StateGraph> explore(const Level& level, std::size_t mostStates) {
    R rules(level);
    SilentSink silence;
    std::vector states{rules.start(silence)};
    StateGraph graph{{{states[0].status, 0, 1, {}}}};
    // A game of menus has more to it than shows, so its states are told apart by their files.
    const auto keyOf = [&](const R::State& state) {
        if constexpr (std::is_same_v<R, puzzlescript::PuzzleRules>) return boardsOf(state);
        if (!level.game().spec().hasMenus()) return appearanceOf(rules.scene(state), state.status);
        return state.status == Status::Playing ? writeLevelText(rules.position(state)) : "ended";
    };
    std::map<std::string, std::size_t> known{{keyOf(states[0]), 0}};
    for (std::size_t from = 0; from < states.size(); ++from) {
        if (states.size() > mostStates) return std::nullopt;
        if (states[from].status != Status::Playing) continue;
        for (const Move move : everyMove(level, rules.scene(states[from]))) {
            auto next = states[from];
            DeedSink sink;
            if (!rules.apply(next, move, sink) || next.status == Status::Lost) continue;
            const auto [entry, isNew] = known.emplace(keyOf(next), states.size());
            if (isNew) {
                states.push_back(next);
                graph.nodes.push_back({next.status, graph.nodes[from].depth + 1, 0, {}});
            }
            StateGraph::Node& to = graph.nodes[entry->second];
            if (to.depth == graph.nodes[from].depth + 1) to.shortestPaths += graph.nodes[from].shortestPaths;
            graph.nodes[from].edges.push_back({entry->second, sink.deeds});
        }
    }
    return graph;
}

}  // namespace

std::vector<Move> everyMove(const Level& level, const Scene& scene) {
    if (level.game().spec().steering == Steering::Orders) return everyOrder(level, scene);
    if (level.game().spec().id == "puzzlescript") return {0, 1, 2, 3, puzzlescript::kActionMove};
    if (level.game().spec().id == "colony") return everyCellOrder(level, scene, colony::kSpellings);
    if (level.game().spec().id == "duel") return everyCellOrder(level, scene, duel::kSpellings);
    std::vector<Move> moves;
    for (const Figure& figure : scene.figures) {
        for (const Direction way : kDirections) {
            if (const auto walker = figure.walker) moves.push_back(level.game().controls().walkMove(*walker, way));
        }
    }
    for (int tool = 0; tool < std::ssize(scene.tools); ++tool) {
        if (scene.tools[tool] == 0) continue;
        for (const Point cell : level.size().cells()) moves.push_back(level.game().controls().toolMove(tool, cell));
    }
    return moves;
}

std::optional<int> StateGraph::shortestLength() const {
    const auto win = std::ranges::find(nodes, Status::Won, &Node::status);
    return win == nodes.end() ? std::nullopt : std::optional(win->depth);
}

std::uint64_t StateGraph::shortestCount() const {
    const auto length = shortestLength();
    std::uint64_t count = 0;
    for (const Node& node : nodes)
        count += node.status == Status::Won && node.depth == length ? node.shortestPaths : 0;
    return count;
}

bool StateGraph::canWin(const std::function<bool(Deed)>& allowed) const {
    std::vector<bool> seen(nodes.size());
    for (std::vector<std::size_t> open{0}; !open.empty();) {
        const Node& node = nodes[open.back()];
        open.pop_back();
        if (node.status == Status::Won) return true;
        for (const Edge& edge : node.edges) {
            if (seen[edge.to] || !std::ranges::all_of(edge.deeds, allowed)) continue;
            seen[edge.to] = true;
            open.push_back(edge.to);
        }
    }
    return false;
}

bool StateGraph::isMinimal(const Deeds& plan) const {
    return std::ranges::none_of(
        plan, [&](Deed left) { return canWin([&](Deed deed) { return deed != left && plan.contains(deed); }); });
}

std::optional<Deeds> StateGraph::uniquePlan() const {
    Deeds needed;
    for (const Node& node : nodes) {
        for (const Edge& edge : node.edges) needed.insert(edge.deeds.begin(), edge.deeds.end());
    }
    std::erase_if(needed, [&](Deed left) { return canWin([&](Deed deed) { return deed != left; }); });
    if (!canWin([&](Deed deed) { return needed.contains(deed); })) return std::nullopt;
    return needed;
}

std::optional<StateGraph> plainBfs(const Level& level, std::size_t mostStates) {
    return visitRules(level.game(), [&]<class R>(std::type_identity<R>) { return explore<R>(level, mostStates); });
}

}  // namespace tileproof::test

#include "core/games/sokoban/rules.h"

#include <bit>
#include <span>

#include "core/games/sokoban/looks.h"
#include "core/text/properties.h"

namespace tileproof::sokoban {

SokobanRules::SokobanRules(const Level& level) : level_(level), grain_(grainOf(level)) {
    numberSquares();
    placeActors();
}

/// Pulls a lone box back from the goals, which finds the live squares, nearest first.
void SokobanRules::numberSquares() {
    const Room room = roomOf(level_);
    Grid<SquareId> ids(level_.size(), kBlocked);
    const auto add = [&](Point cell, int pushes) {
        if (ids[cell] != kBlocked) return;
        ids[cell] = static_cast<SquareId>(squares_.size());
        squares_.push_back({{}, pushes, cell});
    };
    const auto isOpen = [&](Point cell) { return level_.mark(kBoard, cell) != kWall; };
    for (const Point cell : room.cells) {
        if (level_.mark(kBoard, cell) == kGoal) add(cell, 0);
    }
    for (std::size_t next = 0; next < squares_.size();) {
        const Square square = squares_[next++];
        for (const Direction way : kDirections) {
            const Point before = square.cell + way;
            if (isOpen(before) && isOpen(before + way)) add(before, square.pushesToGoal + 1);
        }
    }
    playerBits_ = std::bit_width(room.cells.size() - 1);
    packedWords_ = wordsFor(playerBits_ + squares_.size());

    for (const Point cell : room.cells) add(cell, kNever);
    for (Square& square : squares_) {
        for (const Direction way : kDirections) square.beside[indexOf(way)] = ids[square.cell + way];
    }
    for (const Actor& actor : level_.actors()) {
        if (ids[actor.cell] != kBlocked) continue;
        strandedBoxes_.push_back(actor);
        strandedOffGoal_ |= level_.mark(kBoard, actor.cell) != kGoal;
    }
}

void SokobanRules::placeActors() {
    start_.bits.resize(wordsFor(playerBits_ + squares_.size()));
    offGoal_ = start_;
    startsDead_ = strandedOffGoal_;
    for (std::size_t index = 0; index < squares_.size(); ++index) {
        const auto square = static_cast<SquareId>(index);
        if (squares_[square].pushesToGoal != 0) toggleBox(offGoal_, square);
        for (const Actor& actor : level_.stackAt(squares_[square].cell)) {
            if (actor.type == kPlayer) {
                start_.bits[0] |= square;
            } else {
                toggleBox(start_, square);
                startsDead_ |= !isLive(square);
            }
        }
    }
    if (isSolved(start_)) start_.status = Status::Won;
}

bool SokobanRules::isSolved(const State& state) const {
    for (std::size_t index = 0; index < state.bits.size(); ++index) {
        if ((state.bits[index] & offGoal_.bits[index]) != 0) return false;
    }
    return !strandedOffGoal_;
}

/// Finds a group of boxes in which each is held, along both axes, by a wall, by another of the group, or by
/// dead squares on both sides. None can be the first to move without losing, so one off its goal means no win.
bool SokobanRules::isFrozenOffGoal(const State& state, SquareId box) const {
    const auto isHeld = [&](SquareId square, const auto& holds) {
        const auto along = [&](SquareId one, SquareId other) {
            return one == kBlocked || other == kBlocked || holds(one) || holds(other) ||
                   (!isLive(one) && !isLive(other));
        };
        const auto& beside = squares_[square].beside;
        return along(beside[0], beside[2]) && along(beside[1], beside[3]);
    };
    const auto isHeldByAny = [&](SquareId square) {
        return isHeld(square, [&](SquareId other) { return hasBox(state, other); });
    };
    if (!isHeldByAny(box)) return false;

    // Leaving boxes out of the group can only miss a deadlock.
    std::array<SquareId, 24> group{box};
    std::size_t size = 1;
    const auto inGroup = [&](SquareId square) {
        return std::ranges::count(std::span(group).first(size), square) > 0;
    };
    for (std::size_t next = 0; next < size; ++next) {
        for (const SquareId other : squares_[group[next]].beside) {
            if (size < group.size() && other != kBlocked && hasBox(state, other) && !inGroup(other) &&
                isHeldByAny(other)) {
                group[size++] = other;
            }
        }
    }
    for (std::size_t next = 0; next < size;) {
        if (isHeld(group[next], inGroup)) {
            ++next;
        } else {
            group[next] = group[--size];
            next = 0;
        }
    }
    return std::ranges::any_of(std::span(group).first(size),
                               [&](SquareId square) { return squares_[square].pushesToGoal != 0; });
}

/// Each box needs its own pushes to some goal, and a move pushes one box one square.
int SokobanRules::lowerBound(const State& state) const {
    int pushes = 0;
    for (std::size_t index = 0; index < packedWords_; ++index) {
        for (Word rest = state.bits[index] & offGoal_.bits[index]; rest != 0; rest &= rest - 1) {
            pushes += squares_[(index * kWordBits) + std::countr_zero(rest) - playerBits_].pushesToGoal;
        }
    }
    return pushes;
}

std::string SokobanRules::moveText(const State& state, Move move) const {
    const std::string_view letters = hasBox(state, squares_[playerOf(state)].beside[move]) ? "URDL" : "urdl";
    return std::string(letters.substr(move, 1));
}

std::vector<Actor> SokobanRules::actorsOf(const State& state) const {
    std::vector<Actor> actors = strandedBoxes_;
    actors.push_back({kPlayer, squares_[playerOf(state)].cell});
    for (std::size_t square = 0; square < squares_.size(); ++square) {
        if (hasBox(state, static_cast<SquareId>(square))) actors.push_back({kBox, squares_[square].cell});
    }
    return actors;
}

Scene SokobanRules::scene(const State& state) const {
    Scene scene;
    for (const Actor& actor : actorsOf(state)) {
        scene.figures.push_back(
            figureOf(level_, actor, actor.type == kPlayer ? kPlayerFigure : 1 + level_.size().indexOf(actor.cell)));
    }
    return scene;
}

Level SokobanRules::position(const State& state) const {
    Level level = level_;
    level.clearActors();
    for (const Actor& actor : actorsOf(state)) level.putOnTop(actor);
    return level;
}

}  // namespace tileproof::sokoban

#include "core/games/puzzlescript/search/reach.h"

namespace tileproof::puzzlescript {
namespace {

constexpr std::size_t kMostEffort = 30'000'000;

}  // namespace

Reach::Reach(const Program& program, std::span<const Board* const> boards)
    : program_(program),
      size_(boards.front()->size()),
      may_(program.objectCount() + (program.layers.size() * kMovements.size()), Cells(size_.area())),
      must_(may_),
      isPossible_(may_.size()),
      countsAtStart_(may_.size()),
      isCrowded_(program.layers.size()),
      movers_(program),
      scratch_(size_.area()) {
    startFrom(boards);
    for (std::size_t before = ~changes_; std::exchange(before, changes_) != changes_;) {
        for (const Phase* const phase : {&program.early, &program.late}) {
            if (phase == &program.late) settleInputs();
            for (const Group& group : *phase) {
                for (const Rule& rule : group.rules) run(rule, phase == &program.early);
            }
        }
    }
}

void Reach::startFrom(std::span<const Board* const> boards) {
    for (int cell = 0; cell < size_.area(); ++cell) {
        for (const Board* const board : boards) {
            board->forEachObjectAt(cell, [&](ObjectId object) {
                may_[object].add(cell);
                isPossible_[object] = 1;
                ++countsAtStart_[object];
                if (std::ranges::all_of(boards, [&](const Board* one) { return one->has(cell, object); }))
                    must_[object].add(cell);
            });
        }
    }
    program_.forEachRule([this](const Rule& rule) {
        forEachCell(rule, [this](const CellRule& cell) {
            const std::vector<ObjectId>& put = program_.sets.members(cell.change.put);
            for (const ObjectId object : put) {
                const LayerId layer = program_.layerOf[object];
                if (std::ranges::count(put, layer, [this](ObjectId one) { return program_.layerOf[one]; }) > 1)
                    isCrowded_[layer] = 1;
            }
        });
    });
}

/// Most of a level is reached by walking, so that is followed to its end without the other rules.
void Reach::settleInputs() {
    for (std::size_t before = ~changes_; std::exchange(before, changes_) != changes_;) {
        for (const Movement movement : kMovements) {
            if (movement == Movement::Action && !program_.hasAction) continue;
            for (const Rule& rule : program_.inputs[static_cast<int>(movement)]) run(rule, true);
        }
        for (std::size_t layer = 0; layer < program_.layers.size(); ++layer)
            spreadMovement(static_cast<LayerId>(layer));
    }
}

const Cells& Reach::cellsWithRoom(Movement direction, std::size_t length) {
    const auto [found, isNew] = rooms_.try_emplace({direction, length}, size_.area());
    const int steps = static_cast<int>(length) - 1;
    for (int x = 0; isNew && x < size_.width; ++x) {
        for (int y = 0; y < size_.height; ++y) {
            if (size_.contains({x + (steps * stepOf(direction).x), y + (steps * stepOf(direction).y)}))
                found->second.add((x * size_.height) + y);
        }
    }
    return found->second;
}

std::span<const Cells> Reach::startsOf(const Rule& rule) {
    bool hasItsObjects = true;
    forEachCell(rule, [&](const CellRule& cell) {
        for (const ObjectId object : program_.sets.members(cell.test.present))
            hasItsObjects = hasItsObjects && isPossible(object);
    });
    work_.add(1);
    if (!hasItsObjects) return {};
    std::size_t count = 0;
    for (const Bracket& bracket : rule.brackets) {
        for (const Segment& segment : bracket) {
            if (starts_.size() == count) starts_.emplace_back();
            Cells& starts = starts_[count++] = cellsWithRoom(rule.direction, segment.size());
            for (int index = 0; index < std::ssize(segment); ++index) {
                narrow(starts, segment[index].test, index * strideOf(rule.direction));
                if (starts.isEmpty()) return {};
            }
        }
    }
    return std::span(starts_).first(count);
}

void Reach::narrow(Cells& starts, const CellTest& test, int offset) {
    const ObjectSets& sets = program_.sets;
    effort_ += starts.words().size();
    work_.add(std::ssize(starts.words()));
    for (const ObjectId object : sets.members(test.present)) starts.keepOnly(may_[object], offset);
    for (const ObjectId object : sets.members(test.absent)) {
        if (isPossible(object)) starts.remove(must_[object], offset);
    }
    for (const SetId set : test.anyOf) {
        scratch_.clear();
        for (const ObjectId object : sets.members(set)) {
            if (isPossible(object)) scratch_.add(may_[object]);
        }
        starts.keepOnly(scratch_, offset);
    }
    for (const auto [layer, wanted] : test.movements) {
        if (wanted != 0) starts.keepOnly(may_[planeOf(layer, movementIn(wanted))], offset);
    }
}

/// A rule that takes a chance ends the search, so what it would do does not matter.
void Reach::run(const Rule& rule, bool isEarly) {
    const std::span<const Cells> starts = startsOf(rule);
    if (starts.empty() || rule.takesChance) return;
    commands_ |= rule.commands;
    auto next = starts.begin();
    for (const Bracket& bracket : rule.brackets) {
        for (const Segment& segment : bracket) {
            for (int index = 0; index < std::ssize(segment); ++index)
                change(segment[index].change, *next, -index * strideOf(rule.direction), isEarly);
            ++next;
        }
    }
    if (isEarly && movers_.learn(rule)) ++changes_;
}

void Reach::change(const CellChange& change, const Cells& starts, int offset, bool isEarly) {
    for (const ObjectId object : program_.sets.members(change.put)) allow(object, starts, offset);
    for (const ObjectId object : program_.sets.members(change.removed)) {
        if (isPossible(object)) release(object, starts, offset);
    }
    for (const MovementChange& movement : change.movements) {
        if (isEarly && movement.set != 0) allow(planeOf(movement.layer, movementIn(movement.set)), starts, offset);
    }
}

void Reach::spreadMovement(LayerId layer) {
    const ObjectBits& members = program_.sets.bits(program_.layers[layer]);
    if (!movers_.objects().meets(members)) return;
    Cells blocked(size_.area());
    for (const ObjectId object : program_.sets.members(program_.layers[layer])) {
        if (isPossible(object)) blocked.add(must_[object]);
    }
    for (const ObjectId object : program_.sets.members(program_.layers[layer])) {
        if (!isPossible(object) || !movers_.objects().has(object)) continue;
        for (const Movement direction : std::span(kMovements).first(4)) {
            effort_ += blocked.words().size();
            work_.add(std::ssize(blocked.words()));
            scratch_ = cellsWithRoom(direction, 2);
            scratch_.keepOnly(may_[object]);
            scratch_.keepOnly(may_[planeOf(layer, direction)]);
            scratch_.remove(blocked, strideOf(direction));
            allow(object, scratch_, -strideOf(direction));
            release(object, scratch_, 0);
        }
    }
}

void Reach::allow(PlaneId plane, const Cells& cells, int offset) {
    if (!may_[plane].add(cells, offset)) return;
    ++changes_;
    isPossible_[plane] = 1;
    if (effort_ > kMostEffort) may_[plane] = cellsWithRoom(Movement::Up, 1);
}

void Reach::release(PlaneId plane, const Cells& cells, int offset) {
    if (!must_[plane].remove(cells, offset)) return;
    ++changes_;
    if (effort_ > kMostEffort) must_[plane].clear();
}

}  // namespace tileproof::puzzlescript

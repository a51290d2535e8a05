#include "core/games/puzzlescript/run/interpreter.h"

#include <algorithm>

namespace tileproof::puzzlescript {
namespace {

Point stepped(Point from, Movement direction, std::size_t steps) {
    const Point step = stepOf(direction);
    return {from.x + (step.x * static_cast<int>(steps)), from.y + (step.y * static_cast<int>(steps))};
}

}  // namespace

Interpreter::Interpreter(const Program& program, Situation& situation, Recorder* recorder)
    : program_(program), situation_(situation), recorder_(recorder), board_(situation.board), before_(board_) {}

Commands Interpreter::runTurn(Input input) {
    before_ = board_;
    if (recorder_ != nullptr) recorder_->beginTurn(board_);
    bannedCodes_.clear();
    for (int tries = 0; tries < kMostRigidTries; ++tries) {
        beginTry(input);
        runPhase(program_.early);
        if (resolveMovements()) {
            runPhase(program_.late);
            if (recorder_ != nullptr) recorder_->endTurn(commands_);
            return commands_;
        }
        rollBack();
    }
    return 0;
}

void Interpreter::rollBack() {
    board_ = before_;
    if (recorder_ != nullptr) recorder_->takeBack();
}

void Interpreter::beginTry(Input input) {
    if (recorder_ != nullptr) recorder_->beginTry();
    work_.add(board_.cells() * std::ssize(program_.layers));
    commands_ = 0;
    movements_.assign(board_.cells() * program_.layers.size(), 0);
    holders_.clear();
    seenMovements_.assign(program_.layers.size(), 0);
    seenObjects_ = program_.sets.none();
    for (int cell = 0; cell < board_.cells(); ++cell) seenObjects_.add(board_.objectsAt(cell));
    if (!input) return;
    for (const Rule& rule : program_.inputs[static_cast<int>(*input)]) runRule(rule, 0);
}

void Interpreter::runPhase(const Phase& phase) {
    std::vector<std::pair<std::size_t, std::size_t>> loops;
    for (std::size_t index = 0; index < phase.size(); ++index) {
        if (const auto first = phase[index].loopsTo) loops.emplace_back(*first, index + 1);
    }
    runLoops(loops, 0, phase.size(), [&](std::size_t first, std::size_t end) {
        bool hasChanged = false;
        for (; first < end; ++first) hasChanged = runGroup(phase[first]) || hasChanged;
        return hasChanged;
    });
}

bool Interpreter::runGroup(const Group& group) {
    if (group.rigidCode != 0 && std::ranges::count(bannedCodes_, group.rigidCode) > 0) return false;
    if (group.isRandom) return runRandomGroup(group);
    int passes = 0;
    for (; passes < kMostPasses; ++passes) {
        bool hasChanged = false;
        for (const Rule& rule : group.rules) hasChanged = runRule(rule, group.rigidCode) || hasChanged;
        if (!hasChanged) break;
    }
    return passes > 0;
}

bool Interpreter::runRandomGroup(const Group& group) {
    // Each way to apply a rule is as likely as any other. They are counted, as there may be too many to list.
    std::vector<double> ways;
    for (const Rule& rule : group.rules) {
        const std::vector<Matches> found = findMatches(rule);
        ways.push_back(found.empty() ? 0 : 1);
        for (const Matches& matches : found)
            ways.back() = std::min(ways.back() * static_cast<double>(matches.size()), 1e300);
    }
    if (std::ranges::max(ways) == 0) return false;
    const Rule& rule =
        group.rules[std::discrete_distribution<std::size_t>(ways.begin(), ways.end())(situation_.dice)];
    Matches tuple;
    for (const Matches& matches : findMatches(rule)) tuple.push_back(matches[draw(matches.size(), rule.line)]);
    commands_ |= rule.commands;
    return record(rule, apply(rule, tuple, group.rigidCode));
}

bool Interpreter::record(const Rule& rule, bool hasChanged) {
    if (recorder_ != nullptr && (hasChanged || rule.hasCommand))
        recorder_->noteFiring(rule.line, board_, movements_);
    return hasChanged;
}

bool Interpreter::runRule(const Rule& rule, int rigidCode) {
    const std::vector<Matches> found = findMatches(rule);
    if (found.empty()) return false;
    commands_ |= rule.commands;
    bool hasChanges = false;
    forEachCell(rule, [&](const CellRule& cell) { hasChanges = hasChanges || !cell.change.isEmpty(); });
    if (!hasChanges) return record(rule, false);

    Tuples tuples;
    return record(
        rule, tuples.forEach(found, [&](std::span<const Match> tuple) { return apply(rule, tuple, rigidCode); }));
}

bool Interpreter::mayMatch(const Rule& rule) const {
    const auto mayHold = [this](const CellRule& cell) {
        return seenObjects_.covers(program_.sets.bits(cell.test.present)) &&
               std::ranges::all_of(cell.test.movements, [this](MovementTest test) {
                   return (seenMovements_[test.layer] & test.wanted) == test.wanted;
               });
    };
    return std::ranges::all_of(rule.brackets, [&](const Bracket& bracket) {
        return std::ranges::all_of(bracket,
                                   [&](const Segment& segment) { return std::ranges::all_of(segment, mayHold); });
    });
}

std::vector<Matches> Interpreter::findMatches(const Rule& rule) {
    work_.add(1);
    if (!mayMatch(rule)) return {};
    const bool isByRows = isHorizontal(rule.direction);
    const Size size = board_.size();
    std::vector<Matches> found;
    for (const Bracket& bracket : rule.brackets) {
        work_.add(board_.cells());
        Matches& matches = found.emplace_back();
        for (int line = 0; line < (isByRows ? size.height : size.width); ++line) {
            for (int along = 0; along < (isByRows ? size.width : size.height); ++along) {
                const Point start = isByRows ? Point{along, line} : Point{line, along};
                if (this->matches(bracket.front().front().test, board_.cellAt(start)))
                    extendMatch(rule, bracket, 0, start, {}, matches);
            }
        }
        if (matches.empty()) return {};
    }
    return found;
}

void Interpreter::extendMatch(const Rule& rule, const Bracket& bracket, std::size_t segment, Point start,
                              Match match, Matches& found) {
    work_.add(1);
    const std::size_t length = bracket[segment].size();
    match[segment] = board_.cellAt(start);
    if (!board_.size().contains(stepped(start, rule.direction, length - 1)) ||
        !matches(rule, bracket[segment], match[segment]))
        return;
    if (segment + 1 == bracket.size()) return addMatch(found, match);
    for (Point next = stepped(start, rule.direction, length); board_.size().contains(next);
         next = stepped(next, rule.direction, 1))
        extendMatch(rule, bracket, segment + 1, next, match, found);
}

bool Interpreter::matches(const Rule& rule, const Segment& segment, int cell) const {
    return std::ranges::all_of(segment, [&](const CellRule& one) {
        return matches(one.test, std::exchange(cell, cell + strideOf(rule.direction)));
    });
}

bool Interpreter::matches(const CellTest& test, int cell) const {
    const ObjectSets& sets = program_.sets;
    return board_.hasAll(cell, sets.bits(test.present)) && !board_.hasAny(cell, sets.bits(test.absent)) &&
           std::ranges::all_of(test.anyOf, [&](SetId set) { return board_.hasAny(cell, sets.bits(set)); }) &&
           std::ranges::all_of(test.movements, [&](MovementTest movement) {
               const MovementBits found = movements_[slotOf(cell, movement.layer)];
               return movement.wanted == 0 ? found == 0 : (found & movement.wanted) != 0;
           });
}

bool Interpreter::apply(const Rule& rule, std::span<const Match> tuple, int rigidCode) {
    work_.add(std::ssize(tuple));
    for (std::size_t index = 0; index < tuple.size(); ++index) {
        for (std::size_t segment = 0; segment < rule.brackets[index].size(); ++segment) {
            if (!matches(rule, rule.brackets[index][segment], tuple[index][segment])) return false;
        }
    }
    bool hasChanged = false;
    for (std::size_t index = 0; index < tuple.size(); ++index) {
        for (std::size_t segment = 0; segment < rule.brackets[index].size(); ++segment) {
            int cell = tuple[index][segment];
            for (const CellRule& one : rule.brackets[index][segment]) {
                hasChanged = change(one.change, cell, rule.line) || hasChanged;
                hasChanged = (rule.isRigid && hold(one.change, cell, rigidCode)) || hasChanged;
                cell += strideOf(rule.direction);
            }
        }
    }
    return hasChanged;
}

bool Interpreter::change(const CellChange& change, int cell, int line) {
    const ObjectSets& sets = program_.sets;
    SetId evicted = kEmptySet;
    std::optional<ObjectId> chosen;
    bool hasChanged = false;
    const auto setMovement = [&](LayerId layer, MovementBits cleared, MovementBits set) {
        MovementBits& movement = movements_[slotOf(cell, layer)];
        const auto next = static_cast<MovementBits>((movement & ~cleared) | set);
        hasChanged = std::exchange(movement, next) != next || hasChanged;
        seenMovements_[layer] |= set;
    };
    if (const std::vector<ObjectId>& choices = sets.members(change.putOneOf); !choices.empty()) {
        const ObjectId object = choices[draw(choices.size(), line)];
        if (const LayerId layer = program_.layerOf[object]; layer != kNoLayer) {
            chosen = object;
            evicted = program_.layers[layer];
            setMovement(layer, kAnyMovement, 0);
        }
    }
    for (const MovementChange& movement : change.movements)
        setMovement(movement.layer, movement.cleared,
                    movement.isRandom ? bitOf(kMovements[draw(4, line)]) : movement.set);

    const std::span<Word> objects = board_.objectsAt(cell);
    const std::vector<Word> before(objects.begin(), recorder_ != nullptr ? objects.end() : objects.begin());
    for (std::size_t index = 0; index < objects.size(); ++index) {
        Word next =
            (objects[index] & ~sets.bits(change.removed).words()[index] & ~sets.bits(evicted).words()[index]) |
            sets.bits(change.put).words()[index];
        if (chosen && *chosen / kWordBits == index) next |= bitIn(*chosen);
        hasChanged = std::exchange(objects[index], next) != next || hasChanged;
    }
    seenObjects_.add(objects);
    if (recorder_ != nullptr && hasChanged) recorder_->noteChange(cell, before, objects);
    return hasChanged;
}

/// Where two groups hold a slot their codes merge, and may name a third group or none, as in the reference.
bool Interpreter::hold(const CellChange& change, int cell, int rigidCode) {
    const auto isFree = [&](const MovementChange& one) {
        return one.isHeld && !holders_.contains(slotOf(cell, one.layer));
    };
    if (std::ranges::none_of(change.movements, isFree)) return false;
    for (const MovementChange& one : change.movements) {
        if (one.isHeld) holders_[slotOf(cell, one.layer)] |= rigidCode;
    }
    return true;
}

std::size_t Interpreter::draw(std::size_t count, int line) {
    if (!situation_.chanceLine) situation_.chanceLine = line;
    return std::uniform_int_distribution<std::size_t>(0, count - 1)(situation_.dice);
}

bool Interpreter::resolveMovements() {
    const std::size_t layers = program_.layers.size();
    std::vector<std::size_t> waiting;
    for (std::size_t slot = 0; slot < movements_.size(); ++slot) {
        if (movements_[slot] != 0) waiting.push_back(slot);
    }
    for (std::size_t count = 0; std::exchange(count, waiting.size()) != waiting.size();) {
        work_.add(std::ssize(waiting));
        std::vector<std::size_t> blocked;
        for (const std::size_t slot : waiting) {
            if (!tryMove(static_cast<int>(slot / layers), static_cast<LayerId>(slot % layers)))
                blocked.push_back(slot);
        }
        waiting = std::move(blocked);
    }

    // Of a cell's blocked layers, only the first that is held counts.
    const std::size_t bans = bannedCodes_.size();
    std::optional<std::size_t> lastCell;
    for (const std::size_t slot : waiting) {
        if (recorder_ != nullptr)
            recorder_->noteMover(board_, static_cast<int>(slot / layers), static_cast<LayerId>(slot % layers),
                                 movementIn(movements_[slot]), true);
        movements_[slot] = 0;
        const auto holder = holders_.find(slot);
        if (holder == holders_.end() || std::exchange(lastCell, slot / layers) == slot / layers) continue;
        if (std::ranges::count(bannedCodes_, holder->second) == 0) bannedCodes_.push_back(holder->second);
    }
    return bannedCodes_.size() == bans;
}

bool Interpreter::tryMove(int cell, LayerId layer) {
    MovementBits& movement = movements_[slotOf(cell, layer)];
    const Movement direction = movementIn(movement);
    const Point target = stepped(board_.pointAt(cell), direction, 1);
    const ObjectBits& members = program_.sets.bits(program_.layers[layer]);
    const bool acts = direction == Movement::Action;
    if (!acts && (!board_.size().contains(target) || board_.hasAny(board_.cellAt(target), members))) return false;

    if (recorder_ != nullptr) recorder_->noteMover(board_, cell, layer, direction, false);
    const std::span<Word> from = board_.objectsAt(cell);
    for (std::size_t index = 0; !acts && index < from.size(); ++index) {
        board_.objectsAt(board_.cellAt(target))[index] |= from[index] & members.words()[index];
        from[index] &= ~members.words()[index];
    }
    movement = 0;
    return true;
}

bool Interpreter::selects(const Board& board, Selection selection, int cell) const {
    const ObjectBits& objects = program_.sets.bits(selection.objects);
    return selection.needsAll ? board.hasAll(cell, objects) : board.hasAny(cell, objects);
}

bool Interpreter::havePlayersStayed() const {
    bool hadPlayer = false;
    for (int cell = 0; cell < board_.cells(); ++cell) {
        if (!selects(before_, program_.player, cell)) continue;
        if (!selects(board_, {program_.player.objects}, cell)) return false;
        hadPlayer = true;
    }
    return hadPlayer;
}

bool Interpreter::meetsWinConditions() const {
    using enum WinCondition::Quantifier;
    const auto holds = [this](const WinCondition& condition) {
        // For `all`, a cell that shows it false.
        bool hasExample = false;
        for (int cell = 0; cell < board_.cells() && !hasExample; ++cell) {
            hasExample =
                selects(board_, condition.subject, cell) &&
                (!condition.place || selects(board_, *condition.place, cell)) != (condition.quantifier == All);
        }
        return hasExample == (condition.quantifier == Some);
    };
    return !program_.wins.empty() && std::ranges::all_of(program_.wins, holds);
}

bool Interpreter::isEndless() {
    // With chance the same board need not lead on in the same way, so only a limit can end the turns.
    constexpr int kMostTurnsWithChance = 10'000;
    if (!mark_) return false;
    if (mark_->dice != situation_.dice) return ++turnsSinceFirstMark_ > kMostTurnsWithChance;
    return mark_->board == board_ && *mark_->checkpoint == *situation_.checkpoint;
}

}  // namespace tileproof::puzzlescript

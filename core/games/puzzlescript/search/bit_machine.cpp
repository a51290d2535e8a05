#include "core/games/puzzlescript/search/bit_machine.h"

#include <fmt/format.h>

#include "core/rules/space.h"

namespace tileproof::puzzlescript {

void meetChance(int line) {
    throw Unprovable(fmt::format("the rule on line {} draws a random number", line));
}

BitMachine::BitMachine(const BitProgram& program)
    : program_(program),
      words_(program.fixedRow.size() + (2 * (program.planeWords + 2))),
      row_(&words_[program.planeWords + 2]),
      flags_(program.ungated),
      playersBefore_(program.planeWords),
      holders_(program.hasRigid ? program.size.area() * program.layerCount : 0) {
    std::ranges::copy(program.fixedRow, row_);
    for (RuleFlags& flags : flags_) flags.awake = flags.objectGates = ~Word{0};
    closeMovementGates();
    for (const Movement movement : kMovements)
        strides_[static_cast<int>(movement)] = (stepOf(movement).x * program.size.height) + stepOf(movement).y;
    std::size_t segments = 0;
    for (const BitRule& rule : program.rules) segments = std::max(segments, rule.segments.size());
    found_.resize(segments * program.planeWords);
    matches_.resize(segments);
    parent_ = turnStart_ = {{row_, row_ + program.objectWords}, flags_};
    checkpoint_ = parent_.objects;
}

void BitMachine::save(Snapshot& snapshot) const {
    std::ranges::copy(objects(), snapshot.objects.begin());
    std::ranges::copy(flags_, snapshot.flags.begin());
}

void BitMachine::restore(const Snapshot& snapshot) {
    std::ranges::copy(snapshot.objects, row_);
    std::ranges::copy(snapshot.flags, flags_.begin());
    if (std::exchange(hasMovements_, false)) std::fill_n(row_ + program_.objectWords, program_.movementWords, 0);
}

void BitMachine::setObjects(std::span<const Word> planes) {
    isAtParent_ = false;
    for (const BitPlane& plane : program_.changingPlanes()) {
        Word lost = 0;
        Word gained = 0;
        for (std::size_t word = plane.word; word < plane.word + program_.planeWords; ++word) {
            lost |= row_[word] & ~planes[word];
            gained |= planes[word] & ~row_[word];
            row_[word] = planes[word];
        }
        if (lost != 0) wake(plane.wakes[0]);
        if (gained != 0) wake(plane.wakes[1]);
    }
}

void BitMachine::becomeParent() {
    for (std::size_t word = 0; word < flags_.size(); ++word)
        flags_[word].objectGates = program_.ungated[word].objectGates;
    for (const BitPlane& plane : program_.changingPlanes()) {
        Word cells = 0;
        for (std::size_t word = 0; word < program_.planeWords; ++word) cells |= row_[plane.word + word];
        if (cells == 0) continue;
        for (const RuleBits& rules : plane.wakes[1]) flags_[rules.word].objectGates |= rules.objectGates;
    }
    closeMovementGates();
    for (std::size_t index = nextAwake(0); index < program_.rules.size(); index = nextAwake(index + 1)) {
        const BitRule& rule = program_.rules[index];
        if (!matchAll(rule) || !(rule.actsOnMatch || wouldWrite(rule)))
            flags_[index / kWordBits].awake &= ~bitIn(index);
    }
    save(parent_);
    isAtParent_ = true;
}

void BitMachine::returnToParent() {
    if (!std::exchange(isAtParent_, true)) restore(parent_);
}

void BitMachine::saveCheckpoint() {
    if (program_.hasCheckpoints) std::ranges::copy(objects(), checkpoint_.begin());
}

void BitMachine::setMark() {
    mark_.assign(objects().begin(), objects().end());
    markedCheckpoint_ = checkpoint_;
}

bool BitMachine::isEndless() const {
    return std::ranges::equal(objects(), mark_) && checkpoint_ == markedCheckpoint_;
}

Commands BitMachine::runTurn(Input input) {
    before_ = &parent_;
    if (!std::exchange(isAtParent_, false)) {
        closeMovementGates();
        save(turnStart_);
        before_ = &turnStart_;
    }
    if (input && program_.requiresPlayerMovement) match(program_.player, playersBefore_.data());
    bannedCodes_.clear();
    for (int tries = 0; tries < kMostRigidTries; ++tries) {
        work_.add(std::ssize(words_));
        commands_ = 0;
        hasMovements_ = true;
        for (; !heldSlots_.empty(); heldSlots_.pop_back()) holders_[heldSlots_.back()] = 0;
        if (input) {
            const BitPhase& rules = program_.inputs[static_cast<int>(*input)];
            for (const BitRule& rule : std::span(program_.rules).subspan(rules.first, rules.end - rules.first)) {
                if (matchAll(rule)) applyAtOnce(rule);
            }
        }
        runPhase(program_.early);
        if (isCancelled()) return commands_;
        if (resolveMovements()) {
            runPhase(program_.late);
            return commands_;
        }
        rollBack();
    }
    return 0;
}

void BitMachine::closeMovementGates() {
    for (std::size_t word = 0; word < flags_.size(); ++word) {
        RuleFlags& flags = flags_[word];
        flags.movementGates = program_.ungated[word].movementGates;
        flags.awake &= flags.movementGates & flags.objectGates;
    }
    flags_.back().awake |= kLastBit;
}

void BitMachine::wake(std::span<const RuleBits> rules) {
    for (const RuleBits& bits : rules) {
        RuleFlags& flags = flags_[bits.word];
        flags.movementGates |= bits.movementGates;
        flags.objectGates |= bits.objectGates;
        flags.awake |= bits.awake & flags.movementGates & flags.objectGates;
    }
}

std::size_t BitMachine::nextAwake(std::size_t from) const {
    std::size_t word = from / kWordBits;
    Word bits = flags_[word].awake & (~Word{0} << (from % kWordBits));
    while (bits == 0) bits = flags_[++word].awake;
    return (word * kWordBits) + std::countr_zero(bits);
}

void BitMachine::runPhase(const BitPhase& phase) {
    runLoops(phase.loops, phase.first, phase.end,
             [this](std::size_t first, std::size_t end) { return runGroups(first, end); });
}

bool BitMachine::runGroups(std::size_t first, std::size_t end) {
    bool hasChanged = false;
    for (std::size_t next = nextAwake(first); next < end && !isCancelled();) {
        const BitRule& member = program_.rules[next];
        if (member.rigidCode != 0 && std::ranges::count(bannedCodes_, member.rigidCode) > 0) {
            next = nextAwake(member.groupEnd);
            continue;
        }
        for (int passes = 1;; ++passes) {
            bool passChanged = false;
            for (; next < member.groupEnd; next = nextAwake(next + 1)) passChanged = runRule(next) || passChanged;
            hasChanged = hasChanged || passChanged;
            if (!passChanged || passes == kMostPasses) break;
            next = nextAwake(member.groupFirst);
        }
    }
    return hasChanged;
}

bool BitMachine::match(const BitSegment& segment, Word* cells) const {
    switch (program_.planeWords) {
    case 1: return segment.filterBoard<1>(row_, cells);
    case 2: return segment.filterBoard<2>(row_, cells);
    case 3: return segment.filterBoard<3>(row_, cells);
    case 4: return segment.filterBoard<4>(row_, cells);
    default: break;
    }
    Word any = 0;
    for (std::size_t word = 0; word < program_.planeWords; ++word) {
        const Word starts = segment.starts[word];
        any |= cells[word] = starts == 0 ? 0 : segment.filter(row_ + word, starts);
    }
    return any != 0;
}

bool BitMachine::matchesAnywhere(const BitSegment& segment) const {
    for (std::size_t word = segment.firstWord; word < segment.endWord; ++word) {
        if (segment.filter(row_ + word, segment.starts[word]) != 0) return true;
    }
    return false;
}

[[gnu::always_inline]] inline bool BitMachine::matchAll(const BitRule& rule) {
    Word* cells = found_.data();
    for (const BitSegment& segment : rule.segments) {
        if (!match(segment, cells)) return false;
        cells += program_.planeWords;
    }
    return !rule.hasEllipsis || keepCommonLines(rule);
}

/// Of the cells on the two sides of an ellipsis, the fewer say in which lines the others are worth a look.
bool BitMachine::keepCommonLines(const BitRule& rule) {
    const std::size_t words = program_.planeWords;
    const bool isByRows = isHorizontal(rule.direction);
    for (std::size_t index = 0; index < rule.segments.size(); ++index) {
        if (rule.segments[index].endsBracket) continue;
        Word* few = &found_[index * words];
        Word* many = few + words;
        if (rule.segments[index].usualMatches > rule.segments[index + 1].usualMatches) std::swap(few, many);
        Word lines = 0;
        forEachBit({few, words}, [&](std::size_t cell) {
            lines |= bitIn(isByRows ? program_.points[cell].y : program_.points[cell].x);
        });
        Word any = 0;
        for (std::size_t word = 0; word < words; ++word) {
            Word cells = 0;
            forEachBit(lines, 0,
                       [&](std::size_t line) { cells |= program_.lines[isByRows ? 1 : 0][(line * words) + word]; });
            any |= many[word] &= cells;
        }
        if (any == 0) return false;
    }
    return true;
}

[[gnu::always_inline]] inline bool BitMachine::runRule(std::size_t index) {
    const BitRule& rule = program_.rules[index];
    flags_[index / kWordBits].awake &= ~bitIn(index);
    if (!matchAll(rule)) return false;
    work_.add(static_cast<std::ptrdiff_t>(program_.planeWords));
    if (!rule.isOrderFree && !listMatches(rule)) return false;
    if (rule.actsOnMatch) {
        if (rule.takesChance) meetChance(rule.line);
        commands_ |= rule.commands;
        flags_[index / kWordBits].awake |= bitIn(index);
    }
    const bool hasChanged = rule.isOrderFree
                                ? applyAtOnce(rule)
                                : tuples_.forEach(std::span(matches_).first(rule.brackets),
                                                  [&](std::span<const Match> tuple) { return apply(rule, tuple); });
    if (program_.tracesRules && (hasChanged || rule.hasCommand)) [[unlikely]]
        firedLines_.insert(rule.line);
    return hasChanged;
}

bool BitMachine::wouldWrite(const BitRule& rule) const {
    const Word* cells = found_.data();
    for (const BitSegment& segment : rule.segments) {
        for (std::size_t word = segment.firstWord; word < segment.endWord; ++word) {
            if (cells[word] == 0) continue;
            for (const BitWrite& write : segment.writes) {
                if ((cells[word] & ~write.read(row_ + word)) != 0) return true;
            }
        }
        cells += program_.planeWords;
    }
    return false;
}

bool BitMachine::applyAtOnce(const BitRule& rule) {
    bool hasChanged = false;
    const Word* cells = found_.data();
    for (const BitSegment& segment : rule.segments) {
        for (std::size_t word = segment.firstWord; word < segment.endWord; ++word) {
            if (cells[word] != 0) hasChanged = write(segment, word, cells[word]) || hasChanged;
        }
        cells += program_.planeWords;
    }
    return hasChanged;
}

bool BitMachine::write(const BitSegment& segment, std::size_t word, Word cells) {
    bool hasChanged = false;
    Word* const at = row_ + word;
    for (const BitWrite& write : segment.writes) {
        const Word wrong = cells & ~write.read(at);
        if (wrong == 0) continue;
        at[write.word] ^= wrong << write.shift;
        at[write.word + 1] ^= wrong >> 1U >> (kWordBits - 1 - write.shift);
        wake(write.wakes);
        hasChanged = true;
    }
    return hasChanged;
}

bool BitMachine::listMatches(const BitRule& rule) {
    std::size_t first = 0;
    for (Matches& matches : std::span(matches_).first(rule.brackets)) {
        matches.clear();
        forEachBit(std::span(found_).subspan(first * program_.planeWords, program_.planeWords),
                   [&](std::size_t cell) { extendMatch(rule, first, 0, {static_cast<int>(cell)}, matches); });
        if (matches.empty()) return false;
        if (matches.size() > 1 && isHorizontal(rule.direction)) {
            const int way = stepOf(rule.direction).x;
            std::ranges::sort(matches, {}, [&](const Match& match) {
                return std::tuple(program_.points[match[0]].y, match[0], way * match[1], way * match[2]);
            });
        }
        while (!rule.segments[first++].endsBracket) {
        }
    }
    return true;
}

/// `segment` has matched at `match[place]`.
void BitMachine::extendMatch(const BitRule& rule, std::size_t segment, std::size_t place, Match match,
                             Matches& matches) {
    if (rule.segments[segment].endsBracket || place + 1 == match.size()) return addMatch(matches, match);
    const auto [width, height] = program_.size;
    const auto [x, y] = program_.points[match[place]];
    const int room = std::array{y, height - 1 - y, x, width - 1 - x}[static_cast<int>(rule.direction)];
    const Word* const cells = &found_[(segment + 1) * program_.planeWords];
    work_.add(room);
    for (int steps = rule.segments[segment].length; steps <= room; ++steps) {
        match[place + 1] = match[place] + (steps * strides_[static_cast<int>(rule.direction)]);
        if (hasBit(cells, match[place + 1])) extendMatch(rule, segment + 1, place + 1, match, matches);
    }
}

bool BitMachine::apply(const BitRule& rule, std::span<const Match> tuple) {
    work_.add(std::ssize(tuple));
    const auto forEachSegment = [&](const auto& visit) {
        const Match* match = tuple.data();
        std::size_t place = 0;
        for (const BitSegment& segment : rule.segments) {
            if (!visit(segment, static_cast<std::size_t>((*match)[place]))) return false;
            place = segment.endsBracket ? 0 : place + 1;
            match += segment.endsBracket ? 1 : 0;
        }
        return true;
    };
    if (!forEachSegment([&](const BitSegment& segment, std::size_t cell) {
            return segment.filter(row_ + (cell / kWordBits), bitIn(cell)) != 0;
        }))
        return false;
    bool hasChanged = false;
    forEachSegment([&](const BitSegment& segment, std::size_t cell) {
        hasChanged = write(segment, cell / kWordBits, bitIn(cell)) || hasChanged;
        hasChanged =
            (!segment.holds.empty() && hold(segment, static_cast<int>(cell), rule.rigidCode)) || hasChanged;
        return true;
    });
    return hasChanged;
}

bool BitMachine::hold(const BitSegment& segment, int cell, int rigidCode) {
    bool hasChanged = false;
    for (const Hold& hold : segment.holds) {
        const std::size_t first = (cell + hold.offset) * program_.layerCount;
        if (std::ranges::all_of(hold.layers, [&](LayerId layer) { return holders_[first + layer] != 0; })) continue;
        for (const LayerId layer : hold.layers) {
            holders_[first + layer] |= rigidCode;
            heldSlots_.push_back(first + layer);
        }
        hasChanged = true;
    }
    return hasChanged;
}

/// Layers do not block each other, so each is settled on its own.
bool BitMachine::resolveMovements() {
    const std::size_t first = program_.rules.size();
    blockedSlots_.clear();
    for (std::size_t next = nextAwake(first); next < first + program_.movingLayers.size();
         next = nextAwake(next + 1))
        resolveLayer(program_.movingLayers[next - first]);
    hasMovements_ = false;
    return blockedSlots_.empty() || !banBlockedGroups();
}

void BitMachine::resolveLayer(const MovingLayer& layer) {
    movers_.clear();
    for (const auto& [movement, plane] : layer.movements) {
        const Movement direction = movement;
        Word any = 0;
        for (std::size_t word = 0; word < program_.planeWords; ++word) {
            const Word cells = std::exchange(row_[plane->word + word], 0);
            any |= cells;
            if (direction != Movement::Action)
                forEachBit(cells, word,
                           [&](std::size_t cell) { movers_.push_back({static_cast<int>(cell), direction}); });
        }
        if (any != 0) wake(plane->wakes[0]);
    }
    if (movers_.size() > 1) std::ranges::sort(movers_, {}, &Mover::cell);
    for (std::size_t count = 0; std::exchange(count, movers_.size()) != movers_.size();) {
        work_.add(std::ssize(movers_));
        std::size_t blocked = 0;
        for (const Mover mover : movers_) {
            if (!tryMove(layer, mover)) movers_[blocked++] = mover;
        }
        movers_.resize(blocked);
    }
    if (heldSlots_.empty()) return;
    for (const Mover mover : movers_) {
        if (const std::size_t slot = (mover.cell * program_.layerCount) + layer.id; holders_[slot] != 0)
            blockedSlots_.push_back(slot);
    }
}

bool BitMachine::tryMove(const MovingLayer& layer, Mover mover) {
    const auto way = static_cast<int>(mover.direction);
    if (!layer.exits[way].has(mover.cell)) return false;
    const auto from = static_cast<std::size_t>(mover.cell);
    const auto to = static_cast<std::size_t>(mover.cell) + strides_[way];
    for (const BitPlane* const plane : layer.objects) {
        if (hasBit(row_ + plane->word, to)) return false;
    }
    for (const BitPlane* const plane : layer.objects) {
        if (!hasBit(row_ + plane->word, from)) continue;
        row_[plane->word + (from / kWordBits)] ^= bitIn(from);
        row_[plane->word + (to / kWordBits)] ^= bitIn(to);
        wake(plane->wakes[0]);
        wake(plane->wakes[1]);
    }
    return true;
}

bool BitMachine::banBlockedGroups() {
    std::ranges::sort(blockedSlots_);
    const std::size_t bans = bannedCodes_.size();
    std::optional<std::size_t> lastCell;
    for (const std::size_t slot : blockedSlots_) {
        if (std::exchange(lastCell, slot / program_.layerCount) == slot / program_.layerCount) continue;
        if (std::ranges::count(bannedCodes_, holders_[slot]) == 0) bannedCodes_.push_back(holders_[slot]);
    }
    return bannedCodes_.size() > bans;
}

bool BitMachine::havePlayersStayed() const {
    Word any = 0;
    for (std::size_t word = 0; word < program_.planeWords; ++word) {
        const Word players = playersBefore_[word];
        if (players != 0 && program_.noPlayer.filter(row_ + word, players & program_.noPlayer.starts[word]) != 0)
            return false;
        any |= players;
    }
    return any != 0;
}

bool BitMachine::meetsWinConditions() const {
    return !program_.wins.empty() && std::ranges::all_of(program_.wins, [this](const BitWin& win) {
        return matchesAnywhere(win.example) == (win.quantifier == WinCondition::Quantifier::Some);
    });
}

}  // namespace tileproof::puzzlescript

#include "c64/puzzlescript/rule_tables.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/games/puzzlescript/show/sounds.h"

namespace tileproof::c64 {
namespace {

enum GroupKind : std::uint8_t { kIsGroup = 1, kRunsOnce = 2, kEndsLoop = 0x40, kIsRandom = 0x80 };
enum Trait : std::uint8_t { kIsWanted = 4, kFindsAll = 0x80 };
enum Command : std::uint8_t { kSound = 0x40, kMessage = 0x80 };

constexpr std::size_t kGroupHeaderBytes = 6;
constexpr std::size_t kMostBrackets = 16;
constexpr int kMostBracketCells = 120;
constexpr int kMostRigidCode = 31;

void appendGroup(Bytes& phase, int kind, int rigidCode, const Bytes& rules, std::size_t loopStart) {
    const std::size_t size = kGroupHeaderBytes + rules.size();
    const std::size_t end = phase.size() + size;
    phase.push_back(low(kIsGroup | kind));
    phase.push_back(low(rigidCode));
    appendWords(phase, {size, end - loopStart});
    std::ranges::copy(rules, std::back_inserter(phase));
}

}  // namespace

std::vector<RuleTables::Need> RuleTables::needsOf(std::span<const Part> parts) const {
    std::vector<Need> needs;
    const auto add = [&](int plane, std::uint8_t mask, int cell) {
        needs.push_back({plane, mask, layout_.commonness(plane, mask), cell});
    };
    for (const Part& part : parts) {
        for (int index = 0; const Condition& cell : part.cells) {
            for (const auto& [plane, mask] : cell.set) {
                for (unsigned bit = 1; bit <= mask; bit *= 2) {
                    if ((mask & bit) != 0) add(plane, low(bit), index);
                }
            }
            for (const PlaneBits& bits : cell.anyOf) {
                if (bits.size() == 1) add(bits.begin()->first, bits.begin()->second, index);
            }
            ++index;
        }
    }
    add(layout_.flagsPlane(), CellLayout::kAlways, 0);
    std::ranges::stable_sort(needs, {}, &Need::commonness);
    return needs;
}

/// Empty unless it is safe, and likely to pay, to skip the rule while these bits rest: see is_idle in phases.s.
PlaneBits RuleTables::watchedBy(const ps::Rule& rule, const Pattern& pattern) const {
    // The rules of the inputs, which have no line, do not run in every turn.
    if (rule.line == 0 || rule.hasCommand || rule.isRigid || rule.takesChance) return {};
    PlaneBits bits;
    const auto add = [&](const PlaneBits& more) {
        for (const auto& [plane, mask] : more) bits[plane] |= mask;
    };
    for (const std::vector<Part>& parts : pattern.brackets) {
        // A rule that needs a movement is cheap to rule out, and never at rest when it could match.
        if (needsOf(parts).front().plane > layout_.flagsPlane()) return {};
        for (const Part& part : parts) {
            for (const Condition& cell : part.cells) {
                add(cell.cared);
                std::ranges::for_each(cell.anyOf, add);
            }
        }
    }
    forEachCell(rule, [&](const ps::CellRule& cell) { add(coder_.bitsWrittenBy(cell.change)); });
    return bits;
}

RuleTables::Pattern RuleTables::patternOf(const ps::Rule& rule, bool isRandom) {
    if (rule.brackets.size() > kMostBrackets)
        reject({}, fmt::format("has {} brackets, and the C64 takes {}", rule.brackets.size(), kMostBrackets));
    Pattern pattern{.traits = static_cast<std::uint8_t>(rule.direction), .commands = rule.commands};
    std::size_t matchBytes = 0;
    for (const ps::Bracket& bracket : rule.brackets) {
        std::vector<Part>& parts = pattern.brackets.emplace_back();
        for (const ps::Segment& segment : bracket) {
            Part& part = parts.emplace_back(Part{{}, coder_.placeChanges(segment, rule.isRigid)});
            for (const ps::CellRule& cell : segment) {
                part.cells.push_back(coder_.conditionOf(cell.test));
                if (isRandom || !cell.change.isEmpty()) pattern.traits |= kFindsAll;
            }
        }
        matchBytes += 2 * bracket.size();
        hasEllipsis_ = hasEllipsis_ || bracket.size() > 1;
    }
    matchBytesPerCell_ = std::max(matchBytesPerCell_, matchBytes);
    pattern.watched = watchedBy(rule, pattern);
    if (!rule.hasCommand) return pattern;
    for (const ps::Token& command : ps::ruleAt(game_, rule.line).commands) {
        if (!ps::soundsOf(game_, command.text).empty()) pattern.commands |= kSound;
    }
    if (const auto message = messages_.find(rule.line); message != messages_.end()) {
        pattern.commands |= kMessage;
        pattern.message = message->second;
    }
    return pattern;
}

void RuleTables::appendBracket(Bytes& bytes, const std::vector<Part>& parts, ps::Movement direction) {
    const Need anchor = needsOf(std::span(parts).first(1)).front();
    // The line is tested for the anchor too, so the key is the rarest need but that.
    std::vector<Need> needs = needsOf(parts);
    std::erase_if(needs, [&](const Need& need) { return need.plane == anchor.plane && need.mask == anchor.mask; });
    const Need key = needs.empty() || needs.front().commonness > 4 * anchor.commonness ? anchor : needs.front();
    int cells = 0;
    for (const Part& part : parts) cells += static_cast<int>(part.cells.size());
    if (cells > kMostBracketCells)
        reject({}, fmt::format("has {} cells in a bracket, and the C64 takes {}", cells, kMostBracketCells));
    const bool goesBack = direction == ps::Movement::Up || direction == ps::Movement::Left;
    const int rest = cells - 1 - anchor.cell;
    for (const int value :
         {key.plane, +key.mask, anchor.plane, +anchor.mask, anchor.cell, goesBack ? rest : anchor.cell,
          goesBack ? anchor.cell : rest, static_cast<int>(parts.size())})
        bytes.push_back(low(value));
    for (const Part& part : parts)
        appendWords(bytes, {coder_.placeTest(part.cells, &part != &parts.back()), part.changes});
}

Bytes RuleTables::bytesOf(const Pattern& pattern) {
    std::vector<Part> all;
    for (const std::vector<Part>& parts : pattern.brackets) std::ranges::copy(parts, std::back_inserter(all));
    std::vector<Need> needs = needsOf(all);
    const Need first = needs.front();
    std::erase_if(needs, [&](const Need& need) { return need.plane == first.plane && need.mask == first.mask; });
    const Need second = needs.empty() ? first : needs.front();

    Bytes bytes{0,
                low(first.plane),
                first.mask,
                low(second.plane),
                second.mask,
                pattern.traits,
                pattern.commands,
                low(pattern.brackets.size()),
                low(2 * pattern.watched.size())};
    for (const auto& [plane, mask] : pattern.watched) appendWords(bytes, {plane + (256UL * mask)});
    for (const std::vector<Part>& parts : pattern.brackets)
        appendBracket(bytes, parts, static_cast<ps::Movement>(pattern.traits & 3));
    if (pattern.message != 0) appendWords(bytes, {pattern.message});
    if (bytes.size() > 0xFF) reject({}, "has more parts than the C64 takes");
    bytes.front() = low(bytes.size());
    return bytes;
}

/// Empty if none can match.
Bytes RuleTables::rulesOf(std::span<const ps::Rule> rules, bool isRandom) {
    Bytes bytes;
    for (const ps::Rule& rule : rules) {
        if (!layout_.canMatch(rule)) continue;
        const Result<Bytes> one = attempt([&] { return bytesOf(patternOf(rule, isRandom)); });
        if (!one) reject({}, fmt::format("the rule at line {} {}", rule.line, one.error().message));
        std::ranges::copy(*one, std::back_inserter(bytes));
    }
    if (!bytes.empty()) bytes.push_back(0);
    return bytes;
}

std::size_t RuleTables::placePhase(const ps::Phase& phase) {
    Bytes bytes;
    std::vector<std::size_t> starts;
    for (const ps::Group& group : phase) {
        starts.push_back(bytes.size());
        if (group.rigidCode > kMostRigidCode) {
            reject({}, fmt::format("the rule at line {} is past the {} rigid groups that the C64 takes",
                                   group.rules.front().line, kMostRigidCode));
        }
        Bytes rules = rulesOf(group.rules, group.isRandom);
        // The end of a loop must stay, so it gets a rule that needs no bit, which no board has.
        if (rules.empty() && group.loopsTo) rules = {3, CellLayout::kFirstObject, 0, 0};
        if (rules.empty()) continue;
        appendGroup(bytes, (group.isRandom ? kIsRandom : 0) | (group.loopsTo ? kEndsLoop : 0), group.rigidCode,
                    rules, starts[group.loopsTo.value_or(0)]);
    }
    bytes.push_back(0);
    return memory_.share("a phase of rules", bytes);
}

std::size_t RuleTables::placeInput(const std::vector<ps::Rule>& rules) {
    Bytes bytes;
    if (const Bytes group = rulesOf(rules, false); !group.empty()) appendGroup(bytes, kRunsOnce, 0, group, 0);
    bytes.push_back(0);
    return memory_.share("the rules that give the players a move", bytes);
}

RuleTables::Pattern RuleTables::searchFor(const Condition& cell, int traits) {
    Pattern pattern{.traits = low(traits)};
    pattern.brackets.emplace_back().emplace_back().cells.push_back(cell);
    return pattern;
}

std::size_t RuleTables::placeWins() {
    using enum ps::WinCondition::Quantifier;
    Bytes bytes;
    for (const ps::WinCondition& win : game_.program.wins) {
        // For `all`, a cell that shows it false.
        Condition example;
        coder_.select(example, win.subject, true);
        if (win.place) coder_.select(example, *win.place, win.quantifier != All);
        if (!win.place && win.quantifier == All) example.anyOf.emplace_back();
        const std::uint8_t traits = win.quantifier == Some ? kIsWanted : 0;
        std::ranges::copy(bytesOf(searchFor(example, traits)), std::back_inserter(bytes));
    }
    bytes.push_back(0);
    return memory_.share("the win conditions", bytes);
}

std::size_t RuleTables::placeSearch(const Condition& cell, bool findsAll) {
    return memory_.share("a search for cells", bytesOf(searchFor(cell, findsAll ? kFindsAll : 0)));
}

}  // namespace tileproof::c64

#include "c64/puzzlescript/port.h"

#include <fmt/format.h>

#include <algorithm>

#include "c64/puzzlescript/rule_tables.h"
#include "c64/puzzlescript/screen.h"
#include "c64/puzzlescript/sprite_tables.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/show/sounds.h"
#include "core/text/wording.h"

namespace tileproof::c64 {
namespace {

/// The size of a `Game`.
constexpr std::size_t kGameBytes = 73;
/// Each takes some twenty bytes, so more could never fit.
constexpr std::size_t kMostRules = 2000;
constexpr std::size_t kTileSlots = 64;
constexpr std::size_t kLeastHistory = 600;
constexpr std::size_t kLargestMatch = 6;

std::string stackAt(const CellLayout& layout, const Level& level, Point cell) {
    std::vector<ps::ObjectId> objects;
    for (const Actor& actor : level.stackAt(cell)) objects.push_back(actor.type);
    const Bytes bytes = layout.bytesOf(objects);
    return {bytes.begin(), bytes.end()};
}

/// By line, how many rules of it can match.
std::map<int, std::size_t> liveRulesOf(const ps::Program& program, const CellLayout& layout) {
    std::map<int, std::size_t> counts;
    program.forEachRule([&](const ps::Rule& rule) {
        if (rule.line > 0 && layout.canMatch(rule)) ++counts[rule.line];
    });
    return counts;
}

std::string describeRules(const std::map<int, std::size_t>& counts) {
    if (counts.empty()) return "there are no rules";
    std::size_t all = 0;
    for (const auto& [line, count] : counts) all += count;
    const auto [line, count] = *std::ranges::max_element(counts, {}, [](const auto& one) { return one.second; });
    return fmt::format("the game expands to {}, {} of them from line {}", counted(all, "rule"), count, line);
}

/// In PAL frames.
std::uint8_t framesOf(int milliseconds) {
    return low(std::clamp((milliseconds + 10) / 20, 1, 250));
}

std::uint8_t optionsOf(const ps::Program& program, const CellLayout& layout, bool flicks) {
    unsigned options = 0;
    unsigned bit = 1;
    for (const bool isOn :
         {program.runsRulesOnLevelStart, program.requiresPlayerMovement, program.hasAction, program.hasUndo,
          program.hasRestart, (layout.commands() & ps::kCheckpoint) != 0, flicks})
        options |= std::exchange(bit, 2 * bit) * (isOn ? 1 : 0);
    return low(options);
}

}  // namespace

Port::Port(std::span<const Level> levels)
    : levels_(levels),
      game_(ps::compiledOf(levels.front().game())),
      layout_(game_.program, levels),
      largest_(&*std::ranges::max_element(levels, {}, [](const Level& level) { return level.size().area(); })) {
    if (layout_.checkpointPlane() > CellLayout::kMostPlanes || layout_.cellSize() > 0xFF) {
        reject({}, fmt::format("its objects and moving layers need {} in each cell, and the C64 takes {}",
                               counted(layout_.checkpointPlane(), "byte"), CellLayout::kMostPlanes));
    }
    const std::map<int, std::size_t> rules = liveRulesOf(game_.program, layout_);
    std::size_t count = 0;
    for (const auto& [line, expanded] : rules) {
        count += expanded;
        if (!ps::ruleAt(game_, line).message.empty()) messageLines_.push_back(line);
    }
    if (count > kMostRules) reject({}, describeRules(rules) + ", and the C64's memory holds about a thousand");
    for (const Level& level : levels) {
        for (const Point cell : level.size().cells())
            stacks_.try_emplace(stackAt(layout_, level, cell), low(stacks_.size()));
        if (stacks_.size() > 256) {
            reject({},
                   fmt::format(
                       "level {} brings the different stacks of objects in the levels to {}, and the C64 takes 256",
                       level.number(), stacks_.size()));
        }
    }
}

Bytes Port::recordOf(const Level& level) const {
    const auto [width, height] = level.size();
    Bytes record{low(width), low(height), 1, 0, 0, 0, 0};
    for (const Point turned : Size{height, width}.cells())
        record.push_back(stacks_.at(stackAt(layout_, level, {turned.y, turned.x})));
    return record;
}

std::vector<std::vector<std::string>> Port::messages() const {
    std::vector<std::vector<std::string>> all;
    for (const Level& level : levels_) {
        std::vector<std::string>& own = all.emplace_back();
        if (level.number() < 1 || level.number() > std::ssize(game_.syntax.levels)) continue;
        for (const ps::Token& message : game_.syntax.levels[level.number() - 1].messages)
            own.push_back(message.text);
    }
    for (const int line : messageLines_) all.push_back({ps::ruleAt(game_, line).message});
    return all;
}

void Port::placeRules(PackMemory& memory, std::span<const std::size_t> messages) {
    const ps::Program& program = game_.program;
    std::map<int, std::size_t> byLine;
    for (std::size_t index = 0; index < messageLines_.size(); ++index) {
        if (messages[index] != 0) byLine[messageLines_[index]] = messages[index];
    }
    const std::size_t before = memory.used();
    CellCoder coder(program, layout_, *runtimeOf(levels_.front().game()), memory);
    RuleTables tables(game_, layout_, coder, memory, byLine);
    for (const std::vector<ps::Rule>& rules : program.inputs) appendWords(fields_[0], {tables.placeInput(rules)});

    std::array<Condition, 3> cells;
    auto& [player, anyPlayer, mover] = cells;
    coder.select(player, program.player, true);
    coder.select(anyPlayer, {program.player.objects}, true);
    mover.require({{layout_.flagsPlane(), CellLayout::kMoving}});
    appendWords(fields_[0], {tables.placePhase(program.early), tables.placePhase(program.late), tables.placeWins(),
                             tables.placeSearch(player, false), tables.placeSearch(anyPlayer, false),
                             tables.placeSearch(mover, true), coder.placeTest({&player, 1}, false),
                             coder.placeTest({&anyPlayer, 1}, false), placeLayers(memory)});
    ruleBytes_ = memory.used() - before;
    matchBytesPerCell_ = tables.matchBytesPerCell();
    hasEllipsis_ = tables.hasEllipsis();
}

std::size_t Port::placeLayers(PackMemory& memory) const {
    Bytes table(layout_.movementPlanes().size());
    for (std::size_t index = 0; const auto& [layer, movement] : layout_.movementPlanes()) {
        table[index++] = low(table.size());
        const auto holder = layout_.holderPlanes().find(layer);
        table.push_back(holder == layout_.holderPlanes().end() ? 0 : low(holder->second));
        for (const auto& [plane, mask] : layout_.bitsOf(game_.program.layers[layer]))
            appendWords(table, {plane + (256UL * mask)});
        table.push_back(0);
    }
    if (table.size() > 256)
        reject({}, fmt::format("its {} that move are too many for the C64",
                               counted(layout_.movementPlanes().size(), "layer")));
    return memory.share("the layers that move", table);
}

void Port::place(PackMemory& memory, std::span<const std::size_t> texts, const std::optional<Bytes>& sheet) {
    const std::optional<Window> window = windowOf(levels_.front().game());
    address_ = memory.place({"game", "a Game of game/puzzlescript.inc", Bytes(kGameBytes)});
    fields_[0] = {low(layout_.flagsPlane()),      low(layout_.firstHolderPlane()),
                  low(layout_.checkpointPlane()), low(layout_.markPlane()),
                  low(layout_.cellSize()),        optionsOf(game_.program, layout_, window && window->flicks)};
    placeRules(memory, texts.subspan(levels_.size()));
    Bytes stacks(stacks_.size() * layout_.objectPlanes());
    for (const auto& [stack, number] : stacks_)
        std::ranges::copy(stack, stacks.begin() + (std::ssize(stack) * number));
    appendWords(fields_[0], {memory.share("the stacks that the levels have", stacks) - CellLayout::kFirstObject});

    const std::optional<int> tick = game_.interval("realtime_interval");
    const Size size = window.value_or(Window()).size;
    fields_[1] = {framesOf(game_.interval("again_interval").value_or(150)), tick ? framesOf(*tick) : low(0),
                  low(std::min(size.width, 0xFF)), low(std::min(size.height, 0xFF))};
    Bytes messages;
    for (const std::size_t text : texts.first(levels_.size())) appendWords(messages, {text});
    appendWords(fields_[1], {memory.share("each level's messages", messages)});
    const SpriteTables sprites = placeSprites(layout_, levels_, sheet, memory);
    std::ranges::copy(sprites.before, std::back_inserter(fields_[1]));
    fields_[2] = sprites.after;
}

std::size_t Port::bytesForCells() const {
    return largest_->size().area() * static_cast<std::size_t>(layout_.cellSize() + layout_.flagsPlane() + 2);
}

Port::Room Port::reserve(PackMemory& memory) {
    const std::size_t cells = largest_->size().area();
    const std::size_t entry = layout_.flagsPlane();
    std::size_t lines = 0;
    for (const Level& level : levels_)
        lines = std::max<std::size_t>(lines, level.size().width + level.size().height);
    const std::size_t board = memory.reserve(cells * layout_.cellSize());
    const std::size_t journal = memory.reserve(cells * entry);
    const std::size_t summaries = memory.reserve(lines * (layout_.firstHolderPlane() - CellLayout::kFirstObject));
    const std::size_t keys = memory.reserve(kTileSlots * layout_.objectPlanes());

    // Undo and the matches share what is left. No rule of one plain bracket can overflow the least that these get.
    const std::size_t leastMatches = (2 * cells) + 16;
    const std::size_t wantedMatches = (matchBytesPerCell_ * cells * (hasEllipsis_ ? 4 : 1)) + 16;
    const std::size_t extra = memory.room() - std::min(memory.room(), leastMatches + kLeastHistory);
    const std::size_t matchBytes = std::min(wantedMatches, leastMatches + (extra / 2));
    const std::size_t historyBytes = (kLeastHistory + extra - (matchBytes - leastMatches)) / entry * entry;
    const std::size_t matches = memory.reserve(matchBytes + historyBytes);
    const std::size_t history = matches + matchBytes;
    spare_ = matchBytes + historyBytes - std::min(matchBytes + historyBytes, leastMatches + kLeastHistory);

    Bytes fields = fields_[0];
    appendWords(fields,
                {board, summaries, journal, matches, history - kLargestMatch, history, history + historyBytes});
    std::ranges::copy(fields_[1], std::back_inserter(fields));
    appendWords(fields, {keys - CellLayout::kFirstObject});
    std::ranges::copy(fields_[2], std::back_inserter(fields));
    if (fields.size() != kGameBytes) throw std::logic_error("a C64 Game has the wrong size");
    memory.fill("game", fields);
    // A record is read before there is any match.
    return {address_, matches};
}

std::string Port::blame() const {
    if (ruleBytes_ > bytesForCells())
        return fmt::format("its rules take {}: {}", counted(ruleBytes_, "byte"),
                           describeRules(liveRulesOf(game_.program, layout_)));
    return fmt::format("level {}, of {}x{} cells, needs {} to be played", largest_->number(),
                       largest_->size().width, largest_->size().height, counted(bytesForCells(), "byte"));
}

}  // namespace tileproof::c64

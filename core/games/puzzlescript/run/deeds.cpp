#include "core/games/puzzlescript/run/deeds.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/game/properties.h"

namespace tileproof::puzzlescript {
namespace {

/// The keys speak last, so `counts` can add a player.
ObjectBits countedWith(const Compiled& game, const Level& level, bool hasPlayers) {
    const Program& program = game.program;
    const ObjectSets& sets = program.sets;
    ObjectBits named = sets.none();
    for (const Actor& actor : level.actors()) named.add(actor.type);
    named.remove(sets.bits(program.backgrounds));
    for (const WinCondition& condition : program.wins) {
        named.add(sets.bits(condition.subject.objects));
        if (condition.place) named.add(sets.bits(condition.place->objects));
    }
    ObjectBits counted = sets.none();
    for (const SetId layer : program.layers) {
        if (named.meets(sets.bits(layer))) counted.add(sets.bits(layer));
    }
    const ObjectBits& players = sets.bits(program.player.objects);
    counted.remove(players);
    counted.add(objectsListedIn(game, {level.property(key::kCounts)}));
    counted.remove(objectsListedIn(game, {level.property(key::kIgnores)}));
    if (hasPlayers) counted.add(players);
    return counted;
}

Deed hashOf(const DeedFacts& facts) {
    std::uint64_t hash = (facts.object * 2U) + (facts.isOfPiece ? 1 : 0) + (facts.left.size() << 20U);
    for (const std::vector<Point>* const cells : {&facts.left, &facts.entered}) {
        for (const Point cell : *cells)
            hash = (std::rotl(hash, 23) + (static_cast<Word>(cell.x) << 40U) + cell.y) * 0x9E3779B97F4A7C15;
    }
    return static_cast<Deed>(hash >> 33U);
}

std::string cellsText(const std::vector<Point>& cells) {
    std::vector<Point> sorted = cells;
    std::ranges::sort(sorted);
    std::vector<std::string> texts;
    for (const Point cell : sorted) texts.push_back(toText(cell));
    return fmt::to_string(fmt::join(texts, "+"));
}

}  // namespace

ObjectBits objectsListedIn(const Compiled& game, Snippet value) {
    ObjectBits objects = game.program.sets.none();
    for (const Snippet& word : value.split(" \t,")) {
        const std::string name = toUtf8(lowerCharacters(word.text));
        const Meaning* const meaning = game.names.find(name);
        if (meaning == nullptr) reject(word.where, notDefined(name));
        objects.add(game.program.sets.bits(meaning->set));
    }
    return objects;
}

ObjectBits countedObjects(const Compiled& game, const Level& level) {
    return countedWith(game, level, false);
}

std::vector<ObjectId> watchedObjects(const Compiled& game, const Level& level) {
    return countedWith(game, level, grainOf(level) == Grain::Steps).members();
}

std::pair<Deed, bool> DeedIndex::locate(const DeedFacts& facts) const {
    for (Deed code = hashOf(facts);; ++code) {
        const auto found = facts_.find(code);
        if (found == facts_.end() || found->second == facts) return {code, found != facts_.end()};
    }
}

Deed DeedIndex::find(const DeedFacts& facts) const {
    const auto [code, isKnown] = locate(facts);
    return isKnown ? code : kUnknown;
}

Deed DeedIndex::add(const DeedFacts& facts) {
    const Deed code = locate(facts).first;
    facts_.emplace(code, facts);
    return order_.emplace_back(code);
}

void DeedIndex::catchUpWith(const DeedIndex& other) {
    for (const Deed code : std::span(other.order_).subspan(size())) {
        facts_.emplace(code, other.factsOf(code));
        order_.push_back(code);
    }
}

Deed DeedBook::codeOf(const DeedFacts& facts) {
    const std::scoped_lock lock(mutex_);
    Deed code = index_.find(facts);
    if (code == DeedIndex::kUnknown) code = index_.add(facts);
    size_ = index_.size();
    return code;
}

DeedFacts DeedBook::factsOf(Deed deed) const {
    const std::scoped_lock lock(mutex_);
    return index_.factsOf(deed);
}

void DeedBook::update(DeedIndex& copy) const {
    if (copy.size() == size_) return;
    const std::scoped_lock lock(mutex_);
    copy.catchUpWith(index_);
}

std::vector<DeedFacts> deedsBetween(const Board& before, const Board& after, const Board& start,
                                    std::span<const ObjectId> watched, Grain grain) {
    std::vector<int> changed;
    for (int cell = 0; cell < before.cells(); ++cell) {
        if (!std::ranges::equal(before.objectsAt(cell), after.objectsAt(cell))) changed.push_back(cell);
    }
    std::vector<DeedFacts> deeds;
    for (const ObjectId object : watched) {
        DeedFacts facts{object};
        for (const int cell : changed) {
            const bool wasThere = before.has(cell, object);
            if (wasThere == after.has(cell, object)) continue;
            if (grain != Grain::Pieces) {
                (wasThere ? facts.left : facts.entered).push_back(before.pointAt(cell));
            } else if (wasThere && start.has(cell, object)) {
                deeds.push_back({object, true, {before.pointAt(cell)}});
            }
        }
        if (!facts.left.empty() || !facts.entered.empty()) deeds.push_back(std::move(facts));
    }
    return deeds;
}

std::string describe(const Compiled& game, const DeedFacts& facts) {
    const std::string& name = game.names[facts.object].name;
    if (facts.isOfPiece) return fmt::format("disturb {}@{}", name, cellsText(facts.left));
    if (facts.left.empty()) return fmt::format("make {}@{}", name, cellsText(facts.entered));
    if (facts.entered.empty()) return fmt::format("remove {}@{}", name, cellsText(facts.left));
    return fmt::format("move {}@{} to {}", name, cellsText(facts.left), cellsText(facts.entered));
}

}  // namespace tileproof::puzzlescript

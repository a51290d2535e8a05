#include "core/games/puzzlescript/compile/lowering.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/wording.h"

namespace tileproof::puzzlescript {
namespace {

using Terms = std::span<const Term>;

Commands commandsOf(const RuleSyntax& syntax) {
    constexpr std::array<std::pair<std::string_view, Commands>, 5> kWords{{{"again", kAgain},
                                                                           {"cancel", kCancel},
                                                                           {"checkpoint", kCheckpoint},
                                                                           {"restart", kRestart},
                                                                           {"win", kWin}}};
    Commands commands = 0;
    for (const auto& [word, bit] : kWords) {
        if (std::ranges::count(syntax.commands, word, &Token::text) > 0) commands |= bit;
    }
    return commands;
}

MovementBits bitsOf(Modifier modifier) {
    return modifier <= Modifier::Action ? bitOf(static_cast<Movement>(modifier)) : 0;
}

/// Takes one cell's terms off the front.
Terms takeCell(Terms& terms, std::uint32_t cell) {
    const auto count =
        std::ranges::find_if(terms, [cell](const Term& term) { return term.cell != cell; }) - terms.begin();
    return std::exchange(terms, terms.subspan(count)).first(count);
}

class Lowerer {
public:
    Lowerer(const RuleSyntax& syntax, const Names& names, Program& program, Messages& messages)
        : syntax_(syntax), names_(names), program_(program), sets_(program.sets), messages_(messages) {}

    std::vector<Rule> lower(const ExpandedLine& line) {
        const Commands commands = commandsOf(syntax_);
        std::vector<Rule> rules;
        for (const ExpandedRule& expanded : line.rules) {
            rule_ = {syntax_.where.line, expanded.direction, {}, commands, syntax_.isRigid && !syntax_.isLate};
            rule_.hasCommand = !syntax_.commands.empty();
            if (lowerCells(line.shape, expanded)) rules.push_back(std::move(rule_));
        }
        if (rules.empty() && !clash_.empty())
            messages_.error(syntax_.where, "this rule can never match: " + clash_);
        return rules;
    }

private:
    /// What the two sides of a cell say of one layer.
    struct LayerUse {
        const Term* left = nullptr;
        const Term* right = nullptr;
    };

    bool lowerCells(const Shape& shape, const ExpandedRule& expanded) {
        Terms left = expanded.left;
        Terms right = expanded.right;
        std::uint32_t number = 0;
        bool canMatch = true;
        for (const std::vector<std::size_t>& segments : shape) {
            Bracket& bracket = rule_.brackets.emplace_back();
            for (const std::size_t length : segments) {
                for (CellRule& cell : bracket.emplace_back(length)) {
                    uses_.clear();
                    const Terms before = takeCell(left, number);
                    canMatch = readTest(before, cell.test) && canMatch;
                    if (const Terms after = takeCell(right, number); canMatch && !syntax_.right.empty())
                        readChange(before, after, cell.change);
                    ++number;
                }
            }
        }
        return canMatch;
    }

    [[nodiscard]] std::string nameOf(const Term& term) const { return quote(names_[term.name].name); }

    [[nodiscard]] std::string clashOf(const Term& one, const Term& other) const {
        return sharedLayer(names_[one.name].name, names_[other.name].name);
    }

    bool readTest(Terms terms, CellTest& test) {
        ObjectBits present = sets_.none();
        ObjectBits absent = sets_.none();
        for (const Term& term : terms) {
            const Meaning& meaning = names_[term.name];
            if (term.modifier == Modifier::No) {
                absent.add(sets_.bits(meaning.set));
                continue;
            }
            if (term.modifier == Modifier::Random || term.modifier == Modifier::RandomDirection) {
                messages_.error(syntax_.where, "'random' and 'randomdir' can stand in a cell only on the right");
                if (term.modifier == Modifier::Random) continue;
                return false;
            }
            if (meaning.layer == kNoLayer) return false;
            if (const Term* const earlier = std::exchange(uses_[meaning.layer].left, &term)) {
                clash_ = clashOf(*earlier, term);
                return false;
            }
            meaning.kind == Meaning::Kind::Object ? present.add(meaning.members.front())
                                                  : test.anyOf.push_back(meaning.set);
            if (term.modifier != Modifier::None) test.movements.push_back({meaning.layer, bitsOf(term.modifier)});
        }
        test.present = sets_.idOf(present);
        test.absent = sets_.idOf(absent);
        return !present.meets(absent) &&
               std::ranges::none_of(test.anyOf, [&](SetId set) { return absent.covers(sets_.bits(set)); });
    }

    void readChange(Terms before, Terms terms, CellChange& change) {
        ObjectBits removed = sets_.none();
        ObjectBits put = sets_.none();
        ObjectBits byChance = sets_.none();
        for (const Term& term : terms) {
            const Meaning& meaning = names_[term.name];
            if (term.modifier == Modifier::No || term.modifier == Modifier::Random) {
                (term.modifier == Modifier::No ? removed : byChance).add(sets_.bits(meaning.set));
                continue;
            }
            if (meaning.layer == kNoLayer) continue;
            if (const Term* const earlier = std::exchange(uses_[meaning.layer].right, &term)) {
                messages_.error(syntax_.where, clashOf(*earlier, term));
                if (bitsOf(term.modifier) == 0 && earlier->modifier != Modifier::None)
                    uses_[meaning.layer].right = earlier;
            }
            if (meaning.kind != Meaning::Kind::Object) continue;
            removed.add(sets_.bits(program_.layers[meaning.layer]));
            put.add(meaning.members.front());
        }
        ObjectBits named = sets_.none();
        for (const Term& term : before) named.add(sets_.bits(names_[term.name].set));
        for (const auto& [layer, use] : uses_) {
            const ObjectBits& members = sets_.bits(program_.layers[layer]);
            if (use.right == nullptr) removed.add(members);
            const MovementChange movement = movementChangeOf(layer, use, named.meets(members));
            if (movement.cleared != 0) change.movements.push_back(movement);
            rule_.takesChance = rule_.takesChance || movement.isRandom;
        }
        removed.remove(put);
        change.removed = sets_.idOf(removed);
        change.put = sets_.idOf(put);
        change.putOneOf = sets_.idOf(byChance);
        rule_.takesChance = rule_.takesChance || change.putOneOf != kEmptySet;
    }

    /// Movement belongs to the layer. So an object that takes another's place keeps its movement, unless the left
    /// side names that movement, and only an object on a layer of which the left says nothing is made to stand.
    [[nodiscard]] MovementChange movementChangeOf(LayerId layer, const LayerUse& use, bool isNamedOnLeft) const {
        if (use.right == nullptr || use.right->modifier != Modifier::None || (!isNamedOnLeft && !syntax_.isLate)) {
            const Modifier modifier = use.right == nullptr ? Modifier::Stationary : use.right->modifier;
            return {layer, kAnyMovement, bitsOf(modifier), modifier == Modifier::RandomDirection, true};
        }
        return {layer, use.left == nullptr ? MovementBits{0} : bitsOf(use.left->modifier)};
    }

    const RuleSyntax& syntax_;
    const Names& names_;
    Program& program_;
    ObjectSets& sets_;
    Messages& messages_;
    Rule rule_;
    std::map<LayerId, LayerUse> uses_;
    std::string clash_;
};

}  // namespace

std::vector<Rule> lower(const RuleSyntax& syntax, const ExpandedLine& line, const Names& names, Program& program,
                        Messages& messages) {
    return Lowerer(syntax, names, program, messages).lower(line);
}

std::vector<Rule> inputRules(Movement movement, Program& program) {
    const SetId players = program.player.objects;
    std::map<LayerId, ObjectBits> byLayer;
    for (const ObjectId object : program.sets.members(players)) {
        if (program.layerOf[object] != kNoLayer)
            byLayer.try_emplace(program.layerOf[object], program.sets.none()).first->second.add(object);
    }
    std::vector<Rule> rules;
    for (const auto& [layer, objects] : byLayer) {
        CellRule cell{.change = {.movements = {{layer, 0, bitOf(movement)}}}};
        if (program.player.needsAll) {
            cell.test.present = players;
        } else {
            cell.test.anyOf = {program.sets.idOf(objects)};
        }
        rules.push_back({.brackets = {{{cell}}}});
    }
    return rules;
}

}  // namespace tileproof::puzzlescript

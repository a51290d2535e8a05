#include "core/games/puzzlescript/search/bit_program.h"

namespace tileproof::puzzlescript {
namespace {

/// Whether applying one match can spoil another, or make the order of their writes matter.
bool isOrderFree(const PlaneRule& rule) {
    const std::vector<PlaneSegment>& segments = rule.segments;
    if (rule.rule->isRigid || !std::ranges::all_of(segments, &PlaneSegment::endsBracket)) return false;
    // For each plane and value, the one cell that writes it, or none if several do.
    using Cell = std::pair<const PlaneSegment*, int>;
    std::map<std::pair<PlaneId, bool>, Cell> writers;
    for (const PlaneSegment& segment : segments) {
        for (const Literal& write : segment.writes) {
            const auto [found, isNew] = writers.try_emplace({write.plane, write.value}, &segment, write.offset);
            if (!isNew) found->second = {};
        }
    }
    // A match may spoil itself, unless that would keep it from pairing with more matches of another bracket that
    // writes.
    const bool maySpoilItself =
        std::ranges::count_if(segments, [](const PlaneSegment& one) { return !one.writes.empty(); }) == 1;
    bool isFree = true;
    for (const PlaneSegment& segment : segments) {
        const auto check = [&](const Literal& literal) {
            const auto undoer = writers.find({literal.plane, !literal.value});
            isFree = isFree && (undoer == writers.end() ||
                                (maySpoilItself && undoer->second == Cell(&segment, literal.offset)));
        };
        segment.forEachRead(check);
        std::ranges::for_each(segment.writes, check);
    }
    return isFree;
}

class Builder {
public:
    Builder(BitProgram& program, Reach& reach)
        : program_(program),
          reach_(reach),
          planeOf_(reach.planeCount()),
          playerLayers_(reach.program().layersOf(reach.program().player.objects)) {}

    void build(PlaneRules& source, const std::vector<bool>& isNeeded) {
        layOutPlanes(isNeeded);
        std::vector<const PlaneRule*> rules;
        for (const std::vector<PlaneRule>* const list : source.lists()) {
            for (const PlaneRule& rule : *list) rules.push_back(&rule);
        }
        findMovingLayers();
        listWakes(rules);
        for (std::size_t index = 0; index < source.inputs.size(); ++index)
            program_.inputs[index] = addPhase(source.inputs[index], {});
        program_.early = addPhase(source.early, reach_.program().early);
        program_.late = addPhase(source.late, reach_.program().late);
        for (const PlaneWin& win : source.wins)
            program_.wins.push_back(
                {win.quantifier, segmentOf(win.example), segmentOf(win.subject), segmentOf(win.place)});
        program_.player = segmentOf(source.player);
        program_.noPlayer = segmentOf(source.noPlayer);
    }

private:
    void layOutPlanes(const std::vector<bool>& isNeeded) {
        const auto addPlanes = [&](bool isOfObject, bool canChange) {
            const std::size_t before = program_.fixedRow.size();
            for (PlaneId id = 0; id < reach_.planeCount(); ++id) {
                if (!isNeeded[id] || reach_.isOfObject(id) != isOfObject || reach_.canChange(id) != canChange)
                    continue;
                program_.planes.push_back({id, program_.fixedRow.size()});
                std::ranges::copy(reach_.must(id).words(), std::back_inserter(program_.fixedRow));
            }
            return program_.fixedRow.size() - before;
        };
        program_.objectWords = addPlanes(true, true);
        program_.movementWords = addPlanes(false, true);
        addPlanes(true, false);
        for (BitPlane& plane : program_.planes) planeOf_[plane.id] = &plane;
    }

    void findMovingLayers() {
        const Program& rules = reach_.program();
        for (std::size_t index = 0; index < rules.layers.size(); ++index) {
            MovingLayer layer{static_cast<LayerId>(index)};
            for (const Movement movement : kMovements) {
                if (const BitPlane* const plane = planeOf_[reach_.planeOf(layer.id, movement)])
                    layer.movements.emplace_back(movement, plane);
            }
            if (layer.movements.empty()) continue;
            Cells barred(program_.size.area());
            for (const ObjectId object : rules.sets.members(rules.layers[index])) {
                if (!reach_.canChange(object)) barred.add(reach_.must(object));
                if (reach_.canChange(object) && planeOf_[object] != nullptr)
                    layer.objects.push_back(planeOf_[object]);
            }
            for (std::size_t way = 0; way < layer.exits.size(); ++way) {
                layer.exits[way] = reach_.cellsWithRoom(kMovements[way], 2);
                layer.exits[way].remove(barred, reach_.strideOf(kMovements[way]));
            }
            program_.movingLayers.push_back(std::move(layer));
        }
    }

    /// A rule that has nothing to do may get something when a test comes true, or when a write is undone.
    void listWakes(std::span<const PlaneRule* const> rules) {
        program_.ungated.resize(wordsFor(rules.size() + program_.movingLayers.size() + 1));
        for (std::size_t index = 0; index < rules.size(); ++index) {
            if (rules[index]->group == nullptr) continue;
            for (const PlaneSegment& segment : rules[index]->segments) {
                segment.forEachRead([&](const Literal& literal) { wake(literal.plane, literal.value, index); });
                for (const Literal& write : segment.writes) wake(write.plane, !write.value, index);
            }
            const auto flagsOf = [&](std::optional<PlaneId> gate) -> RuleFlags& {
                return gate ? wake(*gate, true, index) : program_.ungated[index / kWordBits];
            };
            flagsOf(gateOf(*rules[index], false)).movementGates |= bitIn(index);
            flagsOf(gateOf(*rules[index], true)).objectGates |= bitIn(index);
        }
        for (std::size_t index = rules.size(); const MovingLayer& layer : program_.movingLayers) {
            for (const auto& [movement, plane] : layer.movements)
                wake(plane->id, true, index).movementGates |= bitIn(index);
            program_.ungated[index / kWordBits].objectGates |= bitIn(index);
            ++index;
        }
    }

    /// The rules must come in order.
    RuleFlags& wake(PlaneId plane, bool value, std::size_t rule) {
        std::vector<RuleBits>& wakes = planeOf_[plane]->wakes[value ? 1 : 0];
        if (wakes.empty() || wakes.back().word != rule / kWordBits) wakes.push_back({{}, rule / kWordBits});
        wakes.back().awake |= bitIn(rule);
        return wakes.back();
    }

    /// Of the planes that a rule needs a cell of, the one most likely to be empty.
    [[nodiscard]] std::optional<PlaneId> gateOf(const PlaneRule& rule, bool isOfObject) const {
        const auto likelihood = [&](PlaneId plane) {
            return std::pair(reach_.countAtStart(plane), playerLayers_.contains(reach_.layerOf(plane)));
        };
        std::optional<PlaneId> gate;
        for (const PlaneSegment& segment : rule.segments) {
            for (const Literal& test : segment.tests) {
                if (test.value && reach_.isOfObject(test.plane) == isOfObject && reach_.canChange(test.plane) &&
                    (!gate || likelihood(test.plane) < likelihood(*gate)))
                    gate = test.plane;
            }
        }
        return gate;
    }

    [[nodiscard]] bool isMovement(const Literal& literal) const {
        return literal.value && !reach_.isOfObject(literal.plane);
    }

    BitPhase addPhase(const std::vector<PlaneRule>& rules, std::span<const Group> groups) {
        BitPhase phase{program_.rules.size(), program_.rules.size() + rules.size()};
        const auto placeOf = [&](const Group* group) {
            return static_cast<std::uint32_t>(
                phase.first + (std::ranges::lower_bound(rules, group, {}, &PlaneRule::group) - rules.begin()));
        };
        for (const Group& group : groups) {
            if (group.loopsTo) phase.loops.emplace_back(placeOf(&groups[*group.loopsTo]), placeOf(&group + 1));
        }
        for (const PlaneRule& source : rules) {
            const Rule& written = *source.rule;
            BitRule& rule = program_.rules.emplace_back(
                BitRule{.brackets = written.brackets.size(),
                        .line = written.line,
                        .direction = written.direction,
                        .commands = written.commands,
                        .takesChance = written.takesChance,
                        .hasEllipsis = source.segments.size() > written.brackets.size(),
                        .isOrderFree = isOrderFree(source),
                        .actsOnMatch = written.commands != 0 || written.takesChance || written.isRigid ||
                                       (program_.tracesRules && written.hasCommand),
                        .hasCommand = written.hasCommand});
            for (const PlaneSegment& segment : source.segments) rule.segments.push_back(segmentOf(segment));
            if (source.group == nullptr) continue;
            rule.groupFirst = placeOf(source.group);
            rule.groupEnd = placeOf(source.group + 1);
            rule.rigidCode = source.group->rigidCode;
            program_.hasRigid = program_.hasRigid || written.isRigid;
            program_.hasChance = program_.hasChance || written.takesChance;
        }
        return phase;
    }

    [[nodiscard]] BitTest testOf(const Literal& literal) const {
        return {static_cast<std::int32_t>(planeOf_[literal.plane]->word) + (literal.offset >> 6),
                static_cast<unsigned>(literal.offset) % kWordBits, literal.value ? 0 : ~Word{0}};
    }

    [[nodiscard]] BitSegment segmentOf(const PlaneSegment& source) const {
        const std::span<const Word> starts = source.starts.words();
        BitSegment segment{.endWord = static_cast<std::uint32_t>(starts.size()),
                           .starts = {starts.begin(), starts.end()},
                           .holds = source.holds,
                           .length = source.length,
                           .endsBracket = source.endsBracket};
        while (segment.endWord > 0 && starts[segment.endWord - 1] == 0) --segment.endWord;
        while (segment.firstWord < segment.endWord && starts[segment.firstWord] == 0) ++segment.firstWord;

        std::vector<Literal> tests = source.tests;
        std::ranges::sort(tests, {}, [this](const Literal& test) {
            return std::tuple(!isMovement(test), !test.value, reach_.countAtStart(test.plane), test.plane,
                              test.offset);
        });
        segment.usualMatches = source.starts.count();
        for (const Literal& test : tests) {
            segment.tests.push_back(testOf(test));
            if (test.value) segment.usualMatches = std::min(segment.usualMatches, reach_.countAtStart(test.plane));
        }
        for (const std::vector<Literal>& literals : source.alternatives) {
            std::vector<BitTest>& any = segment.alternatives.emplace_back();
            for (const Literal& literal : literals) any.push_back(testOf(literal));
        }
        for (const Literal& write : source.writes)
            segment.writes.push_back({testOf(write), planeOf_[write.plane]->wakes[write.value ? 1 : 0]});
        return segment;
    }

    BitProgram& program_;
    Reach& reach_;
    std::vector<BitPlane*> planeOf_;
    std::set<LayerId> playerLayers_;
};

}  // namespace

BitProgram::BitProgram(PlaneRules& source, Reach& reach, const std::vector<bool>& isNeeded, bool traces)
    : size(reach.size()),
      planeWords(wordsFor(size.area())),
      layerCount(reach.program().layers.size()),
      tracesRules(traces),
      requiresPlayerMovement(reach.program().requiresPlayerMovement),
      hasCheckpoints((reach.commands() & kRestart) != 0 && (reach.commands() & kCheckpoint) != 0) {
    for (std::vector<Word>& line : lines) line.resize(kWordBits * planeWords);
    for (int cell = 0; cell < size.area(); ++cell) {
        const Point point = points.emplace_back(cell / size.height, cell % size.height);
        lines[0][((point.x % kWordBits) * planeWords) + (cell / kWordBits)] |= bitIn(cell);
        lines[1][((point.y % kWordBits) * planeWords) + (cell / kWordBits)] |= bitIn(cell);
    }
    Builder(*this, reach).build(source, isNeeded);
}

std::size_t BitProgram::bytes() const {
    std::size_t total =
        ((fixedRow.size() + (2 * lines[0].size())) * sizeof(Word)) + (points.size() * sizeof(Point));
    for (const BitRule& rule : rules) {
        for (const BitSegment& segment : rule.segments) {
            const std::size_t literals =
                segment.tests.size() + segment.writes.size() + (4 * segment.alternatives.size());
            total += sizeof(BitRule) + sizeof(BitSegment) + (planeWords * sizeof(Word)) +
                     (2 * literals * sizeof(BitWrite));
        }
    }
    return total;
}

}  // namespace tileproof::puzzlescript

#include "core/games/puzzlescript/search/plane_rules.h"

namespace tileproof::puzzlescript {
namespace {

/// Asks that one of the literals holds, as far as that is not settled where the segment may start.
void require(std::vector<Literal> literals, const Reach& reach, PlaneSegment& segment) {
    Cells open = segment.starts;
    std::erase_if(literals, [&](const Literal& literal) {
        return literal.value ? !segment.starts.meets(reach.may(literal.plane), literal.offset)
                             : segment.starts.isWithin(reach.must(literal.plane), literal.offset);
    });
    for (const Literal& literal : literals) {
        literal.value ? open.remove(reach.must(literal.plane), literal.offset)
                      : open.keepOnly(reach.may(literal.plane), literal.offset);
    }
    if (open.isEmpty()) return;
    if (std::ranges::none_of(literals, [&](const Literal& literal) { return reach.canChange(literal.plane); })) {
        segment.starts.remove(open);
    } else if (literals.size() == 1) {
        segment.tests.push_back(literals.front());
    } else {
        segment.alternatives.push_back(std::move(literals));
    }
}

/// Asks that a selection has a segment's first cell, or that it lacks it.
void require(Selection selection, bool value, const Reach& reach, PlaneSegment& segment) {
    std::vector<Literal> literals;
    for (const ObjectId object : reach.program().sets.members(selection.objects))
        literals.push_back({object, 0, value});
    if (selection.needsAll != value) return require(std::move(literals), reach, segment);
    for (const Literal& literal : literals) require({literal}, reach, segment);
}

PlaneSegment segmentOf(Selection selection, bool value, Reach& reach) {
    PlaneSegment segment{reach.cellsWithRoom(Movement::Up, 1)};
    require(selection, value, reach, segment);
    return segment;
}

class RuleTrimmer {
public:
    RuleTrimmer(const Rule& rule, bool isEarly, const Reach& reach)
        : rule_(rule), isEarly_(isEarly), reach_(reach), program_(reach.program()), sets_(program_.sets) {}

    std::vector<PlaneSegment> trim(std::span<const Cells> starts) {
        std::vector<PlaneSegment> segments;
        for (const Bracket& bracket : rule_.brackets) {
            for (const Segment& cells : bracket) {
                PlaneSegment segment{starts[segments.size()], static_cast<int>(cells.size()),
                                     &cells == &bracket.back()};
                for (int index = 0; index < segment.length; ++index)
                    addCell(cells[index], index * reach_.strideOf(rule_.direction), segment);
                segments.push_back(std::move(segment));
            }
            for (const PlaneSegment& segment : std::span(segments).last(bracket.size())) {
                for (const Literal& write : segment.writes) writtenEarlier_.insert(write.plane);
            }
        }
        return segments;
    }

private:
    void addCell(const CellRule& cell, int offset, PlaneSegment& segment) {
        const ObjectBits rivals = rivalsOf(cell.test);
        addTests(cell.test, rivals, offset, segment);
        if (rule_.takesChance) return;

        // A write of what the tests have just shown to be so is needless, unless an earlier bracket may have undone
        // it.
        const auto write = [&](PlaneId plane, bool value, bool isKnown) {
            if (!reach_.isPossible(plane) || (isKnown && !writtenEarlier_.contains(plane))) return;
            if (value ? !segment.starts.isWithin(reach_.must(plane), offset)
                      : segment.starts.meets(reach_.may(plane), offset))
                segment.writes.push_back({plane, offset, value});
        };
        for (const ObjectId object : sets_.members(cell.change.put))
            write(object, true, sets_.bits(cell.test.present).has(object));
        for (const ObjectId object : sets_.members(cell.change.removed))
            write(object, false, rivals.has(object) || sets_.bits(cell.test.absent).has(object));
        if (!isEarly_) return;
        Hold hold{offset};
        for (const MovementChange& change : cell.change.movements) {
            const auto test = std::ranges::find(cell.test.movements, change.layer, &MovementTest::layer);
            for (const Movement movement : kMovements) {
                const bool value = (change.set & bitOf(movement)) != 0;
                if (!value && (change.cleared & bitOf(movement)) == 0) continue;
                write(reach_.planeOf(change.layer, movement), value,
                      test != cell.test.movements.end() && (test->wanted == bitOf(movement)) == value);
            }
            if (rule_.isRigid && change.isHeld) hold.layers.push_back(change.layer);
        }
        if (!hold.layers.empty()) segment.holds.push_back(std::move(hold));
    }

    /// The objects that a cell cannot hold if it passes the test, as others of their layers are there.
    [[nodiscard]] ObjectBits rivalsOf(const CellTest& test) const {
        ObjectBits rivals = sets_.none();
        const auto addLayerOf = [&](ObjectId object) {
            const LayerId layer = program_.layerOf[object];
            if (layer != kNoLayer && !reach_.isCrowded(layer)) rivals.add(sets_.bits(program_.layers[layer]));
        };
        std::ranges::for_each(sets_.members(test.present), addLayerOf);
        for (const SetId set : test.anyOf) addLayerOf(sets_.members(set).front());
        rivals.remove(sets_.bits(test.present));
        for (const SetId set : test.anyOf) rivals.remove(sets_.bits(set));
        return rivals;
    }

    void addTests(const CellTest& test, const ObjectBits& rivals, int offset, PlaneSegment& segment) const {
        for (const ObjectId object : sets_.members(test.present))
            require({{object, offset, true}}, reach_, segment);
        for (const ObjectId object : sets_.members(test.absent)) {
            if (reach_.isPossible(object) && !rivals.has(object))
                require({{object, offset, false}}, reach_, segment);
        }
        for (const SetId set : test.anyOf) {
            std::vector<Literal> literals;
            for (const ObjectId object : sets_.members(set)) literals.push_back({object, offset, true});
            require(std::move(literals), reach_, segment);
        }
        for (const auto [layer, wanted] : test.movements) {
            for (const Movement movement : kMovements) {
                if (wanted == 0 || wanted == bitOf(movement))
                    require({{reach_.planeOf(layer, movement), offset, wanted != 0}}, reach_, segment);
            }
        }
    }

    const Rule& rule_;
    bool isEarly_;
    const Reach& reach_;
    const Program& program_;
    const ObjectSets& sets_;
    std::set<PlaneId> writtenEarlier_;
};

void addRules(std::span<const Rule> rules, const Group* group, bool isEarly, Reach& reach,
              std::vector<PlaneRule>& list) {
    for (const Rule& rule : rules) {
        const std::span<const Cells> starts = reach.startsOf(rule);
        if (!starts.empty()) list.push_back({&rule, group, RuleTrimmer(rule, isEarly, reach).trim(starts)});
    }
}

}  // namespace

PlaneRules::PlaneRules(Reach& reach)
    : player(segmentOf(reach.program().player, true, reach)),
      noPlayer(segmentOf({reach.program().player.objects}, false, reach)) {
    const Program& program = reach.program();
    for (std::size_t index = 0; index < inputs.size(); ++index)
        addRules(program.inputs[index], nullptr, true, reach, inputs[index]);
    for (const Group& group : program.early) addRules(group.rules, &group, true, reach, early);
    for (const Group& group : program.late) addRules(group.rules, &group, false, reach, late);
    for (const WinCondition& condition : program.wins) {
        const PlaneSegment subject = segmentOf(condition.subject, true, reach);
        const bool isAll = condition.quantifier == WinCondition::Quantifier::All;
        PlaneWin& win = wins.emplace_back(condition.quantifier, subject, subject, subject);
        if (condition.place) {
            win.place = segmentOf(*condition.place, true, reach);
            require(*condition.place, !isAll, reach, win.example);
        } else if (isAll) {
            win.example.starts.clear();
        }
    }
}

std::vector<std::vector<PlaneRule>*> PlaneRules::lists() {
    std::vector<std::vector<PlaneRule>*> all;
    for (std::vector<PlaneRule>& rules : inputs) all.push_back(&rules);
    all.insert(all.end(), {&early, &late});
    return all;
}

}  // namespace tileproof::puzzlescript

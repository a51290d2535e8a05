// A needed plane depends on needed planes alone, so it goes the same way without the others. A group may then stop
// a pass sooner, but only where that pass would have changed nothing that is needed. `again` and loops ask whether
// anything at all has changed, so under them every write is needed.

#include "core/games/puzzlescript/search/relevance.h"

namespace tileproof::puzzlescript {
namespace {

class Relevance {
public:
    explicit Relevance(const Reach& reach)
        : reach_(reach), isNeeded_(reach.planeCount()), writers_(reach.planeCount()) {}

    void need(PlaneId plane) {
        if (!reach_.isPossible(plane) || isNeeded_[plane]) return;
        isNeeded_[plane] = true;
        waiting_.push_back(plane);
    }

    void needReads(const PlaneSegment& segment) {
        segment.forEachRead([this](const Literal& literal) { need(literal.plane); });
    }

    /// `countsChanges` if it matters whether the rule changed anything.
    void add(const PlaneRule& rule, bool countsChanges) {
        for (const PlaneSegment& segment : rule.segments) {
            for (const Literal& write : segment.writes) {
                writers_[write.plane].push_back(&rule);
                if (countsChanges) need(write.plane);
            }
            for (const Hold& hold : segment.holds) {
                for (const LayerId layer : hold.layers) needMovements(layer);
            }
        }
        if (rule.rule->commands != 0 || rule.rule->takesChance || rule.rule->isRigid) keep(rule);
    }

    void close() {
        while (!waiting_.empty()) {
            const PlaneId plane = waiting_.back();
            waiting_.pop_back();
            for (const PlaneRule* const rule : writers_[plane]) keep(*rule);
            const LayerId layer = reach_.layerOf(plane);
            if (reach_.isOfObject(plane)) {
                if (reach_.canChange(plane)) needMovements(layer);
            } else if (plane != reach_.planeOf(layer, Movement::Action)) {
                // They block each other.
                for (const ObjectId object : reach_.program().sets.members(reach_.program().layers[layer]))
                    need(object);
            }
        }
    }

    void prune(std::vector<PlaneRule>& rules) const {
        std::vector<PlaneRule> left;
        for (PlaneRule& rule : rules) {
            if (!kept_.contains(&rule)) continue;
            for (PlaneSegment& segment : rule.segments)
                std::erase_if(segment.writes, [this](const Literal& write) { return !isNeeded_[write.plane]; });
            left.push_back(std::move(rule));
        }
        rules = std::move(left);
    }

    [[nodiscard]] const std::vector<bool>& needed() const { return isNeeded_; }

private:
    void keep(const PlaneRule& rule) {
        if (!kept_.insert(&rule).second) return;
        for (const PlaneSegment& segment : rule.segments) needReads(segment);
    }

    void needMovements(LayerId layer) {
        for (const Movement movement : std::span(kMovements).first(4)) need(reach_.planeOf(layer, movement));
    }

    const Reach& reach_;
    std::vector<bool> isNeeded_;
    std::vector<std::vector<const PlaneRule*>> writers_;
    std::vector<PlaneId> waiting_;
    std::unordered_set<const PlaneRule*> kept_;
};

/// The group after the last that is in a loop.
const Group* endOfLoops(const Phase& phase) {
    const auto last = std::ranges::find_if(phase.rbegin(), phase.rend(),
                                           [](const Group& group) { return group.loopsTo.has_value(); });
    return phase.data() + (phase.rend() - last);
}

}  // namespace

std::vector<bool> dropCosmetics(PlaneRules& rules, const Reach& reach, std::span<const ObjectId> watched) {
    const Program& program = reach.program();
    Relevance relevance(reach);
    for (const ObjectId object : watched) relevance.need(object);
    for (PlaneId plane = 0; (reach.commands() & kAgain) != 0 && reach.isOfObject(plane); ++plane)
        relevance.need(plane);
    relevance.needReads(rules.player);
    relevance.needReads(rules.noPlayer);
    for (const PlaneWin& win : rules.wins) {
        for (const PlaneSegment* const segment : {&win.example, &win.subject, &win.place})
            relevance.needReads(*segment);
    }
    for (const std::vector<PlaneRule>* const list : rules.lists()) {
        const Group* const loopsEnd = endOfLoops(list == &rules.late ? program.late : program.early);
        for (const PlaneRule& rule : *list) relevance.add(rule, rule.group != nullptr && rule.group < loopsEnd);
    }
    relevance.close();
    for (std::vector<PlaneRule>* const list : rules.lists()) relevance.prune(*list);
    return relevance.needed();
}

}  // namespace tileproof::puzzlescript

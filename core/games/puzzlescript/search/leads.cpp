#include "core/games/puzzlescript/search/leads.h"

namespace tileproof::puzzlescript {
namespace {

using Objects = std::set<PlaneId>;

Objects objectsOf(const PlaneSegment& segment) {
    Objects objects;
    segment.forEachRead([&](const Literal& read) {
        if (read.value) objects.insert(read.plane);
    });
    return objects;
}

/// Calls `visit(rule, segment, write)`.
template <class Visit>
void forEachWrite(PlaneRules& rules, Visit visit) {
    for (const std::vector<PlaneRule>* const list : rules.lists()) {
        for (const PlaneRule& rule : *list) {
            for (const PlaneSegment& segment : rule.segments) {
                for (const Literal& write : segment.writes) visit(rule, segment, write);
            }
        }
    }
}

/// Whether a movement that a segment writes may be that of one of the objects.
bool mayMove(const Objects& objects, const PlaneSegment& segment, const Literal& write, const Reach& reach) {
    const LayerId layer = reach.layerOf(write.plane);
    bool namesAny = false;
    bool namesOne = false;
    segment.forEachRead([&](const Literal& read) {
        if (!read.value || read.offset != write.offset || !reach.isOfObject(read.plane) ||
            reach.layerOf(read.plane) != layer)
            return;
        namesAny = true;
        namesOne |= objects.contains(read.plane);
    });
    return namesAny ? namesOne
                    : std::ranges::any_of(objects, [&](PlaneId one) { return reach.layerOf(one) == layer; });
}

bool hasWrite(std::span<const Literal> writes, const Objects& objects, bool value) {
    return std::ranges::any_of(
        writes, [&](const Literal& write) { return write.value == value && objects.contains(write.plane); });
}

/// Whether a segment needs one of the objects in a cell.
bool reads(const PlaneSegment& segment, const Objects& objects, int offset) {
    bool isRead = false;
    segment.forEachRead([&](const Literal& read) {
        isRead |= read.value && read.offset == offset && objects.contains(read.plane);
    });
    return isRead;
}

Mobility mobilityOf(const Objects& objects, PlaneRules& rules, const Reach& reach) {
    Mobility mobility;
    Cells places(reach.size().area());
    for (const PlaneId object : objects) places.add(reach.may(object));
    mobility.exits.fill(Cells(reach.size().area()));
    forEachWrite(rules, [&](const PlaneRule& /*rule*/, const PlaneSegment& segment, const Literal& write) {
        if (!write.value) return;
        if (reach.isOfObject(write.plane)) {
            // One that a rule puts down may have come from any side.
            if (!objects.contains(write.plane) || reads(segment, objects, write.offset)) return;
            for (std::size_t way = 0; way < 4; ++way)
                mobility.exits[way].add(segment.starts, reach.strideOf(kMovements[way]) - write.offset);
            return;
        }
        const std::size_t way = write.plane - reach.planeOf(reach.layerOf(write.plane), Movement::Up);
        if (way < 4 && mayMove(objects, segment, write, reach))
            mobility.exits[way].add(segment.starts, -write.offset);
    });
    for (std::size_t way = 0; way < 4; ++way) {
        mobility.exits[way].keepOnly(places);
        mobility.exits[way].keepOnly(places, reach.strideOf(kMovements[way]));
        mobility.canMove |= !mobility.exits[way].isEmpty();
    }
    return mobility;
}

/// Where a rule makes one of the objects, or removes one, without doing the opposite too.
Cells spotsOf(const Objects& objects, bool isMade, PlaneRules& rules, const Reach& reach) {
    Cells spots(reach.size().area());
    forEachWrite(rules, [&](const PlaneRule& rule, const PlaneSegment& segment, const Literal& write) {
        if (write.value != isMade || !objects.contains(write.plane) ||
            reads(segment, objects, write.offset) == isMade)
            return;
        const auto undoes = [&](const PlaneSegment& other) { return hasWrite(other.writes, objects, !isMade); };
        if (std::ranges::none_of(rule.segments, undoes)) spots.add(segment.starts, -write.offset);
    });
    return spots;
}

Cells cellsLeadingTo(Cells ends, const Mobility& mobility, const Reach& reach) {
    for (bool hasGrown = true; std::exchange(hasGrown, false);) {
        Interruption::check();
        for (std::size_t way = 0; way < 4; ++way) {
            Cells before = mobility.exits[way];
            before.keepOnly(ends, reach.strideOf(kMovements[way]));
            hasGrown |= ends.add(before);
        }
    }
    return ends;
}

WinLeads leadsOf(const PlaneWin& win, PlaneRules& rules, const Reach& reach) {
    const Objects subject = objectsOf(win.subject);
    const Objects place = objectsOf(win.place);
    WinLeads leads{mobilityOf(subject, rules, reach), mobilityOf(place, rules, reach),
                   spotsOf(subject, win.quantifier != WinCondition::Quantifier::No, rules, reach)};
    if (win.quantifier != WinCondition::Quantifier::All || subject.empty() == place.empty()) return leads;
    // A subject that is stuck might yet be removed, and a new place might be made.
    if (!spotsOf(place.empty() ? subject : place, !place.empty(), rules, reach).isEmpty()) return leads;
    leads.live = place.empty() ? cellsLeadingTo(win.place.starts, leads.subject, reach)
                               : cellsLeadingTo(win.subject.starts, leads.place, reach);
    return leads;
}

}  // namespace

Leads::Leads(PlaneRules& rules, const Reach& reach)
    : player(mobilityOf(objectsOf(rules.player), rules, reach)), winSpots(reach.size().area()) {
    for (const PlaneWin& win : rules.wins) wins.push_back(leadsOf(win, rules, reach));
    for (const std::vector<PlaneRule>* const list : rules.lists()) {
        for (const PlaneRule& rule : *list) {
            if ((rule.rule->commands & kWin) != 0 && !rule.segments.empty())
                winSpots.add(rule.segments.front().starts);
        }
    }
}

}  // namespace tileproof::puzzlescript

#pragma once

// A level's rules as tests and writes of planes, less all that the level's Reach settles beforehand.

#include "core/games/puzzlescript/search/reach.h"

namespace tileproof::puzzlescript {

/// That a plane has, or lacks, the cell so far on from where a segment starts.
struct Literal {
    PlaneId plane = 0;
    int offset = 0;
    bool value = true;
};

/// The layers of one cell that a rigid rule's group answers for.
struct Hold {
    int offset = 0;
    std::vector<LayerId> layers;
};

struct PlaneSegment {
    /// It matches nowhere else.
    Cells starts;
    int length = 1;
    /// The next segment, if there is one, is of another bracket.
    bool endsBracket = true;
    std::vector<Literal> tests;
    /// One of each must hold too.
    std::vector<std::vector<Literal>> alternatives;
    std::vector<Literal> writes;
    std::vector<Hold> holds;

    template <class Visit>
    void forEachRead(Visit visit) const {
        std::ranges::for_each(tests, visit);
        for (const std::vector<Literal>& literals : alternatives) std::ranges::for_each(literals, visit);
    }
};

struct PlaneRule {
    const Rule* rule = nullptr;
    /// Null for a rule of an input.
    const Group* group = nullptr;
    std::vector<PlaneSegment> segments;
};

struct PlaneWin {
    WinCondition::Quantifier quantifier = WinCondition::Quantifier::No;
    /// A cell that shows `some` to hold, or the others not to.
    PlaneSegment example;
    PlaneSegment subject;
    PlaneSegment place;
};

struct PlaneRules {
    /// Leaves out the rules that cannot match.
    explicit PlaneRules(Reach& reach);

    /// In the order in which they run.
    [[nodiscard]] std::vector<std::vector<PlaneRule>*> lists();

    std::array<std::vector<PlaneRule>, kMovements.size()> inputs;
    std::vector<PlaneRule> early;
    std::vector<PlaneRule> late;
    std::vector<PlaneWin> wins;
    PlaneSegment player;
    /// A cell with no object of the player.
    PlaneSegment noPlayer;
};

}  // namespace tileproof::puzzlescript

#pragma once

// The last stage: a game in the form that runs. It names nothing, and both engines read it.

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/games/puzzlescript/compile/object_sets.h"

namespace tileproof::puzzlescript {

using LayerId = std::uint16_t;
inline constexpr LayerId kNoLayer = 0xFFFF;

/// What the player presses, and what a layer of a cell is about to do. The first four are a rule's directions.
enum class Movement : std::uint8_t { Up, Down, Left, Right, Action };
inline constexpr std::array kMovements{Movement::Up, Movement::Down, Movement::Left, Movement::Right,
                                       Movement::Action};

/// A bit for each Movement. A layer of a cell has at most one.
using MovementBits = std::uint8_t;
inline constexpr MovementBits kAnyMovement = 0x1F;

constexpr MovementBits bitOf(Movement movement) {
    return 1U << static_cast<unsigned>(movement);
}

constexpr Movement movementIn(MovementBits bit) {
    return static_cast<Movement>(std::countr_zero(bit));
}

constexpr bool hasDirection(MovementBits bits) {
    return (bits & ~bitOf(Movement::Action)) != 0;
}

constexpr bool isHorizontal(Movement movement) {
    return movement == Movement::Left || movement == Movement::Right;
}

constexpr Point stepOf(Movement movement) {
    return std::array<Point, 5>{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}, {0, 0}}}[static_cast<int>(movement)];
}

/// The commands that bear on play, as bits.
using Commands = std::uint8_t;
inline constexpr Commands kAgain = 1;
inline constexpr Commands kCancel = 2;
inline constexpr Commands kCheckpoint = 4;
inline constexpr Commands kRestart = 8;
inline constexpr Commands kWin = 16;

struct MovementTest {
    LayerId layer = 0;
    /// 0 for `stationary`.
    MovementBits wanted = 0;
};

struct CellTest {
    SetId present = kEmptySet;
    SetId absent = kEmptySet;
    /// The cell must hold a member of each.
    std::vector<SetId> anyOf;
    std::vector<MovementTest> movements;
};

struct MovementChange {
    LayerId layer = 0;
    MovementBits cleared = 0;
    MovementBits set = 0;
    /// The movement is `randomdir`.
    bool isRandom = false;
    /// In a rigid rule, the rule's group answers for this layer's movement.
    bool isHeld = false;
};

struct CellChange {
    /// It has no member of `put`.
    SetId removed = kEmptySet;
    SetId put = kEmptySet;
    /// One of these is put, by chance.
    SetId putOneOf = kEmptySet;
    std::vector<MovementChange> movements;

    [[nodiscard]] bool isEmpty() const {
        return removed == kEmptySet && put == kEmptySet && putOneOf == kEmptySet && movements.empty();
    }
};

struct CellRule {
    CellTest test;
    CellChange change;
};

/// Cells side by side. Each is one step on from the last, in the rule's direction.
using Segment = std::vector<CellRule>;
/// Segments with an ellipsis between each two.
using Bracket = std::vector<Segment>;
inline constexpr std::size_t kMostSegments = 3;

struct Rule {
    int line = 0;
    Movement direction = Movement::Up;
    std::vector<Bracket> brackets;
    Commands commands = 0;
    bool isRigid = false;
    /// A match draws a random number.
    bool takesChance = false;
    /// A sound or a message is one too.
    bool hasCommand = false;
};

template <class Visit>
void forEachCell(const Bracket& bracket, Visit visit) {
    for (const Segment& segment : bracket) {
        for (const CellRule& cell : segment) visit(cell);
    }
}

template <class Visit>
void forEachCell(const Rule& rule, Visit visit) {
    for (const Bracket& bracket : rule.brackets) forEachCell(bracket, visit);
}

/// Rules that run in turn until none changes anything, or else one match of one of them, by chance.
struct Group {
    std::vector<Rule> rules;
    bool isRandom = false;
    /// From 1, among the groups that have a rigid rule.
    int rigidCode = 0;
    /// If it is the last group of a loop, the place of the first.
    std::optional<std::size_t> loopsTo;
};

using Phase = std::vector<Group>;

/// A group stops after so many passes, and a phase after so many jumps back.
inline constexpr int kMostPasses = 200;
/// How often a turn is played again because a rigid move was blocked.
inline constexpr int kMostRigidTries = 50;

/// The cells that hold any member of a set, or all of them.
struct Selection {
    SetId objects = kEmptySet;
    bool needsAll = false;
};

struct WinCondition {
    enum class Quantifier : std::uint8_t { No, Some, All };

    Quantifier quantifier = Quantifier::No;
    Selection subject;
    std::optional<Selection> place;
};

struct Program {
    ObjectSets sets;
    /// By object. One that is in no layer is never on the board.
    std::vector<LayerId> layerOf;
    std::vector<SetId> layers;
    Selection player;
    SetId backgrounds = kEmptySet;

    /// For each Movement, the rules that give it to the players.
    std::array<std::vector<Rule>, kMovements.size()> inputs;
    Phase early;
    Phase late;
    std::vector<WinCondition> wins;

    bool runsRulesOnLevelStart = false;
    bool requiresPlayerMovement = false;
    bool hasAction = true;
    bool hasUndo = true;
    bool hasRestart = true;
    /// The line that makes it a game in real time.
    std::optional<int> realTimeLine;

    [[nodiscard]] std::size_t objectCount() const { return layerOf.size(); }

    /// The objects of a layer among which a test asks for one. Empty if it asks for none.
    [[nodiscard]] ObjectBits wantedBy(const CellTest& test, LayerId layer) const {
        ObjectBits wanted = sets.bits(test.present);
        for (const SetId set : test.anyOf) wanted.add(sets.bits(set));
        wanted.keepOnly(sets.bits(layers[layer]));
        return wanted;
    }

    /// The layers of some objects, each once.
    [[nodiscard]] std::set<LayerId> layersOf(SetId objects) const {
        std::set<LayerId> found;
        for (const ObjectId object : sets.members(objects)) found.insert(layerOf[object]);
        found.erase(kNoLayer);
        return found;
    }

    /// Those of the inputs too.
    template <class Visit>
    void forEachRule(Visit visit) const {
        for (const std::vector<Rule>& rules : inputs) {
            for (const Rule& rule : rules) visit(rule);
        }
        for (const Phase* const phase : {&early, &late}) {
            for (const Group& group : *phase) {
                for (const Rule& rule : group.rules) visit(rule);
            }
        }
    }
};

}  // namespace tileproof::puzzlescript

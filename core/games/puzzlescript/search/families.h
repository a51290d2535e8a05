#pragma once

#include "core/games/puzzlescript/search/plane_rules.h"

namespace tileproof::puzzlescript {

/// Objects of one layer that rules turn into each other are a family. It is bounded if no rule adds to its number.
class Families {
public:
    Families(PlaneRules& rules, const Reach& reach);

    /// One member stands for the family.
    [[nodiscard]] std::optional<ObjectId> boundedFamilyOf(ObjectId object) const;

private:
    /// What one rule does to one layer.
    struct Balance {
        int gains = 0;
        int losses = 0;
        /// The cells in which the rule asks for an object of the layer.
        int sources = 0;
        std::vector<ObjectId> gained;
        std::vector<ObjectId> lost;
    };

    void learn(const Rule& rule);
    void learn(const CellRule& cell, LayerId layer, Balance& balance);
    void join(std::span<const ObjectId> objects);
    [[nodiscard]] ObjectId rootOf(ObjectId object) const;

    const Reach& reach_;
    const Program& program_;
    std::vector<ObjectId> parents_;
    /// By root.
    std::vector<bool> canGrow_;
};

}  // namespace tileproof::puzzlescript

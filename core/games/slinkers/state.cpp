#include "core/games/slinkers/state.h"

#include <algorithm>

#include "core/game/properties.h"

namespace tileproof::slinkers {

Roster::Roster(const Level& level) {
    std::array<int, kKindCount> counts{};
    std::ranges::copy(inventoryOf(level), mostTools_.begin());
    for (const Actor& actor : level.actors()) {
        const Species species = speciesOf(actor.type);
        ++counts[indexOf(species.kind)];
        if (species.kind == Kind::Pickup) ++mostTools_[species.variant];
    }
    for (int code = 0; code < tool::kCount; ++code) {
        if (const auto product = productOf(code)) counts[indexOf(product->kind)] += mostTools_[code];
    }
    for (int kind = 0; kind < kKindCount; ++kind)
        starts_[kind + 1] = static_cast<BodyId>(starts_[kind] + counts[kind]);
}

State Roster::stateOf(const Level& level) const {
    State state;
    for (int index = 0; index < kKindCount; ++index) {
        state.bodies.resize(starts_[index + 1], {{static_cast<Kind>(index)}});
    }
    state.tops.assign(level.size().area(), kNobody);
    std::ranges::copy(inventoryOf(level), state.tools.begin());
    auto nextId = starts_;
    for (const Actor& actor : level.actors()) {
        const Species species = speciesOf(actor.type);
        const BodyId id = nextId[indexOf(species.kind)]++;
        state.bodies[id].species = species;
        state.putOnTop(id, static_cast<CellId>(level.size().indexOf(actor.cell)));
    }
    return state;
}

}  // namespace tileproof::slinkers

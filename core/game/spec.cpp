#include "core/game/spec.h"

#include <algorithm>

namespace tileproof {

void addTips(GameSpec& spec, std::initializer_list<std::pair<std::string_view, std::string_view>> tips) {
    for (Brush& brush : spec.brushes) {
        const auto* const found =
            std::ranges::find_if(tips, [&](const auto& tip) { return brush.id.starts_with(tip.first); });
        if (found != tips.end()) brush.tip = found->second;
    }
}

}  // namespace tileproof

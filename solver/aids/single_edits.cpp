#include "solver/aids/single_edits.h"

#include <fmt/format.h>

#include "core/game/properties.h"
#include "core/game/settings.h"

namespace tileproof::solver {
namespace {

using enum SingleEdit::Target;

/// One more or fewer of each tool, and of each setting that is a number in use.
void addSupplies(std::vector<SingleEdit>& edits, const Level& level, int change) {
    const GameSpec& spec = level.game().spec();
    for (int tool = 0; tool < std::ssize(spec.tools); ++tool)
        edits.push_back({.target = Tool, .index = tool, .change = change});
    for (int index = 0; index < std::ssize(spec.settings); ++index) {
        const SettingSpec& setting = spec.settings[index];
        if (setting.isProgress || !setting.words.empty()) continue;
        const int value = settingOf(level, index) + change;
        if (value != change && value >= setting.least && value <= setting.most)
            edits.push_back({.target = Setting, .index = index, .change = change});
    }
}

}  // namespace

std::vector<SingleEdit> singleEditsOf(const Level& level, bool staplesOnly) {
    const GameSpec& spec = level.game().spec();
    std::vector<Point> cells = level.size().cells();
    for (const Point locked : lockedCells(level)) std::erase(cells, locked);
    std::vector<SingleEdit> edits;
    const auto addEverywhere = [&](const Edit& edit) {
        for (const Point cell : cells) edits.push_back({Cell, edit, cell});
    };
    addSupplies(edits, level, -1);
    for (const Edit::Verb verb : {Edit::Verb::Erase, Edit::Verb::Raise, Edit::Verb::Lower}) addEverywhere({verb});
    addSupplies(edits, level, 1);
    for (const Brush& brush : spec.brushes) {
        if (staplesOnly ? brush.isStaple : spec.isWorthTrying(brush)) addEverywhere({Edit::Verb::Paint, &brush});
    }
    return edits;
}

bool make(Level& level, const SingleEdit& single) {
    const Level before = level;
    if (single.target == Setting) {
        setSetting(level, single.index, settingOf(level, single.index) + single.change);
    } else if (single.target == Tool) {
        std::vector<int> inventory = inventoryOf(level);
        const int count = inventory[single.index] += single.change;
        if (count < 0 || count > kMaxToolCount) return false;
        setInventory(level, inventory);
    } else if (apply(level, single.edit, single.cell)) {
        return false;
    }
    return level != before && std::ranges::all_of(lockedCells(before),
                                                  [&](Point cell) { return areAlike(before, cell, level, cell); });
}

NamedEdit nameOf(const Level& before, const SingleEdit& single) {
    const GameSpec& spec = before.game().spec();
    if (single.target == Tool)
        return {fmt::format("Start with one {}: {}", single.change > 0 ? "more" : "fewer",
                            spec.tools[single.index].label)};
    if (single.target == Setting)
        return {fmt::format("Set {} to {}", spec.settings[single.index].key,
                            settingOf(before, single.index) + single.change)};
    return {fmt::format("{} at {}", describe(before, single.edit), toText(single.cell)), single.cell};
}

}  // namespace tileproof::solver

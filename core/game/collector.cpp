#include "core/game/collector.h"

#include <fmt/format.h>

#include "core/rules/interruption.h"
#include "core/text/diagnostic.h"
#include "core/text/wording.h"

namespace tileproof {

void Allowance::spend(TextPosition where, const Result<Level>& level) {
    const auto take = [where](std::size_t& total, std::size_t count, std::size_t most, std::string_view noun) {
        if ((total += count) > most)
            reject(where, fmt::format("a file or pack may hold at most {} in all", counted(most, noun)));
    };
    Interruption::check();
    take(levels_, 1, 200'000, "level");
    if (!level) return take(faults_, 1, 10'000, "faulty level");
    take(cells_, level->size().area(), 50'000'000, "cell");
    take(actors_, level->actors().size(), 10'000'000, "actor");
    take(notes_, level->comments().size() + level->properties().size() + level->listing().size(), 4'000'000,
         "note");
    // A key may be written once for many levels, as the author of an .slc is.
    for (const Property& property : level->properties())
        take(keyBytes_, property.value.size(), 64'000'000, "key character");
}

void Collector::add(TextPosition where, Result<Level> level) {
    allowance_.spend(where, level);
    levels_.push_back({where, std::move(level)});
}

}  // namespace tileproof

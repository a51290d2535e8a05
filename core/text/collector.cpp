#include "core/text/collector.h"

#include <fmt/format.h>

#include "core/text/snippet.h"

namespace tileproof {

void Collector::add(TextPosition where, Result<Level> level) {
    constexpr std::size_t kMaxLevels = 200'000;
    constexpr std::size_t kMaxCells = 50'000'000;
    cells_ += level ? level->size().area() : 0;
    if (levels_.size() == kMaxLevels) {
        reject(where, fmt::format("a file may hold at most {}", counted(kMaxLevels, "level")));
    }
    if (cells_ > kMaxCells) {
        reject(where, fmt::format("a file's levels may have at most {} in all", counted(kMaxCells, "cell")));
    }
    levels_.push_back({where, std::move(level)});
}

}  // namespace tileproof

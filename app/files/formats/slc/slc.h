#pragma once

#include <QByteArray>
#include <vector>

#include "core/game/collector.h"

namespace tileproof::files {

/// Reads a Sokoban collection in XML: <Level Id="..."> elements with a row in each <L>. `game` is Sokoban.
std::vector<CollectedLevel> readSlc(const Game& game, const QByteArray& bytes);

}  // namespace tileproof::files

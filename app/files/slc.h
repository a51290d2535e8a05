#pragma once

#include <QByteArray>
#include <vector>

#include "core/text/collector.h"

namespace tileproof::files {

/// Reads a Sokoban collection in XML: <Level Id="..."> elements with a row in each <L>.
std::vector<CollectedLevel> readSlc(const QByteArray& bytes);

}  // namespace tileproof::files

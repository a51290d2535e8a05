#pragma once

#include <QVariantList>

#include "solver/report.h"

namespace tileproof::editor {

/// The rows of the verdict panel. Each has an `id`, a `heading`, a `text`, whether it `warns`, and `moves` to
/// watch, which may be empty.
QVariantList findingsOf(const Level& level, const solver::Report& report);

}  // namespace tileproof::editor

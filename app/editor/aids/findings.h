#pragma once

#include <QString>
#include <vector>

#include "solver/report.h"

namespace tileproof::editor {

/// A row of the verdict panel.
struct Finding {
    /// "shortest", "minimal", "intended", "bypass" or "idle".
    QString kind;
    QString heading;
    QString text;
    /// To watch; may be empty.
    QString moves;
    bool warns = false;
};

/// The verdict in a word or two for a list of levels. It tells "tight" from "unique", and says if the intended
/// solution fails or has a short cut.
QString badgeOf(const Level& level, const solver::Report& report);

/// The intended solution first, and then warnings.
std::vector<Finding> findingsOf(const Level& level, const solver::Report& report);

}  // namespace tileproof::editor

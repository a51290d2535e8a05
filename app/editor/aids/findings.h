#pragma once

#include <QString>
#include <vector>

#include "solver/report.h"

namespace tileproof::editor {

/// A row of the verdict panel.
struct Finding {
    /// "shortest", "minimal", "alternative", "intended", "bypass" or "idle".
    QString kind;
    QString heading;
    QString text;
    /// To watch; may be empty.
    QString moves;
    bool warns = false;
};

/// Warnings first.
std::vector<Finding> findingsOf(const Level& level, const solver::Report& report);

}  // namespace tileproof::editor

#pragma once

#include "app/files/formats/formats.h"

namespace tileproof::files {

/// Checks levels, and gives one HTML page with their pictures and verdicts. It needs a QGuiApplication.
Result<std::string> writeReport(std::span<const Level> levels, const WriteOptions& options);

}  // namespace tileproof::files

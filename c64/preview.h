#pragma once

#include "c64/machine/video.h"
#include "c64/program.h"

namespace tileproof::c64 {

/// The screen of a one-level program as it waits for the first move.
Picture previewOf(const Program& program);

}  // namespace tileproof::c64

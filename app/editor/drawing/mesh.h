#pragma once

// It has moved.
#include "app/drawing/mesh.h"

namespace tileproof::editor {
using tileproof::kRise;
}

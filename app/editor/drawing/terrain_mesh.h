#pragma once

// It has moved.
#include "app/drawing/terrain_mesh.h"

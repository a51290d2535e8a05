#pragma once

// It has moved.
#include "app/drawing/pieces.h"

#!/usr/bin/env bash
# A layer builds with the headers of the layers that it uses, and fails to build with any other.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
project=$(mktemp -d)
trap 'rm -r "$project"' EXIT
cd "$project"

mkdir -p core/low core/high
touch core/low/low.h core/low/low.cpp core/high/high.h
echo '#include "core/low/low.h"' >core/high/high.cpp
cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(Layers LANGUAGES CXX)
include("$root/cmake/layers.cmake")
tileproof_layer(low core/low)
tileproof_layer(high core/high USES low)
END
cmake -S . -B build >/dev/null
cmake --build build >/dev/null

echo '#include "core/high/high.h"' >core/low/low.h
if cmake --build build &>log; then
    echo "A layer included the one above it, and still built."
    exit 1
fi
tr -s ' \n' ' ' <log | grep -q 'its layer may use only core/low'

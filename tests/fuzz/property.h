#pragma once

#include <cstdlib>
#include <iostream>
#include <string_view>

namespace tileproof::fuzz {

/// Stops the fuzzer, which keeps the input, unless a property holds.
inline void require(bool holds, std::string_view property, std::string_view evidence = {}) {
    if (holds) return;
    std::cerr << "This does not hold: " << property << '\n' << evidence << '\n';
    std::abort();
}

}  // namespace tileproof::fuzz

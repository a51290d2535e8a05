#pragma once

#include <cstdint>
#include <initializer_list>

namespace tileproof::cli {

enum class ExitStatus : std::uint8_t { Done = 0, Missed = 1, BadInput = 2, Unsettled = 3 };

constexpr ExitStatus worseOf(ExitStatus one, ExitStatus other) {
    for (const ExitStatus status : {ExitStatus::BadInput, ExitStatus::Missed, ExitStatus::Unsettled}) {
        if (one == status || other == status) return status;
    }
    return ExitStatus::Done;
}

}  // namespace tileproof::cli

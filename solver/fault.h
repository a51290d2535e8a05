#pragma once

// The solver throws when it contradicts itself, as by finding no win in a level whose intended solution wins. That
// is a fault of this program and says nothing of the level, so it has a type of its own.

#include <exception>
#include <expected>
#include <string>
#include <string_view>
#include <type_traits>

namespace tileproof::solver {

/// Shown where a verdict would be.
inline constexpr std::string_view kFaultWord = "internal error";

struct Fault {
    /// A whole sentence for the user, which starts with kFaultWord.
    std::string message;
};

/// Runs work that calls the solver. This is the one place that catches its faults.
template <class Work>
std::expected<std::invoke_result_t<Work>, Fault> catchFault(const Work& work) {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const std::exception& error) {
        return std::unexpected(Fault{std::string(kFaultWord) + ": " + error.what() + "; please report this level"});
    }
}

}  // namespace tileproof::solver

#pragma once

#include <expected>
#include <stdexcept>
#include <string>
#include <type_traits>

namespace tileproof {

/// Lines and columns count from 1, and a column counts characters. Line 0 means no place.
struct TextPosition {
    int line = 0;
    int column = 0;

    bool operator==(const TextPosition&) const = default;
};

struct Diagnostic {
    TextPosition where;
    std::string message;
};

template <class T>
using Result = std::expected<T, Diagnostic>;

inline std::unexpected<Diagnostic> failure(std::string message, TextPosition where = {}) {
    return std::unexpected(Diagnostic{where, std::move(message)});
}

/// Ends a reader at its first fault. It never leaves the reader: `attempt` turns it into a value.
struct BadInput : std::runtime_error {
    BadInput(TextPosition position, const std::string& message) : std::runtime_error(message), where(position) {}
    TextPosition where;
};

[[noreturn]] inline void reject(TextPosition where, const std::string& message) {
    throw BadInput(where, message);
}

template <class Reader>
Result<std::invoke_result_t<Reader>> attempt(const Reader& read) {
    try {
        if constexpr (std::is_void_v<std::invoke_result_t<Reader>>) {
            read();
            return {};
        } else {
            return read();
        }
    } catch (const BadInput& fault) {
        return failure(fault.what(), fault.where);
    }
}

}  // namespace tileproof

#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/snippet.h"

namespace tileproof::files {

/// A JSON value that remembers where it was written, so that a wrong one can be blamed by line and column.
/// The accessors reject a value of another type.
struct JsonNode {
    enum class Type : std::uint8_t { Null, Boolean, Number, String, Array, Object };

    Type type = Type::Null;
    TextPosition where;
    /// The offsets of an object's or array's first byte, and of the one after its last.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// Its name, if it is a member of an object.
    std::string key;
    std::string text;
    /// 1 for true.
    double number = 0;
    std::vector<JsonNode> children;

    [[nodiscard]] int integer() const;
    [[nodiscard]] Snippet string() const;
    [[nodiscard]] const std::vector<JsonNode>& items() const;
    [[nodiscard]] const std::vector<JsonNode>& members() const;

    /// Null if the member is absent or null, or this is no object.
    [[nodiscard]] const JsonNode* find(std::string_view name) const;
    [[nodiscard]] const JsonNode& at(std::string_view name) const;
    void allowOnly(const std::vector<std::string>& names) const;
};

/// Rejects bad syntax, deep nesting and a name that an object has twice.
JsonNode parseJson(std::string_view text);

}  // namespace tileproof::files

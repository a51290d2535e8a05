#pragma once

#include <cstdint>
#include <initializer_list>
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
    /// Its name, if it is a member of an object.
    std::string key;
    std::string text;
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
JsonNode parseJson(const std::string& text);

}  // namespace tileproof::files

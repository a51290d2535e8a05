#pragma once

// JSON is nlohmann's. This adds our limits, and the place of each value, so that a wrong one can be blamed by line
// and column.

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text/snippet.h"

namespace tileproof::files {

struct JsonPlace {
    TextPosition where;
    /// The offsets of an object's or array's first byte, and of the one after its last.
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    /// The value, and all inside it. Their places follow this one.
    std::uint32_t values = 1;
};

/// A view of a value in a JsonDocument. The accessors reject a value of another type.
class JsonView {
public:
    JsonView(const nlohmann::ordered_json& json, const JsonPlace& place, std::string_view key = {})
        : json_(&json), place_(&place), key_(key) {}

    [[nodiscard]] const nlohmann::ordered_json& json() const { return *json_; }
    [[nodiscard]] const JsonPlace& place() const { return *place_; }
    [[nodiscard]] TextPosition where() const { return place_->where; }
    /// Its name, if it is a member of an object.
    [[nodiscard]] std::string_view key() const { return key_; }

    [[nodiscard]] int integer() const;
    [[nodiscard]] Snippet string() const;
    [[nodiscard]] std::vector<JsonView> items() const;
    [[nodiscard]] std::vector<JsonView> members() const;

    /// Nothing if the member is absent or null, or this is no object.
    [[nodiscard]] std::optional<JsonView> find(std::string_view name) const;
    [[nodiscard]] JsonView at(std::string_view name) const;
    void allowOnly(const std::vector<std::string>& names) const;

private:
    void require(bool holds, std::string_view expected) const;

    const nlohmann::ordered_json* json_;
    const JsonPlace* place_;
    std::string_view key_;
};

/// Its strings are bytes, as a level's are (see byte_escapes.h).
class JsonDocument {
public:
    /// Rejects bad syntax, what is past a limit, and a name that an object has twice.
    explicit JsonDocument(std::string_view text);

    [[nodiscard]] JsonView root() const { return {*json_, places_.front()}; }

private:
    std::shared_ptr<const nlohmann::ordered_json> json_;
    std::vector<JsonPlace> places_;
};

/// Valid UTF-8, whatever bytes the strings hold, with a final line ending.
std::string writeJson(const nlohmann::ordered_json& json, int indent);

}  // namespace tileproof::files

#include "app/files/json_tree.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "core/text/wording.h"

namespace tileproof::files {
namespace {

constexpr std::size_t kMaxNesting = 32;
constexpr std::size_t kMaxValues = 5'000'000;
constexpr std::size_t kMaxItems = 1'000'000;
constexpr std::size_t kMaxStringBytes = std::size_t{4} << 20U;

const std::string& shortEnough(const std::string& text, TextPosition where) {
    if (text.size() > kMaxStringBytes)
        reject(where, fmt::format("a JSON string may be at most {} MB", kMaxStringBytes >> 20U));
    return text;
}

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    explicit TreeBuilder(std::string_view text) : text_(text), stream_(std::string(text)) {}

    JsonNode build() {
        nlohmann::json::sax_parse(stream_, this);
        return std::move(open_.front().children.front());
    }

    bool null() override { return add(start(JsonNode::Type::Null)); }
    bool boolean(bool value) override {
        JsonNode node = start(JsonNode::Type::Boolean);
        node.number = value ? 1 : 0;
        return add(std::move(node));
    }
    bool number_integer(number_integer_t value) override { return addNumber(static_cast<double>(value)); }
    bool number_unsigned(number_unsigned_t value) override { return addNumber(static_cast<double>(value)); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return addNumber(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool string(string_t& value) override {
        JsonNode node = start(JsonNode::Type::String);
        node.text = shortEnough(value, node.where);
        return add(std::move(node));
    }
    bool key(string_t& name) override {
        key_ = shortEnough(name, passToken());
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(JsonNode::Type::Object); }
    bool start_array(std::size_t /*size*/) override { return open(JsonNode::Type::Array); }
    bool end_array() override { return close(); }
    bool end_object() override {
        std::set<std::string_view> names;
        for (const JsonNode& member : open_.back().children) {
            if (!names.insert(member.key).second)
                reject(member.where, fmt::format("expected {} once", quote(member.key)));
        }
        return close();
    }
    bool parse_error(std::size_t offset, const std::string& token,
                     const nlohmann::json::exception& error) override {
        // The library's message starts with a code and a position of its own, and may quote a whole string.
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        cause.remove_prefix(cause.find(cause.contains(": ") ? ": " : "] ") + 2);
        // It stops at the first byte of a character that it does not expect.
        std::string whole = token;
        for (std::size_t next = offset; next < text_.size() && !startsCharacter(text_[next]); ++next)
            whole += text_[next];
        reject(advanceTo(offset == 0 ? 0 : offset - 1),
               fmt::format("bad JSON: {}, after {}", cause.substr(0, 200), quote(trim(whole))));
    }

private:
    TextPosition advanceTo(std::size_t offset) {
        for (; located_ < std::min(offset, text_.size()); ++located_) {
            if (text_[located_] == '\n') {
                position_ = {position_.line + 1, 1};
            } else if (startsCharacter(text_[located_])) {
                ++position_.column;
            }
        }
        return position_;
    }

    /// Where the token that the parser has just read began.
    TextPosition passToken() {
        const TextPosition where = advanceTo(text_.find_first_not_of(" \t\r\n,:", parsed_));
        parsed_ = text_.size() - std::max<std::streamsize>(stream_.rdbuf()->in_avail(), 0);
        return where;
    }

    JsonNode start(JsonNode::Type type) {
        JsonNode node{type, passToken(), 0, 0, std::exchange(key_, {})};
        if (++values_ > kMaxValues)
            reject(node.where, fmt::format("JSON may hold at most {}", counted(kMaxValues, "value")));
        return node;
    }

    bool add(JsonNode node) {
        if (open_.back().children.size() == kMaxItems)
            reject(node.where,
                   fmt::format("a JSON array or object may hold at most {}", counted(kMaxItems, "value")));
        open_.back().children.push_back(std::move(node));
        return true;
    }

    bool addNumber(double value) {
        JsonNode node = start(JsonNode::Type::Number);
        node.number = value;
        return add(std::move(node));
    }

    bool open(JsonNode::Type type) {
        open_.push_back(start(type));
        open_.back().begin = static_cast<std::uint32_t>(parsed_ - 1);
        if (open_.size() > kMaxNesting + 1)
            reject(position_, fmt::format("JSON may nest at most {} deep", kMaxNesting));
        return true;
    }

    bool close() {
        passToken();
        JsonNode node = std::move(open_.back());
        open_.pop_back();
        node.end = static_cast<std::uint32_t>(parsed_);
        return add(std::move(node));
    }

    std::string_view text_;
    std::istringstream stream_;
    std::vector<JsonNode> open_{1};
    std::string key_;
    std::size_t values_ = 0;
    std::size_t parsed_ = 0;
    std::size_t located_ = 0;
    TextPosition position_{1, 1};
};

void require(const JsonNode& node, bool holds, std::string_view expected) {
    if (holds) return;
    reject(node.where, fmt::format("expected {}{}", expected, node.key.empty() ? "" : " for " + quote(node.key)));
}

}  // namespace

int JsonNode::integer() const {
    require(*this, type == Type::Number && number == std::floor(number) && std::abs(number) < 1e9,
            "a whole number");
    return static_cast<int>(number);
}

Snippet JsonNode::string() const {
    require(*this, type == Type::String, "a string");
    return {text, {where.line, where.column + 1}};
}

const std::vector<JsonNode>& JsonNode::items() const {
    require(*this, type == Type::Array, "an array");
    return children;
}

const std::vector<JsonNode>& JsonNode::members() const {
    require(*this, type == Type::Object, "an object");
    return children;
}

const JsonNode* JsonNode::find(std::string_view name) const {
    const auto found = std::ranges::find(children, name, &JsonNode::key);
    return found == children.end() || found->type == Type::Null ? nullptr : &*found;
}

const JsonNode& JsonNode::at(std::string_view name) const {
    require(*this, type == Type::Object, "an object");
    const JsonNode* const member = find(name);
    if (member == nullptr) reject(where, fmt::format("expected a field {} in this object", quote(name)));
    return *member;
}

void JsonNode::allowOnly(const std::vector<std::string>& names) const {
    for (const JsonNode& member : members()) {
        if (member.key == "$schema" || std::ranges::find(names, member.key) != names.end()) continue;
        reject(member.where, fmt::format("unknown field {}; expected {}", quote(member.key), alternatives(names)));
    }
}

JsonNode parseJson(std::string_view text) {
    return TreeBuilder(text).build();
}

}  // namespace tileproof::files

#include "app/files/formats/json/json_document.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "app/files/formats/byte_escapes.h"
#include "core/text/wording.h"

namespace tileproof::files {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t kMaxNesting = 32;
constexpr std::size_t kMaxValues = 5'000'000;
constexpr std::size_t kMaxItems = 1'000'000;
constexpr std::size_t kMaxStringBytes = std::size_t{4} << 20U;

std::string readString(const std::string& text, TextPosition where) {
    if (text.size() > kMaxStringBytes)
        reject(where, fmt::format("a JSON string may be at most {} MB", kMaxStringBytes >> 20U));
    return unescapeBytes(text);
}

class Parser final : public nlohmann::json_sax<Json> {
public:
    Parser(std::string_view text, std::vector<JsonPlace>& places)
        : text_(text), stream_(std::string(text)), places_(places) {}

    Json parse() {
        Json::sax_parse(stream_, this);
        return std::move(open_.front().values.front());
    }

    bool null() override { return addScalar(nullptr); }
    bool boolean(bool value) override { return addScalar(value); }
    bool number_integer(number_integer_t value) override { return addScalar(value); }
    bool number_unsigned(number_unsigned_t value) override { return addScalar(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return addScalar(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool string(string_t& value) override { return add(readString(value, start())); }
    bool key(string_t& name) override {
        open_.back().keys.push_back(readString(name, passToken()));
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_array() override { return add(close().values); }
    bool end_object() override {
        Container container = close();
        // Inserting by name would search all the members each time.
        Json::object_t members;
        members.reserve(container.keys.size());
        std::set<std::string_view> names;
        for (std::size_t index = 0, place = container.place + 1; index < container.keys.size(); ++index) {
            const std::string& name = container.keys[index];
            if (!names.insert(name).second)
                reject(places_[place].where, fmt::format("expected {} once", quote(name)));
            members.emplace_back(name, std::move(container.values[index]));
            place += places_[place].values;
        }
        return add(std::move(members));
    }
    bool parse_error(std::size_t offset, const std::string& token, const Json::exception& error) override {
        // The library's message starts with a code and a position of its own, and may quote a whole string.
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        cause.remove_prefix(cause.find(cause.contains(": ") ? ": " : "] ") + 2);
        // It stops at the first byte of a character that it does not expect.
        std::string whole = token;
        for (std::size_t next = offset; next < text_.size() && !startsCharacter(text_[next]); ++next)
            whole += text_[next];
        reject(advanceTo(offset == 0 ? 0 : offset - 1),
               fmt::format("bad JSON: {}, after {}", cause.substr(0, 200), quote(unescapeBytes(trim(whole)))));
    }

private:
    struct Container {
        std::size_t place = 0;
        std::vector<std::string> keys;
        Json::array_t values;
    };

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

    TextPosition start() {
        const TextPosition where = places_.emplace_back(passToken()).where;
        if (places_.size() > kMaxValues)
            reject(where, fmt::format("JSON may hold at most {}", counted(kMaxValues, "value")));
        if (open_.back().values.size() == kMaxItems)
            reject(where, fmt::format("a JSON array or object may hold at most {}", counted(kMaxItems, "value")));
        return where;
    }

    bool add(Json value) {
        open_.back().values.push_back(std::move(value));
        return true;
    }

    bool addScalar(Json value) {
        start();
        return add(std::move(value));
    }

    bool open() {
        start();
        places_.back().begin = static_cast<std::uint32_t>(parsed_ - 1);
        open_.push_back({places_.size() - 1});
        if (open_.size() > kMaxNesting + 1)
            reject(position_, fmt::format("JSON may nest at most {} deep", kMaxNesting));
        return true;
    }

    Container close() {
        passToken();
        Container container = std::move(open_.back());
        open_.pop_back();
        places_[container.place].end = static_cast<std::uint32_t>(parsed_);
        places_[container.place].values = static_cast<std::uint32_t>(places_.size() - container.place);
        return container;
    }

    std::string_view text_;
    std::istringstream stream_;
    std::vector<JsonPlace>& places_;
    std::vector<Container> open_{1};
    std::size_t parsed_ = 0;
    std::size_t located_ = 0;
    TextPosition position_{1, 1};
};

Json withBytesEscaped(const Json& json) {
    if (json.is_string()) return escapeBytes(json.get_ref<const std::string&>());
    if (!json.is_structured()) return json;
    Json escaped(json.type());
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (json.is_array()) {
            escaped.push_back(withBytesEscaped(*item));
        } else {
            escaped[escapeBytes(item.key())] = withBytesEscaped(*item);
        }
    }
    return escaped;
}

}  // namespace

void JsonView::require(bool holds, std::string_view expected) const {
    if (!holds) reject(where(), fmt::format("expected {}{}", expected, key_.empty() ? "" : " for " + quote(key_)));
}

int JsonView::integer() const {
    const double number = json_->is_number() ? json_->get<double>() : NAN;
    require(number == std::floor(number) && std::abs(number) < 1e9, "a whole number");
    return static_cast<int>(number);
}

Snippet JsonView::string() const {
    require(json_->is_string(), "a string");
    return {json_->get_ref<const std::string&>(), {where().line, where().column + 1}};
}

std::vector<JsonView> JsonView::items() const {
    require(json_->is_array(), "an array");
    std::vector<JsonView> views;
    views.reserve(json_->size());
    for (const JsonPlace* next = place_ + 1; const Json& item : *json_)
        next += views.emplace_back(item, *next).place_->values;
    return views;
}

std::vector<JsonView> JsonView::members() const {
    require(json_->is_object(), "an object");
    std::vector<JsonView> views;
    views.reserve(json_->size());
    for (const JsonPlace* next = place_ + 1; const auto& [name, value] : json_->get_ref<const Json::object_t&>())
        next += views.emplace_back(value, *next, name).place_->values;
    return views;
}

std::optional<JsonView> JsonView::find(std::string_view name) const {
    if (!json_->is_object()) return std::nullopt;
    for (const JsonView& member : members()) {
        if (member.key_ == name && !member.json_->is_null()) return member;
    }
    return std::nullopt;
}

JsonView JsonView::at(std::string_view name) const {
    require(json_->is_object(), "an object");
    const auto member = find(name);
    if (!member) reject(where(), fmt::format("expected a field {} in this object", quote(name)));
    return *member;
}

void JsonView::allowOnly(const std::vector<std::string>& names) const {
    for (const JsonView& member : members()) {
        if (member.key_ == "$schema" || std::ranges::find(names, member.key_) != names.end()) continue;
        reject(member.where(),
               fmt::format("unknown field {}; expected {}", quote(member.key_), alternatives(names)));
    }
}

JsonDocument::JsonDocument(std::string_view text) {
    const std::string valid = escapeInvalidBytes(text);
    json_ = std::make_shared<const Json>(Parser(valid, places_).parse());
}

std::string writeJson(const Json& json, int indent) {
    return withBytesEscaped(json).dump(indent) + "\n";
}

}  // namespace tileproof::files

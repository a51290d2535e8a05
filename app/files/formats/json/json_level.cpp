#include "app/files/formats/json/json_level.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "app/files/disk/encoding.h"
#include "core/game/grid_text.h"
#include "core/game/listing.h"
#include "core/game/properties.h"
#include "core/text/wording.h"

namespace tileproof::files {
namespace {

using Json = nlohmann::ordered_json;

void readLayers(const JsonView& layers, Level& level) {
    std::vector<std::string> names;
    for (const LayerSpec& layer : level.game().spec().layers) names.emplace_back(layer.name);
    layers.allowOnly(names);
    for (int layer = 0; layer < std::ssize(names); ++layer) {
        const auto rows = layers.find(names[layer]);
        if (!rows) continue;
        Section section{names[layer], rows->where(), {}};
        for (const JsonView& row : rows->items()) section.rows.push_back(row.string());
        readLayer(section, layer, level);
    }
}

void readListingRows(const JsonView& list, Level& level) {
    if (!level.game().spec().listing)
        reject(list.where(), fmt::format("a {} level has no listing", level.game().spec().name));
    std::vector<Snippet> rows;
    for (const JsonView& row : list.items()) rows.push_back(row.string());
    readListing(rows, level);
}

void readActors(const JsonView& actors, Level& level) {
    std::vector<std::string> names;
    std::ranges::transform(level.game().spec().actors, std::back_inserter(names), &ActorSpec::name);
    for (const JsonView& actor : actors.items()) {
        actor.allowOnly({"type", "x", "y"});
        const Snippet type = actor.at("type").string().trimmed();
        const auto found = std::ranges::find(names, lowered(type.text));
        if (found == names.end()) {
            reject(type.where, fmt::format("unknown actor {}; expected {}", quote(type.text), alternatives(names)));
        }
        readActor(
            {static_cast<ActorType>(found - names.begin()), {actor.at("x").integer(), actor.at("y").integer()}},
            actor.where(), level);
    }
}

void readProperties(const JsonView& properties, Level& level) {
    for (const JsonView& property : properties.members()) {
        if (property.json().is_null()) continue;
        const std::size_t before = level.properties().size();
        const bool isNumber = property.json().is_number();
        const std::string digits = isNumber ? std::to_string(property.integer()) : "";
        readProperty({property.key(), property.where()},
                     isNumber ? Snippet{digits, property.where()} : property.string(), level);
        if (level.properties().size() == before)
            reject(property.where(),
                   fmt::format("expected the key {} once, in any letter case", quote(property.key())));
    }
}

void readComments(const JsonView& list, Level& level) {
    std::vector<Comment> comments;
    for (const JsonView& node : list.items()) {
        node.allowOnly({"text", "before", "row"});
        const Snippet text = node.at("text").string();
        if (text.text.find_first_of("\r\n") != std::string_view::npos)
            reject(text.where, "expected a comment of one line");
        Comment& comment = comments.emplace_back(std::string(text.text));
        if (const auto anchor = node.find("before")) comment.anchor = anchor->string().text;
        if (const auto row = node.find("row")) comment.row = row->integer();
    }
    level.setComments(std::move(comments));
}

Level readLevel(const JsonView& object, const Registry& games) {
    requireKnownJsonFormat(object);
    const Game& game = games.require(object.at("game").string().trimmed());
    object.allowOnly(
        {"format", "game", "properties", "width", "height", "layers", "listing", "actors", "comments"});
    const Size size{object.at("width").integer(), object.at("height").integer()};
    requireAllowedSize(game, size, object.at("width").where());

    Level level(game, size);
    readLayers(object.at("layers"), level);
    if (const auto listing = object.find("listing")) readListingRows(*listing, level);
    if (const auto actors = object.find("actors")) readActors(*actors, level);
    if (const auto properties = object.find("properties")) readProperties(*properties, level);
    if (const auto comments = object.find("comments")) readComments(*comments, level);
    return level;
}

Json toJson(const Level& level) {
    const GameSpec& spec = level.game().spec();
    Json json{{"format", kLevelFormat},        {"game", spec.id},
              {"properties", Json::object()},  {"width", level.size().width},
              {"height", level.size().height}, {"layers", Json::object()},
              {"actors", Json::array()}};
    for (const Property& property : level.properties()) json["properties"][property.key] = property.value;
    for (int layer = 0; layer < std::ssize(spec.layers); ++layer) {
        if (spec.layers[layer].isCosmetic && isBlank(level, layer)) continue;
        json["layers"][std::string(spec.layers[layer].name)] = rowsOf(level, layer);
    }
    for (const ListingRow& row : level.listing()) json["listing"].push_back(row.text);
    for (const Actor& actor : level.actors()) {
        json["actors"].push_back(
            {{"type", spec.actors[actor.type].name}, {"x", actor.cell.x}, {"y", actor.cell.y}});
    }
    for (const Comment& comment : level.comments()) {
        json["comments"].push_back({{"text", comment.text}, {"before", comment.anchor}, {"row", comment.row}});
    }
    return json;
}

std::vector<JsonView> levelsIn(const JsonView& root) {
    return root.json().is_array() ? root.items() : std::vector{root};
}

}  // namespace

void requireKnownJsonFormat(const JsonView& object) {
    if (const auto format = object.find("format")) {
        requireKnownFormat({std::to_string(format->integer()), format->where()});
    }
}

bool isJsonLevels(const JsonView& root) {
    const std::vector<JsonView> objects = levelsIn(root);
    return !objects.empty() && objects.front().find("game") && objects.front().find("layers");
}

std::vector<CollectedLevel> readJsonLevels(const JsonView& root, const Registry& games) {
    Collector collector;
    for (const JsonView& object : levelsIn(root)) {
        collector.add(object.where(), attempt([&] { return readLevel(object, games); }));
    }
    return collector.finish();
}

std::string writeJsonLevels(std::span<const Level> levels) {
    Json all = Json::array();
    for (const Level& level : levels) all.push_back(toJson(level));
    return writeJson(levels.size() == 1 ? all.front() : all, 2);
}

std::string rearrangeJsonLevels(std::string_view text, LevelOrder order) {
    const JsonDocument document(text);
    const std::vector<JsonView> levels = levelsIn(document.root());
    std::vector<std::string_view> objects;
    for (const std::optional<std::size_t>& index : order) {
        const JsonPlace& place = levels.at(index.value_or(0)).place();
        objects.push_back(text.substr(place.begin, place.end - place.begin));
    }
    const std::string ending(usualLineEnding(text));
    return fmt::format("[{0}  {1}{0}]{0}", ending, fmt::join(objects, "," + ending + "  "));
}

Result<std::string> replaceJsonLevel(std::string_view text, std::size_t index, const Level& edited) {
    return attempt([&] {
        const JsonDocument document(text);
        const JsonView root = document.root();
        if (index >= levelsIn(root).size()) reject({}, "the file has no such level");
        const JsonView old = levelsIn(root)[index];
        Json json = Json::object();
        if (const auto schema = old.find("$schema")) json["$schema"] = schema->json();
        json.update(toJson(edited));
        const std::string newLine = std::string(usualLineEnding(text)) + (root.json().is_object() ? "" : "  ");
        const std::string written = writeJson(json, 2);
        std::vector<std::string_view> lines;
        for (const Snippet& line : splitLines(written)) lines.push_back(line.text);
        return fmt::format("{}{}{}", text.substr(0, old.place().begin), fmt::join(lines, newLine),
                           text.substr(old.place().end));
    });
}

}  // namespace tileproof::files

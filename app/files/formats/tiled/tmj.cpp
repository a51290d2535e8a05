#include "app/files/formats/tiled/tmj.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/text/wording.h"

namespace tileproof::files::tiled {
namespace {

using Json = nlohmann::ordered_json;

std::string textOf(const JsonView& object, std::string_view name) {
    const auto member = object.find(name);
    return !member ? "" : std::string(member->string().text);
}

int wholeOf(const JsonView& object, std::string_view name, int otherwise = 0) {
    const auto member = object.find(name);
    return !member ? otherwise : member->integer();
}

std::vector<JsonView> itemsOf(const JsonView& object, std::string_view name) {
    const auto member = object.find(name);
    return !member ? std::vector<JsonView>() : member->items();
}

/// 0 if it is absent.
double numberOf(const std::optional<JsonView>& value) {
    if (value && !value->json().is_number()) reject(value->where(), "expected a number");
    return value ? value->json().get<double>() : 0;
}

/// Of a property or of an item of a list.
std::string plainValueOf(const JsonView& holder, const Property& property) {
    requirePlainType(property, textOf(holder, "type"));
    const JsonView value = holder.at("value");
    if (value.json().is_object()) requirePlainType(property, "class");
    if (value.json().is_boolean()) return value.json().get<bool>() ? "yes" : "no";
    return value.json().is_number() ? fmt::to_string(numberOf(value)) : std::string(value.string().text);
}

std::vector<Property> propertiesOf(const JsonView& object) {
    std::vector<Property> properties;
    for (const JsonView& holder : itemsOf(object, "properties")) {
        const auto value = holder.find("value");
        Property property{std::string(holder.at("name").string().text), {}, value.value_or(holder).where()};
        if (textOf(holder, "type") == "list") {
            std::vector<std::string> items;
            for (const JsonView& item : itemsOf(holder, "value")) items.push_back(plainValueOf(item, property));
            property.value = joinItems(property, items);
        } else {
            property.value = plainValueOf(holder, property);
        }
        addProperty(properties, std::move(property));
    }
    return properties;
}

void readTiles(const JsonView& holder, QPointF offset, const Encoding& encoding, Map& map) {
    const JsonView data = holder.at("data");
    ChunkReader chunk(map,
                      {{wholeOf(holder, "x"), wholeOf(holder, "y")},
                       {holder.at("width").integer(), holder.at("height").integer()}},
                      offset, data.where());
    if (data.json().is_string()) {
        chunk.addText(data.string(), encoding);
    } else {
        for (const JsonView& gid : data.items()) chunk.add(numberOf(gid), gid.where());
    }
    chunk.finish();
}

void readLayers(const JsonView& group, QPointF groupOffset, Map& map) {
    for (const JsonView& layer : itemsOf(group, "layers")) {
        const QPointF offset =
            groupOffset + QPointF(numberOf(layer.find("offsetx")), numberOf(layer.find("offsety")));
        readLayers(layer, offset, map);
        for (const JsonView& object : itemsOf(layer, "objects")) {
            if (object.find("gid")) rejectTileObject(object.where());
        }
        const Snippet type = layer.at("type").string();
        if (type.text == "group" || type.text == "objectgroup" || type.text == "imagelayer") continue;
        if (type.text != "tilelayer") reject(type.where, fmt::format("unknown type of layer {}", quote(type.text)));

        map.addLayer(textOf(layer, "name"), layer.where());
        const Encoding encoding{textOf(layer, "encoding"), textOf(layer, "compression")};
        if (!map.isInfinite || layer.find("data")) readTiles(layer, offset, encoding, map);
        for (const JsonView& chunk : itemsOf(layer, "chunks")) readTiles(chunk, offset, encoding, map);
    }
}

Json toJson(const std::vector<Property>& properties) {
    Json list = Json::array();
    for (const Property& property : properties)
        list.push_back({{"name", property.key}, {"type", "string"}, {"value", property.value}});
    return list;
}

Json toJson(const Tileset& tileset) {
    Json json{{"firstgid", tileset.firstGid},
              {"name", tileset.name},
              {"tilewidth", kTilePixels},
              {"tileheight", kTilePixels},
              {"tilecount", kTilesetColumns * tileset.rows},
              {"columns", kTilesetColumns},
              {"margin", 0},
              {"spacing", 0},
              {"image", tileset.image},
              {"imagewidth", kTilesetColumns * kTilePixels},
              {"imageheight", tileset.rows * kTilePixels},
              {"properties", toJson(tileset.properties)}};
    for (const auto& [tile, type] : tileset.types) json["tiles"].push_back({{"id", tile}, {"type", type}});
    return json;
}

}  // namespace

std::string_view typeOf(const JsonView& root) {
    const auto type = root.find("type");
    const std::string_view name = type && type->json().is_string() ? type->string().text : "";
    return name == "map" || name == "tileset" ? name : "";
}

Map readTmj(const JsonView& root) {
    requireOrthogonal(root.at("orientation").string());
    const auto infinite = root.find("infinite");
    Map map{root.where(),
            {wholeOf(root, "width"), wholeOf(root, "height")},
            {wholeOf(root, "tilewidth"), wholeOf(root, "tileheight")},
            infinite && (infinite->json() == true || infinite->json() == 1),
            propertiesOf(root)};
    for (const JsonView& tileset : itemsOf(root, "tilesets")) map.addTileset(readTsj(tileset));
    readLayers(root, {}, map);
    return map;
}

Tileset readTsj(const JsonView& root) {
    Tileset tileset{root.where(), static_cast<Gid>(wholeOf(root, "firstgid", 1)), textOf(root, "source"),
                    textOf(root, "name"), propertiesOf(root)};
    // An old tileset, which cannot be one of ours, has an object here.
    if (tileset.properties.empty()) return tileset;
    for (const JsonView& tile : itemsOf(root, "tiles"))
        tileset.addType(tile.at("id").integer(), textOf(tile, tile.find("class") ? "class" : "type"));
    return tileset;
}

std::string writeTmj(const Map& map) {
    Json json{{"type", "map"},
              {"version", "1.8"},
              {"orientation", "orthogonal"},
              {"renderorder", "right-down"},
              {"width", map.size.width},
              {"height", map.size.height},
              {"tilewidth", kTilePixels},
              {"tileheight", kTilePixels},
              {"infinite", false},
              {"nextlayerid", map.layers.size() + 1},
              {"nextobjectid", 1},
              {"properties", toJson(map.properties)},
              {"layers", Json::array()}};
    for (const Layer& layer : map.layers) {
        json["layers"].push_back({{"type", "tilelayer"},
                                  {"id", json["layers"].size() + 1},
                                  {"name", layer.name},
                                  {"x", 0},
                                  {"y", 0},
                                  {"width", map.size.width},
                                  {"height", map.size.height},
                                  {"offsetx", layer.lift},
                                  {"offsety", -layer.lift},
                                  {"opacity", 1},
                                  {"visible", true},
                                  {"data", layer.grid(map.size).values()}});
    }
    for (const Tileset& tileset : map.tilesets) json["tilesets"].push_back(toJson(tileset));
    return writeJson(json, 1);
}

}  // namespace tileproof::files::tiled

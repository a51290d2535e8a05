#include "app/files/formats/tiled/tmx.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <QXmlStreamWriter>

#include "app/files/formats/xml.h"
#include "core/game/grid_text.h"
#include "core/text/wording.h"

namespace tileproof::files::tiled {
namespace {

class Reader {
public:
    Reader(const QByteArray& bytes, const char* root) : xml_(decodeXml(bytes)) {
        nextChild();
        if (!is(root))
            reject(where(),
                   fmt::format("expected Tiled's <{}>, not {}", root, quote(xml_.name().toString().toStdString())));
    }

    Map map() {
        map_.where = where();
        requireOrthogonal({text("orientation"), where()});
        map_.isInfinite = whole("infinite", 0) != 0;
        map_.size = {whole("width", 0), whole("height", 0)};
        map_.tilePixels = {whole("tilewidth", 1), whole("tileheight", 1)};
        while (nextChild()) {
            if (is("properties")) {
                readProperties(map_.properties);
            } else if (is("tileset")) {
                map_.addTileset(tileset());
            } else {
                readLayer({});
            }
        }
        while (!xml_.atEnd()) xml_.readNext();
        requireWellFormed();
        return std::move(map_);
    }

    Tileset tileset() {
        Tileset set{where(), static_cast<Gid>(whole("firstgid", 1)), text("source"), text("name")};
        while (nextChild()) {
            if (is("properties")) {
                readProperties(set.properties);
                continue;
            }
            // Tiled 1.9 alone calls it a class.
            if (is("tile")) set.addType(whole("id"), text(has("class") ? "class" : "type"));
            xml_.skipCurrentElement();
        }
        return set;
    }

private:
    [[nodiscard]] TextPosition where() const { return positionOf(xml_); }
    void requireWellFormed() const {
        if (xml_.hasError()) reject(where(), faultOf(xml_).message);
    }
    bool nextChild() {
        const bool hasOne = xml_.readNextStartElement();
        requireWellFormed();
        return hasOne;
    }
    [[nodiscard]] bool is(const char* name) const { return xml_.name() == QLatin1String(name); }
    [[nodiscard]] bool has(const char* name) const { return xml_.attributes().hasAttribute(name); }
    [[nodiscard]] std::string text(const char* name) const { return bytesOfXmlText(xml_.attributes().value(name)); }
    [[noreturn]] void rejectNumber(const char* name) const {
        reject(where(), fmt::format("expected a number for {}, not {}", name, quote(text(name))));
    }
    /// 0 if it is absent.
    [[nodiscard]] double number(const char* name) const {
        bool isNumber = false;
        const double value = xml_.attributes().value(name).toDouble(&isNumber);
        if (!isNumber && has(name)) rejectNumber(name);
        return value;
    }
    [[nodiscard]] int whole(const char* name, std::optional<int> otherwise = {}) const {
        if (otherwise && !has(name)) return *otherwise;
        bool isNumber = false;
        const int value = xml_.attributes().value(name).toInt(&isNumber);
        if (!isNumber) rejectNumber(name);
        return value;
    }
    [[nodiscard]] Area area() const { return {{whole("x", 0), whole("y", 0)}, {whole("width"), whole("height")}}; }

    /// Of a <property> or an <item>.
    std::string readPlainValue(const Property& property) {
        const std::string type = text("type");
        requirePlainType(property, type);
        const bool isInline = has("value");
        std::string value = text("value");
        const QString content = xml_.readElementText();
        if (xml_.error() == QXmlStreamReader::UnexpectedElementError)
            reject(where(), fmt::format("expected text in the property {}, not an element", quote(property.key)));
        if (!isInline) value = bytesOfXmlText(content);
        if (type == "bool") return value == "true" || value == "1" ? "yes" : "no";
        return value;
    }

    std::string readList(const Property& property) {
        std::vector<std::string> items;
        if (!text("value").empty()) items.push_back(text("value"));
        while (nextChild()) {
            if (!is("item")) reject(where(), fmt::format("expected an <item> in the list {}", quote(property.key)));
            items.push_back(readPlainValue(property));
        }
        return joinItems(property, items);
    }

    Property readProperty() {
        Property property{text("name"), {}, where()};
        property.value = text("type") == "list" ? readList(property) : readPlainValue(property);
        return property;
    }

    void readProperties(std::vector<Property>& properties) {
        while (nextChild()) addProperty(properties, readProperty());
    }

    /// Of any kind.
    void readLayer(QPointF offset) {
        offset += {number("offsetx"), number("offsety")};
        if (is("layer")) {
            readTileLayer(offset);
        } else if (is("group") || is("objectgroup")) {
            while (nextChild()) readLayer(offset);
        } else {
            if (is("object") && has("gid")) rejectTileObject(where());
            xml_.skipCurrentElement();
        }
    }

    void readTileLayer(QPointF offset) {
        map_.addLayer(text("name"), where());
        const Area whole = map_.isInfinite ? Area() : area();
        while (nextChild()) {
            const Encoding encoding{text("encoding"), text("compression")};
            if (!is("data")) {
                xml_.skipCurrentElement();
            } else if (map_.isInfinite) {
                readChunks(offset, encoding);
            } else {
                readTiles({map_, whole, offset, where()}, encoding);
            }
        }
    }

    void readChunks(QPointF offset, const Encoding& encoding) {
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (xml_.isStartElement() ? !is("chunk") : xml_.isCharacters() && !xml_.isWhitespace())
                reject(where(), "expected a <chunk>, as the map is infinite");
            if (xml_.isStartElement()) readTiles({map_, area(), offset, where()}, encoding);
        }
    }

    void readTiles(ChunkReader chunk, const Encoding& encoding) {
        if (encoding.name.empty()) {
            for (; nextChild(); xml_.skipCurrentElement()) chunk.add(number("gid"), where());
        } else {
            const TextPosition start = where();
            const std::string content = xml_.readElementText(QXmlStreamReader::SkipChildElements).toStdString();
            requireWellFormed();
            chunk.addText({content, start}, encoding);
        }
        chunk.finish();
    }

    QXmlStreamReader xml_;
    Map map_;
};

class Writer {
public:
    Result<std::string> write(const Map& map) {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
        xml_.writeStartDocument();
        open("map", {{"version", "1.8"}, {"orientation", "orthogonal"}, {"renderorder", "right-down"}});
        numbers({{"width", map.size.width},
                 {"height", map.size.height},
                 {"tilewidth", kTilePixels},
                 {"tileheight", kTilePixels},
                 {"infinite", 0},
                 {"nextlayerid", std::ssize(map.layers) + 1},
                 {"nextobjectid", 1}});
        write(map.properties);
        for (const Tileset& tileset : map.tilesets) write(tileset);
        for (int index = 0; index < std::ssize(map.layers); ++index) write(map.layers[index], index + 1, map.size);
        xml_.writeEndDocument();
        if (xml_.hasError())
            return failure("the level's text has a control character, which XML cannot hold; use .tmj");
        return bytes_.toStdString();
    }

private:
    void open(const char* element, std::initializer_list<std::pair<const char*, std::string>> attributes = {}) {
        xml_.writeStartElement(element);
        for (const auto& [name, value] : attributes) xml_.writeAttribute(name, xmlTextOf(value));
    }
    void numbers(std::initializer_list<std::pair<const char*, qlonglong>> attributes) {
        for (const auto& [name, value] : attributes) xml_.writeAttribute(name, QString::number(value));
    }

    void write(const std::vector<Property>& properties) {
        open("properties");
        for (const Property& property : properties) {
            open("property", {{"name", property.key}});
            const QString value = xmlTextOf(property.value);
            value.contains('\n') ? xml_.writeCharacters(value) : xml_.writeAttribute("value", value);
            xml_.writeEndElement();
        }
        xml_.writeEndElement();
    }

    void write(const Tileset& tileset) {
        open("tileset", {{"firstgid", std::to_string(tileset.firstGid)}, {"name", tileset.name}});
        numbers({{"tilewidth", kTilePixels},
                 {"tileheight", kTilePixels},
                 {"tilecount", kTilesetColumns * tileset.rows},
                 {"columns", kTilesetColumns}});
        write(tileset.properties);
        open("image", {{"source", tileset.image}});
        numbers({{"width", kTilesetColumns * kTilePixels}, {"height", tileset.rows * kTilePixels}});
        xml_.writeEndElement();
        for (const auto& [tile, type] : tileset.types) {
            open("tile", {{"id", std::to_string(tile)}, {"type", type}});
            xml_.writeEndElement();
        }
        xml_.writeEndElement();
    }

    void write(const Layer& layer, int id, Size size) {
        open("layer", {{"id", std::to_string(id)}, {"name", layer.name}});
        numbers({{"width", size.width}, {"height", size.height}});
        if (layer.lift != 0) numbers({{"offsetx", layer.lift}, {"offsety", -layer.lift}});
        open("data", {{"encoding", "csv"}});
        const Grid<Gid> gids = layer.grid(size);
        std::string rows = "\n";
        for (int y = 0; y < size.height; ++y)
            rows += fmt::format("{}{}\n", fmt::join(std::span(&gids[{0, y}], size.width), ","),
                                y + 1 < size.height ? "," : "");
        xml_.writeCharacters(QString::fromStdString(rows));
        xml_.writeEndElement();
        xml_.writeEndElement();
    }

    QByteArray bytes_;
    QXmlStreamWriter xml_{&bytes_};
};

}  // namespace

Map readTmx(const QByteArray& bytes) {
    return Reader(bytes, "map").map();
}

Tileset readTsx(const QByteArray& bytes) {
    return Reader(bytes, "tileset").tileset();
}

Result<std::string> writeTmx(const Map& map) {
    return Writer().write(map);
}

}  // namespace tileproof::files::tiled

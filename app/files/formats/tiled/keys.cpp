#include "app/files/formats/tiled/keys.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/game/listing.h"
#include "core/game/properties.h"
#include "core/text/wording.h"

namespace tileproof::files::tiled {
namespace {

// No key starts with a bracket. Tiled sorts properties by name, so the keys' own order is one of them.
constexpr std::string_view kComments = "[comments]";
constexpr std::string_view kOrder = "[order]";

std::string nameOf(const ListingSpec& listing) {
    return fmt::format("[{}]", listing.name);
}

std::string nameOf(const Property& property) {
    return lowered(trim(property.key));
}

/// Those that are not blank, all blamed on the property, as a file may have them on one line.
std::vector<Snippet> linesOf(const Property& property) {
    std::vector<Snippet> lines = splitLines(property.value);
    std::erase_if(lines, [](const Snippet& line) { return line.trimmed().empty(); });
    for (Snippet& line : lines) line.where = property.origin;
    return lines;
}

/// "anchor:row:text", or else any text.
Comment commentOf(const Snippet& line) {
    const std::size_t first = line.text.find(':');
    const std::size_t second = line.text.find(':', first + 1);
    const auto row = second == std::string_view::npos
                         ? std::nullopt
                         : parseNumber(line.text.substr(first + 1, second - first - 1));
    if (!row) return {" " + std::string(line.text)};
    return {std::string(line.text.substr(second + 1)), std::string(line.text.substr(0, first)), *row};
}

std::vector<Property> inTheirOrder(std::vector<Property> properties) {
    std::map<std::string, std::size_t> places;
    if (const Property* const order = findProperty(properties, kOrder)) {
        for (const Snippet& line : linesOf(*order)) places.emplace(line.text, places.size());
    }
    std::ranges::sort(properties, {}, [&](const Property& property) {
        const auto found = places.find(nameOf(property));
        return std::pair(found == places.end() ? places.size() : found->second, std::string_view(property.key));
    });
    return properties;
}

}  // namespace

std::vector<Property> propertiesOf(const Level& level) {
    const GameSpec& spec = level.game().spec();
    std::vector<Property> properties{{"format", std::to_string(kLevelFormat)}, {"game", std::string(spec.id)}};
    std::ranges::copy(level.properties(), std::back_inserter(properties));
    const auto addLines = [&](std::string_view name, const auto& items, const auto& lineOf) {
        std::vector<std::string> lines;
        std::ranges::transform(items, std::back_inserter(lines), lineOf);
        properties.push_back({std::string(name), fmt::to_string(fmt::join(lines, "\n"))});
    };
    if (spec.listing) addLines(nameOf(*spec.listing), level.listing(), &ListingRow::text);
    if (!level.comments().empty()) {
        addLines(kComments, level.comments(), [](const Comment& comment) {
            return fmt::format("{}:{}:{}", comment.anchor, comment.row, comment.text);
        });
    }
    if (level.properties().size() > 1) addLines(kOrder, level.properties(), &Property::key);
    return properties;
}

const Property* findProperty(const std::vector<Property>& properties, std::string_view name) {
    const auto found =
        std::ranges::find_if(properties, [&](const Property& property) { return nameOf(property) == name; });
    return found == properties.end() ? nullptr : &*found;
}

void readProperties(const std::vector<Property>& properties, Level& level) {
    const std::optional<ListingSpec>& listing = level.game().spec().listing;
    std::set<std::string> seen;
    for (const Property& property : inTheirOrder(properties)) {
        const std::string name = nameOf(property);
        if (!seen.insert(name).second)
            reject(property.origin, fmt::format("expected the property {} once", quote(name)));
        if (listing && name == nameOf(*listing)) {
            readListing(linesOf(property), level);
        } else if (name == kComments) {
            std::vector<Comment> comments;
            std::ranges::transform(linesOf(property), std::back_inserter(comments), commentOf);
            level.setComments(std::move(comments));
        } else if (name != "format" && name != "game" && name != kOrder) {
            readProperty({property.key, property.origin}, {property.value, property.origin}, level);
        }
    }
}

}  // namespace tileproof::files::tiled

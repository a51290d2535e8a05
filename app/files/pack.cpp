#include "app/files/pack.h"

#include "app/files/json_level.h"

namespace tileproof::files {

std::vector<PackItem> readPack(const JsonNode& root) {
    requireKnownJsonFormat(root);
    const JsonNode* const titled = root.find("title");
    const bool hasTitle = titled != nullptr && titled->type == JsonNode::Type::String;
    const QString title = hasTitle ? QString::fromUtf8(titled->string().text) : QString();
    std::vector<PackItem> items;
    const auto addSection = [&](std::string_view name, const JsonNode& levels) {
        for (const JsonNode& level : levels.items()) {
            // A pack written on Windows opens anywhere.
            items.push_back({QString::fromUtf8(level.string().text).replace('\\', '/'), QString::fromUtf8(name),
                             level.where, title});
        }
    };
    const JsonNode& sections = root.at("sections");
    if (sections.type == JsonNode::Type::Object) {
        for (const JsonNode& section : sections.members()) addSection(section.key, section);
    } else {
        for (const JsonNode& section : sections.items())
            addSection(section.at("name").string().text, section.at("levels"));
    }
    return items;
}

}  // namespace tileproof::files

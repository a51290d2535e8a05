#include "app/files/formats/json/pack.h"

#include <nlohmann/json.hpp>

#include "app/files/disk/disk.h"
#include "app/files/disk/encoding.h"
#include "app/files/formats/json/json_level.h"

namespace tileproof::files {
namespace {

std::string withMove(std::string_view text, int index, int step) {
    using Json = nlohmann::ordered_json;
    const JsonDocument document(text);
    if (index < 0 || index >= std::ssize(readPack(document.root())))
        reject({}, "the file has changed since it was opened");
    Json root = document.root().json();
    std::vector<Json*> lists;
    for (Json& section : root.at("sections"))
        lists.push_back(section.is_array() ? &section : &section.at("levels"));
    int section = 0;
    for (; index >= std::ssize(*lists[section]); ++section) index -= static_cast<int>(lists[section]->size());
    Json& list = *lists[section];
    if (index + step >= 0 && index + step < std::ssize(list)) {
        std::swap(list[index], list[index + step]);
    } else if (section + step >= 0 && section + step < std::ssize(lists)) {
        Json& next = *lists[section + step];
        next.insert(step > 0 ? next.begin() : next.end(), list[index]);
        list.erase(index);
    } else {
        return std::string(text);
    }
    return withLineEndingsOf(text, writeJson(root, 2));
}

}  // namespace

std::vector<PackItem> readPack(const JsonView& root) {
    requireKnownJsonFormat(root);
    const auto titled = root.find("title");
    const QString title =
        titled && titled->json().is_string() ? QString::fromUtf8(titled->string().text) : QString();
    std::vector<PackItem> items;
    const auto addSection = [&](std::string_view name, const JsonView& levels) {
        const QString section = QString::fromUtf8(name);
        for (const JsonView& level : levels.items()) {
            // A pack written on Windows opens anywhere.
            items.push_back(
                {QString::fromUtf8(level.string().text).replace('\\', '/'), section, level.where(), title});
        }
    };
    const JsonView sections = root.at("sections");
    if (sections.json().is_object()) {
        for (const JsonView& section : sections.members()) addSection(section.key(), section);
    } else {
        for (const JsonView& section : sections.items())
            addSection(section.at("name").string().text, section.at("levels"));
    }
    return items;
}

Result<void> moveInPack(const QString& path, int index, int step) {
    return changeFile(path, [&](const QByteArray& bytes) {
        return editEscapedText(
            bytes, [&](std::string_view text) { return attempt([&] { return withMove(text, index, step); }); });
    });
}

}  // namespace tileproof::files

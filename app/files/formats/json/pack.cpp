#include "app/files/formats/json/pack.h"

#include <nlohmann/json.hpp>

#include "app/files/disk/disk.h"
#include "app/files/disk/encoding.h"
#include "app/files/formats/json/json_level.h"

namespace tileproof::files {
namespace {

using Json = nlohmann::ordered_json;

QString textOf(const JsonView& root, std::string_view name) {
    const auto member = root.find(name);
    return member && member->json().is_string() ? QString::fromUtf8(member->string().text) : QString();
}

/// Any value is taken, so that a pack opens whatever it has here. An export says what is wrong.
C64Keys c64KeysOf(const JsonView& owner) {
    C64Keys keys;
    const auto object = owner.find("c64");
    if (!object || !object->json().is_object()) return keys;
    for (const JsonView& member : object->members()) {
        const Json& value = member.json();
        if (value.is_null()) continue;
        keys[QString::fromUtf8(member.key())] =
            QString::fromStdString(value.is_string() ? value.get<std::string>() : writeJson(value, -1)).trimmed();
    }
    return keys;
}

/// Only the keys that differ are touched.
void setC64Keys(Json& owner, const C64Keys& keys, const C64Keys& old) {
    if (keys == old) return;
    Json& object = owner["c64"];
    if (!object.is_object()) object = Json::object();
    for (const auto& [name, value] : old) {
        if (!keys.contains(name)) object.erase(name.toStdString());
    }
    for (const auto& [name, value] : keys) {
        if (old.contains(name) && old.at(name) == value) continue;
        const C64Key* const key = findC64Key(name);
        const bool isSwitch = key != nullptr && key->kind == C64Key::Kind::Switch;
        object[name.toStdString()] = isSwitch ? Json(value == "true") : Json(value.toStdString());
    }
    if (object.empty()) owner.erase("c64");
}

/// Calls `visit` with each section's name, its list of levels, and itself.
template <class Visit>
void forEachSection(const JsonView& root, const Visit& visit) {
    requireKnownJsonFormat(root);
    const JsonView sections = root.at("sections");
    if (sections.json().is_object()) {
        for (const JsonView& section : sections.members())
            visit(QString::fromUtf8(section.key()), section, section);
    } else {
        for (const JsonView& section : sections.items())
            visit(QString::fromUtf8(section.at("name").string().text), section.at("levels"), section);
    }
}

QString pathIn(const JsonView& level) {
    // A pack written on Windows opens anywhere.
    return QString::fromUtf8(level.string().text).replace('\\', '/');
}

PackOutline outlineOf(const JsonView& root) {
    PackOutline outline{textOf(root, "title"), textOf(root, "author"), textOf(root, "about"), {}, c64KeysOf(root)};
    forEachSection(root, [&](const QString& name, const JsonView& levels, const JsonView& section) {
        outline.sections.push_back({name, {}, c64KeysOf(section)});
        for (const JsonView& level : levels.items()) outline.sections.back().paths << pathIn(level);
    });
    return outline;
}

/// A section keeps its other members. It is known by its name, or else by its place.
Json sectionsOf(const PackOutline& outline, const PackOutline& old, const Json& written) {
    Json list = Json::array();
    Json byName = Json::object();
    for (const auto& [name, paths, keys] : outline.sections) {
        std::size_t was = std::ranges::find(old.sections, name, &PackOutline::Section::name) - old.sections.begin();
        const bool isRenamed = was == old.sections.size();
        if (isRenamed && old.sections.size() == outline.sections.size()) was = list.size();
        Json& section =
            list.emplace_back(written.is_array() && was < written.size() ? written[was] : Json::object());
        if (isRenamed || !written.is_array()) section["name"] = name.toStdString();
        section["levels"] = Json::array();
        for (const QString& path : paths) section["levels"].push_back(path.toStdString());
        setC64Keys(section, keys, was < old.sections.size() ? old.sections[was].c64 : C64Keys());
        // Only a section in a list has a place for keys.
        if (keys.empty()) byName[name.toStdString()] = section["levels"];
    }
    return written.is_object() && byName.size() == list.size() ? byName : list;
}

std::string withOutline(std::string_view text, const PackOutline& outline) {
    const JsonDocument document(text);
    const PackOutline old = outlineOf(document.root());
    if (old == outline) return std::string(text);
    Json root = document.root().json();
    for (const auto& [name, member] : {std::pair{"title", &PackOutline::title},
                                       {"author", &PackOutline::author},
                                       {"about", &PackOutline::about}}) {
        if (outline.*member == old.*member) continue;
        root[name] = (outline.*member).toStdString();
        if ((outline.*member).isEmpty()) root.erase(name);
    }
    setC64Keys(root, outline.c64, old.c64);
    // The long list goes last.
    const Json written = root["sections"];
    if (root.size() != document.root().json().size()) root.erase("sections");
    root["sections"] = outline.sections == old.sections ? written : sectionsOf(outline, old, written);
    return withLineEndingsOf(text, writeJson(root, 2));
}

}  // namespace

std::vector<PackItem> readPack(const JsonView& root) {
    std::vector<PackItem> items;
    forEachSection(
        root, [&, title = textOf(root, "title")](const QString& name, const JsonView& levels, const JsonView&) {
            for (const JsonView& level : levels.items())
                items.push_back({pathIn(level), name, level.where(), title});
        });
    return items;
}

Result<PackOutline> readPackOutline(const QString& path) {
    const auto bytes = readFile(path);
    if (!bytes) return std::unexpected(bytes.error());
    return attempt([&] { return outlineOf(JsonDocument(decodeText(*bytes)).root()); });
}

QStringList otherMembersOfPack(const QString& path) {
    QStringList others;
    const auto addOthers = [&](const JsonView& owner, const QStringList& known) {
        if (!owner.json().is_object()) return;
        for (const JsonView& member : owner.members()) {
            const QString name = QString::fromUtf8(member.key());
            if (!known.contains(name) && (name != "c64" || !member.json().is_object())) others << name;
        }
    };
    std::ignore = attempt([&] {
        const JsonDocument document(decodeText(readFile(path).value_or("")));
        addOthers(document.root(), {"$schema", "format", "title", "author", "about", "sections"});
        forEachSection(document.root(), [&](const QString&, const JsonView&, const JsonView& section) {
            addOthers(section, {"name", "levels"});
        });
    });
    others.removeDuplicates();
    return others;
}

Result<void> writePack(const QString& path, const PackOutline& outline) {
    if (!readPackOutline(path))
        return writeFile(path,
                         QByteArray::fromStdString(withOutline("{\"format\": 1, \"sections\": []}\n", outline)));
    return changeFile(path, [&](const QByteArray& bytes) {
        return editEscapedText(
            bytes, [&](std::string_view text) { return attempt([&] { return withOutline(text, outline); }); });
    });
}

}  // namespace tileproof::files

#include "app/editor/pack/pack_draft.h"

#include <nlohmann/json.hpp>

#include "app/editor/settings/user_file.h"
#include "app/files/formats/byte_escapes.h"
#include "core/game/level_text.h"

namespace tileproof::editor {
namespace {

using Json = nlohmann::json;

Json jsonOf(const files::C64Keys& keys) {
    Json object = Json::object();
    for (const auto& [name, value] : keys) object[name.toStdString()] = value.toStdString();
    return object;
}

files::C64Keys c64KeysOf(const Json& owner) {
    files::C64Keys keys;
    for (const auto& member : memberOf(owner, "c64").items())
        keys[QString::fromStdString(member.key())] = stringOf(member.value());
    return keys;
}

}  // namespace

Member unsavedMember(Level level) {
    return std::make_shared<PackMember>(PackMember{.unsaved = std::make_shared<EditedLevel>(std::move(level))});
}

PackDraft PackDraft::of(const files::PackOutline& outline) {
    PackDraft draft{outline.title, outline.author, outline.about, {}, outline.c64};
    for (const auto& [name, paths, keys] : outline.sections) {
        draft.sections.push_back({name, {}, keys});
        for (const QString& path : paths)
            draft.sections.back().members.push_back(std::make_shared<PackMember>(PackMember{path}));
    }
    return draft;
}

PackDraft PackDraft::ofCollection(std::size_t levels) {
    PackDraft draft{.sections = {{}}};
    for (std::size_t index = 0; index < levels; ++index)
        draft.sections.front().members.push_back(std::make_shared<PackMember>(PackMember{.index = index}));
    return draft;
}

std::vector<Member> PackDraft::members() const {
    std::vector<Member> all;
    for (const Section& section : sections) all.insert(all.end(), section.members.begin(), section.members.end());
    return all;
}

files::PackOutline PackDraft::outline() const {
    files::PackOutline result{title, author, about, {}, c64};
    for (const Section& section : sections) {
        result.sections.push_back({section.name, {}, section.c64});
        for (const Member& member : section.members) {
            if (!member->unsaved) result.sections.back().paths << member->path;
        }
    }
    return result;
}

std::size_t PackDraft::sectionOf(const Member& member) const {
    const auto holdsIt = [&](const Section& section) { return std::ranges::count(section.members, member) > 0; };
    return std::ranges::find_if(sections, holdsIt) - sections.begin();
}

void PackDraft::insert(Member member, const Member& other, bool isAfter) {
    if (!other) return sections.back().members.push_back(std::move(member));
    std::vector<Member>& list = sections.at(sectionOf(other)).members;
    list.insert(std::ranges::find(list, other) + (isAfter ? 1 : 0), std::move(member));
}

void PackDraft::remove(const Member& member) {
    const auto section = sections.begin() + static_cast<std::ptrdiff_t>(sectionOf(member));
    std::erase(section->members, member);
    if (section->members.empty() && sections.size() > 1) sections.erase(section);
}

void PackDraft::step(const Member& member, int way) {
    const auto section = static_cast<std::ptrdiff_t>(sectionOf(member));
    std::vector<Member>& list = sections[section].members;
    const auto place = std::ranges::find(list, member) - list.begin();
    if (place + way >= 0 && place + way < std::ssize(list)) {
        std::swap(list[place], list[place + way]);
    } else if (section + way >= 0 && section + way < std::ssize(sections)) {
        std::vector<Member>& next = sections[section + way].members;
        next.insert(way > 0 ? next.begin() : next.end(), member);
        list.erase(list.begin() + place);
    }
}

void PackDraft::startSection(const Member& member, const QString& name) {
    const auto section = sections.begin() + static_cast<std::ptrdiff_t>(sectionOf(member));
    const auto first = std::ranges::find(section->members, member);
    if (first == section->members.begin()) return renameSection(section - sections.begin(), name);
    Section added{name, {first, section->members.end()}};
    section->members.erase(first, section->members.end());
    sections.insert(section + 1, std::move(added));
}

void PackDraft::renameSection(std::size_t section, const QString& name) {
    if (!name.isEmpty() || section == 0) {
        sections[section].name = name;
        return;
    }
    std::ranges::move(sections[section].members, std::back_inserter(sections[section - 1].members));
    sections.erase(sections.begin() + static_cast<std::ptrdiff_t>(section));
}

std::string textOf(const PackDraft& draft) {
    Json sections = Json::array();
    for (const auto& [name, members, keys] : draft.sections) {
        Json list = Json::array();
        for (const Member& member : members) {
            if (member->unsaved) {
                list.push_back({{"text", files::escapeBytes(writeLevelText(member->unsaved->level))}});
            } else {
                const std::optional<std::size_t> index = member->index;
                list.push_back(index ? Json(*index) : Json(member->path.toStdString()));
            }
        }
        sections.push_back({{"name", name.toStdString()}, {"levels", std::move(list)}, {"c64", jsonOf(keys)}});
    }
    const Json root{{"title", draft.title.toStdString()},
                    {"author", draft.author.toStdString()},
                    {"about", draft.about.toStdString()},
                    {"sections", std::move(sections)},
                    {"c64", jsonOf(draft.c64)}};
    return root.dump(-1, ' ', true);
}

std::optional<PackDraft> draftFrom(std::string_view text, const Registry& games) {
    const Json root = Json::parse(text, nullptr, false);
    PackDraft draft{stringOf(memberOf(root, "title")),
                    stringOf(memberOf(root, "author")),
                    stringOf(memberOf(root, "about")),
                    {},
                    c64KeysOf(root)};
    for (const Json& section : memberOf(root, "sections")) {
        draft.sections.push_back({stringOf(memberOf(section, "name")), {}, c64KeysOf(section)});
        std::vector<Member>& members = draft.sections.back().members;
        for (const Json& member : memberOf(section, "levels")) {
            if (member.is_number_unsigned()) {
                members.push_back(std::make_shared<PackMember>(PackMember{.index = member.get<std::size_t>()}));
            } else if (member.is_string()) {
                members.push_back(std::make_shared<PackMember>(PackMember{stringOf(member)}));
            } else {
                auto level =
                    readLevelText(files::unescapeBytes(stringOf(memberOf(member, "text")).toStdString()), games);
                if (!level) return std::nullopt;
                members.push_back(unsavedMember(std::move(*level)));
            }
        }
    }
    return draft.members().empty() ? std::nullopt : std::optional(std::move(draft));
}

}  // namespace tileproof::editor

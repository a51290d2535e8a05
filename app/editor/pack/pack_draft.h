#pragma once

#include "app/editor/document/document.h"
#include "app/files/formats/json/pack.h"

namespace tileproof::editor {

/// What a pack or a collection lists. Undo steps share it, so that a save tells them all where it now is.
struct PackMember {
    /// In a pack, the file as it is named there. It may hold several levels.
    QString path;
    /// In a collection, its place in the file, from 0.
    std::optional<std::size_t> index;
    /// In place of either, a level that is in no file yet.
    std::shared_ptr<EditedLevel> unsaved;
};

using Member = std::shared_ptr<PackMember>;

Member unsavedMember(Level level);

/// A pack as it would be saved. A collection has one section, and none of the texts.
struct PackDraft {
    struct Section {
        QString name;
        std::vector<Member> members;
        files::C64Keys c64;

        bool operator==(const Section&) const = default;
    };

    static PackDraft of(const files::PackOutline& outline);
    static PackDraft ofCollection(std::size_t levels);

    bool operator==(const PackDraft&) const = default;
    [[nodiscard]] std::vector<Member> members() const;
    /// Without the members that are in no file.
    [[nodiscard]] files::PackOutline outline() const;
    /// The member must be in it.
    [[nodiscard]] std::size_t sectionOf(const Member& member) const;

    /// Beside another, in its section. With no other, at the end.
    void insert(Member member, const Member& other, bool isAfter);
    /// A section goes with its last member.
    void remove(const Member& member);
    /// A place up (-1) or down (1). At the end of its section it joins the next section instead.
    void step(const Member& member, int way);
    /// The member and those after it in its section become a new section.
    void startSection(const Member& member, const QString& name);
    /// With no name it joins the section before it, if there is one.
    void renameSection(std::size_t section, const QString& name);

    QString title;
    QString author;
    QString about;
    std::vector<Section> sections;
    files::C64Keys c64;
};

/// For the recovery file.
std::string textOf(const PackDraft& draft);
/// Nothing if the text is damaged.
std::optional<PackDraft> draftFrom(std::string_view text, const Registry& games);

}  // namespace tileproof::editor

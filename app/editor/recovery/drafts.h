#pragma once

// The format of a recovery file.

#include "app/editor/document/typing.h"
#include "app/editor/tabs/origin.h"

namespace tileproof::editor {

/// A tab's unsaved work.
struct Draft {
    /// The level's text. In a damaged file it may not read as a level.
    std::string text;
    FaultyTexts faultyTexts;
    /// The file that it came from, if any, and the text of the level that was there.
    QString file;
    std::string original;
    /// Older recovery files do not have it.
    std::optional<Place> place;
    /// If both texts are the source of a designer's own game, the number of the level that was open.
    std::optional<int> levelOfGame;
    /// The text is that of a PackDraft, and `original` gives the size and time of its file.
    bool isOfPack = false;

    /// Whether it opens as what it was, and not merely as text.
    [[nodiscard]] bool isReadable(const Registry& games) const;
};

QByteArray writeDrafts(std::span<const Draft> drafts);
/// Empty if the file is damaged as a whole. It fails if the file cannot be read or is of a newer format.
Result<std::vector<Draft>> readDrafts(const QString& path);

}  // namespace tileproof::editor

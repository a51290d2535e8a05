#pragma once

#include <QString>

#include "app/files/disk/file_stamp.h"
#include "app/files/loading.h"

namespace tileproof::editor {

/// A tab's link to the file of a designer's own game, all of which it holds. Texts are as source_text.h has them.
class GameLink {
public:
    static Result<GameLink> open(const QString& file);
    /// Over any file that is there.
    static Result<GameLink> create(const QString& file, const QString& text);

    [[nodiscard]] const QString& file() const { return file_; }
    /// That which the tab's edits were made to.
    [[nodiscard]] const QString& text() const { return text_; }

    /// Whether the file has been written since this was read from it.
    [[nodiscard]] bool isStale() const { return stamp_ != files::FileStamp(file_); }
    /// For a file that has gone or cannot be read, so that this is noticed only once.
    void ignoreChange() { stamp_ = files::FileStamp(file_); }
    /// In the file's own encoding. Changes nothing if the file holds another text by now.
    Result<void> save(const QString& text);

private:
    QString file_;
    QString text_;
    files::FileStamp stamp_;
};

/// Whether the entry is of a game's source, even one that does not compile.
bool isOfSource(const files::Entry& entry);

}  // namespace tileproof::editor

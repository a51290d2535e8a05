#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <map>

#include "app/editor/dialogs/messages.h"
#include "app/editor/pack/pack_draft.h"
#include "app/editor/source/game_levels.h"
#include "app/editor/tabs/tabs.h"

namespace tileproof::editor {

/// The pack, collection or folder that was last opened. While the current tab holds a designer's own game, it
/// stands for that game's levels instead. A pack or a collection is shown as its draft has it.
class OpenPack : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its pack.")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(int levelCount READ levelCount NOTIFY changed)
    Q_PROPERTY(int levelNumber READ levelNumber NOTIFY changed)

public:
    /// Only packs and collections have drafts.
    enum class Kind : std::uint8_t { Other, Pack, Collection };

    OpenPack(Tabs& tabs, GameLevels& game, Messages& messages);

    /// Shows its level `index`, which must be readable.
    void open(LoadedFile file, int index);
    /// A pack that has no file yet.
    void openNew(PackDraft draft);

    /// Its levels in their order, as they were last read.
    [[nodiscard]] const std::vector<files::Entry>& entries() const;
    [[nodiscard]] QString title() const;
    /// The pack's title if the current tab is one of its levels, and otherwise the tab's name.
    [[nodiscard]] std::string titleForExport() const;
    /// If the current tab is a level of a pack.
    [[nodiscard]] std::optional<files::PackOutline> outlineInView() const;
    [[nodiscard]] int levelCount() const { return static_cast<int>(entries().size()); }
    /// The current tab's place in the pack, from 1, or 0 if it has none.
    [[nodiscard]] int levelNumber() const { return (game_.isActive() ? game_.index() : current_) + 1; }
    /// As it is in its tab, if it has one. Null if it could not be read.
    [[nodiscard]] const Level* levelAt(int index) const;

    Q_INVOKABLE void showLevel(int index);
    /// Shows the next readable level, or the one before if `step` is -1.
    Q_INVOKABLE void browse(int step);

    // These are never of a game.
    [[nodiscard]] Kind kind() const { return kind_; }
    /// Its path is empty for a new pack. Its entries are those that files hold.
    [[nodiscard]] const LoadedFile& file() const { return file_; }
    /// A collection gets its draft when this is first called.
    const PackDraft& draft();
    [[nodiscard]] const std::optional<PackDraft>& draftIfAny() const { return draft_; }
    void setDraft(PackDraft draft);
    /// The member that a level belongs to, once there is a draft. Null if there is no such level.
    [[nodiscard]] Member memberAt(int index) const;
    /// The member's first level, or -1.
    [[nodiscard]] int indexOf(const Member& member) const;
    /// Whether it is a level of the draft that is in no file yet.
    [[nodiscard]] bool holds(const EditedLevel& edited) const;
    [[nodiscard]] bool isModified() const { return isModified_; }
    void setModified(bool isModified) { isModified_ = isModified; }
    /// Drops the draft.
    void revert();
    /// The draft is now what the file at that path has.
    void noteWritten(const QString& path);

    /// Reads the pack again if its own file has changed. This is cheap enough to call often.
    void followOwnFile();
    /// Reads it again if any of its files has changed.
    void followAllFiles();
    /// Takes a level that has just been saved, so that the whole pack need not be read again for it.
    void noteSaved(const files::Entry& saved);

signals:
    void changed();
    void opened();
    /// The draft is about to be dropped, as another file is opened or a collection has changed on disk.
    void draftEnding();
    /// Another program has changed a pack that has been edited here.
    void changedOnDisk(const tileproof::editor::PackDraft& draft);

private:
    struct Row {
        Member member;
        /// In the entries of the file, or -1.
        int entry = -1;
    };

    void load(LoadedFile file);
    void reload();
    void stampFiles();
    void arrange();
    [[nodiscard]] int entryAt(int index) const { return draft_ ? rows_[index].entry : index; }
    void findCurrent();
    void openTab(const Origin& origin, const files::FileStamp& stamp, bool mayReplace);

    Tabs& tabs_;
    GameLevels& game_;
    Messages& messages_;
    LoadedFile file_;
    /// Of all the files that it was read from.
    std::map<QString, files::FileStamp> stamps_;
    Kind kind_ = Kind::Other;
    std::optional<PackDraft> draft_;
    /// What a pack's file says.
    files::PackOutline written_;
    /// With a draft, one of each for each level.
    std::vector<Row> rows_;
    std::vector<files::Entry> arranged_;
    /// Whether there is any history, and whether the draft differs from the file.
    bool wasEdited_ = false;
    bool isModified_ = false;
    int current_ = -1;
    /// The level that was last asked for. A pack may list one file twice, and both rows share a tab.
    int chosen_ = -1;
};

}  // namespace tileproof::editor

#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <map>

#include "app/editor/dialogs/messages.h"
#include "app/editor/source/game_levels.h"
#include "app/editor/tabs/tabs.h"

namespace tileproof::editor {

/// The pack, collection or folder that was last opened. While the current tab holds a designer's own game, it
/// stands for that game's levels instead.
class OpenPack : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its pack.")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(int levelCount READ levelCount NOTIFY changed)
    Q_PROPERTY(int levelNumber READ levelNumber NOTIFY changed)
    Q_PROPERTY(bool canReorder READ canReorder NOTIFY changed)

public:
    OpenPack(Tabs& tabs, GameLevels& game, Messages& messages);

    /// Shows its level `index`, which must be readable.
    void open(LoadedFile file, int index);

    /// As it was last read.
    [[nodiscard]] const LoadedFile& file() const { return game_.isActive() ? game_.file() : file_; }
    [[nodiscard]] QString title() const;
    /// The pack's title if the current tab is one of its levels, and otherwise the tab's name.
    [[nodiscard]] std::string titleForExport() const;
    [[nodiscard]] int levelCount() const { return static_cast<int>(file().entries.size()); }
    /// The current tab's place in the pack, from 1, or 0 if it has none.
    [[nodiscard]] int levelNumber() const { return (game_.isActive() ? game_.index() : current_) + 1; }
    /// As it is in its tab, if it has one. Null if it could not be read.
    [[nodiscard]] const Level* levelAt(int index) const;

    Q_INVOKABLE void showLevel(int index);
    /// Shows the next readable level, or the one before if `step` is -1.
    Q_INVOKABLE void browse(int step);
    /// Only a game, or a pack file whose levels all have files of their own, can be reordered.
    [[nodiscard]] bool canReorder() const { return game_.isActive() || (current_ >= 0 && isListOfFiles_); }
    /// Moves the current level a place up (-1) or down (1), and writes the pack if it is one.
    Q_INVOKABLE void reorder(int step);

    /// Reads the pack again if its own file has changed. This is cheap enough to call often.
    void followOwnFile();
    /// Reads it again if any of its files has changed.
    void followAllFiles();
    /// Takes a level that has just been saved, so that the whole pack need not be read again for it.
    void noteSaved(const files::Entry& saved);

signals:
    void changed();
    void opened();

private:
    void load(LoadedFile file);
    void findCurrent();
    void openTab(const Origin& origin, const files::FileStamp& stamp, bool mayReplace);

    Tabs& tabs_;
    GameLevels& game_;
    Messages& messages_;
    LoadedFile file_;
    /// Of all the files that it was read from.
    std::map<QString, files::FileStamp> stamps_;
    bool isListOfFiles_ = false;
    int current_ = -1;
    /// The level that was last asked for. A pack may list one file twice, and both rows share a tab.
    int chosen_ = -1;
};

}  // namespace tileproof::editor

#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/document/document.h"
#include "app/editor/support/row_model.h"
#include "app/editor/tabs/file_link.h"
#include "app/editor/tabs/game_link.h"

namespace tileproof::editor {

struct Tab {
    [[nodiscard]] bool isModified() const { return !edited->history.isClean(); }
    /// Whether it holds anything else than the level that was read from its file.
    [[nodiscard]] bool differsFromOrigin() const;
    /// "walk.level", "set.sok, level 3", or the title of a level that has no file.
    [[nodiscard]] QString name() const;
    /// Empty if it has none.
    [[nodiscard]] QString file() const { return link ? link->file() : gameLink ? gameLink->file() : QString(); }

    std::shared_ptr<EditedLevel> edited;
    std::optional<FileLink> link;
    /// In place of `link`, for a designer's own game.
    std::optional<GameLink> gameLink;
};

/// "walk.level", or "set.sok, level 3" if the file has several levels.
QString nameOfLevel(const QString& file, Rank inFile);

/// The levels that are open, one tab for each. The document shows the current one.
class Tabs : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its tabs.")
    /// Each has a `name`, and whether it is `modified`.
    Q_PROPERTY(tileproof::editor::RowModel* list READ list CONSTANT)
    Q_PROPERTY(int currentIndex READ currentIndex WRITE setCurrentIndex NOTIFY changed)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool hasFile READ hasFile NOTIFY changed)
    Q_PROPERTY(QString folder READ folder NOTIFY changed)
    Q_PROPERTY(bool atStart MEMBER isAtStart_ NOTIFY changed)
    /// False while the only tab is the blank one behind the start page.
    Q_PROPERTY(bool hasLevels MEMBER hasLevels_ NOTIFY changed)

public:
    explicit Tabs(Document& document);

    [[nodiscard]] const Registry& games() const { return document_.games(); }
    RowModel* list() { return &list_; }
    [[nodiscard]] const std::vector<Tab>& all() const { return tabs_; }
    [[nodiscard]] const Tab& current() const { return tabs_[current_]; }
    [[nodiscard]] int currentIndex() const { return current_; }
    void setCurrentIndex(int index);
    /// The first modified tab at or after `from`, or -1.
    [[nodiscard]] Q_INVOKABLE int nextModified(int from) const;
    /// Null if that level has no tab.
    [[nodiscard]] const Tab* tabOf(const files::Entry& entry) const;
    /// A level for a tab that has nothing else to show.
    [[nodiscard]] const Level& blankLevel() const { return blank_; }

    // Of the current tab.
    [[nodiscard]] QString name() const { return current().name(); }
    [[nodiscard]] bool hasFile() const { return !current().file().isEmpty(); }
    /// The folder of its file, or else the one that was last used, or else the working folder.
    [[nodiscard]] QString folder() const;
    void setLastFolder(const QString& folder);
    /// Null if it has no file.
    [[nodiscard]] const FileLink* link() const;
    /// Drops it, saved or not. Closing the last tab returns to the start page.
    Q_INVOKABLE void close();

    void openUntitled(Level level);
    /// An untitled level that would be lost if it were not saved.
    void openUnsaved(Level level);
    /// Goes to the tab of a level that a pack holds, or opens one.
    void openEdited(const std::shared_ptr<EditedLevel>& edited, bool mayReplace);
    /// The level's tab, if it has one, now goes with that place in a file, or with none.
    void relink(const EditedLevel& edited, std::optional<FileLink> link);
    /// Goes to the level's tab, or opens one. With `mayReplace`, a current tab that was never edited makes way.
    void open(const Origin& origin, const files::FileStamp& stamp, bool mayReplace);

    /// Goes to the tab of a game's file, or opens one, and shows the level of that number, if it is given. A source
    /// that does not compile opens as faulty text.
    Result<void> openGame(const QString& file, std::optional<int> number = {});
    /// A game that has no file.
    void openSource(const QString& text, int number = 1);
    /// The current tab's game now goes with that file, as it is in the link.
    void linkGame(std::optional<GameLink> link);

    /// Finds each tab's level again, if its file has been written. `known` is a reading that may save another.
    void followFiles(const LoadedFile* known = nullptr);
    /// Accepts what `followFiles` found for the current tab, which is then unmodified only if it holds the same.
    void acceptChange();
    /// The current tab has been written there.
    void noteSaved(const Origin& saved);

signals:
    void changed();
    /// Follows `changed` when a tab is opened or gone to.
    void activated();
    /// A tab's file has been read again.
    void filesChanged();

private:
    struct Row {
        QString name;
        bool isModified = false;
    };

    void add(Tab tab, bool mayReplace);
    void updateList();

    Document& document_;
    Level blank_;
    std::vector<Tab> tabs_;
    QString lastFolder_;
    int current_ = 0;
    bool isAtStart_ = true;
    bool hasLevels_ = false;
    ListOf<Row> list_{{"name", &Row::name}, {"modified", &Row::isModified}};
};

}  // namespace tileproof::editor

#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QUrl>

#include "app/editor/document.h"
#include "app/editor/keeping/open_pack.h"
#include "app/editor/preferences.h"

namespace tileproof::editor {

/// The levels that are open, a tab each, and the pack that they may come from. The document shows the current
/// tab. A failure leaves everything as it was.
class Storage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its storage.")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString suggestedPath READ suggestedPath NOTIFY changed)
    Q_PROPERTY(QUrl folder READ folder NOTIFY changed)
    Q_PROPERTY(bool savesInPlace READ savesInPlace NOTIFY changed)
    Q_PROPERTY(QVariantList tabs READ tabs NOTIFY tabsChanged)
    Q_PROPERTY(int currentTab READ currentTab WRITE setCurrentTab NOTIFY changed)
    Q_PROPERTY(bool atStart MEMBER isAtStart_ NOTIFY changed)
    /// False while the only tab is the blank one behind the start page.
    Q_PROPERTY(bool hasLevels MEMBER hasLevels_ NOTIFY changed)
    Q_PROPERTY(QString packTitle READ packTitle NOTIFY changed)
    Q_PROPERTY(int levelCount READ levelCount NOTIFY changed)
    Q_PROPERTY(int levelNumber READ levelNumber NOTIFY changed)
    Q_PROPERTY(bool canReorder READ canReorder NOTIFY changed)

public:
    Storage(Document& document, Preferences& preferences);

    [[nodiscard]] QString name() const { return nameOf(tab()); }
    [[nodiscard]] QString suggestedPath() const;
    [[nodiscard]] QUrl folder() const;
    [[nodiscard]] bool savesInPlace() const;
    /// A `name` for each, and whether it is `modified`.
    [[nodiscard]] QVariantList tabs() const;
    [[nodiscard]] int currentTab() const { return current_; }
    void setCurrentTab(int index);
    /// Drops the current tab, saved or not. Closing the last returns to the start page.
    Q_INVOKABLE void closeTab();

    Q_INVOKABLE void create(const QString& game, int width, int height, bool withGround);
    Q_INVOKABLE bool open(const QUrl& file) { return openPath(file.toLocalFile()); }
    Q_INVOKABLE bool openPath(const QString& path);
    /// As an untitled level.
    Q_INVOKABLE void openText(const QString& text);
    /// As one that would be lost if it were not saved: an edit of `origin`, if that is given and unedited here.
    void openUnsaved(Level level, const files::Entry* origin = nullptr);
    /// Both refuse while there is faulty text, which the file would not hold.
    Q_INVOKABLE bool save();
    Q_INVOKABLE bool saveAs(const QString& path);

    // The pack, collection or folder that was last opened.
    [[nodiscard]] QString packTitle() const;
    [[nodiscard]] int levelCount() const { return static_cast<int>(pack_.entries().size()); }
    /// The current tab's place in it, from 1, or 0 if it has none.
    [[nodiscard]] int levelNumber() const { return tab().packIndex + 1; }
    [[nodiscard]] const files::Entry& packEntry(int index) const { return pack_.entries()[index]; }
    /// As it is in its tab, if it has one. Null if it could not be read.
    [[nodiscard]] const Level* packLevel(int index) const;
    /// All that could be read.
    [[nodiscard]] std::vector<Level> levels() const;
    Q_INVOKABLE void showLevel(int index);
    /// To the next readable level, backward if `step` is -1.
    Q_INVOKABLE void browse(int step);
    [[nodiscard]] bool canReorder() const { return levelNumber() > 0 && pack_.canBeReordered(); }
    /// Moves the current level a place up (-1) or down (1), and writes the pack.
    Q_INVOKABLE void reorder(int step);

    // For recovery, and changes on disk.
    struct Unsaved {
        const Sheet* sheet;
        const files::Entry* origin;
    };
    [[nodiscard]] std::vector<Unsaved> unsaved() const;
    /// Where the current tab's level came from, or null.
    [[nodiscard]] const files::Entry* entry() const;
    /// Whether that file has been written since.
    [[nodiscard]] bool isStale() const;
    /// Takes note of what the file now holds in the level's place; null if it has nothing that can be read.
    void rebase(const files::Entry* now, const files::FileStamp& stamp);
    /// Reads the pack again if its file has changed.
    void refreshPack();

    // For exports.
    [[nodiscard]] std::string title() const;
    /// Whether any open level came from the path.
    [[nodiscard]] bool isSource(const QString& path) const;
    [[nodiscard]] bool isSavedAt(const QString& path) const;

signals:
    void changed();
    void tabsChanged();
    void packOpened();
    void failed(const QString& title, const QString& message);
    void noticed(const QString& message);

private:
    struct Tab {
        std::shared_ptr<Sheet> sheet;
        std::optional<files::Entry> origin;
        files::FileStamp stamp;
        int packIndex = -1;
    };

    [[nodiscard]] const Tab& tab() const { return tabs_[current_]; }
    static QString nameOf(const Tab& tab);
    /// In the current tab if nothing would be lost by it and `mayReplace`, and otherwise in a new one.
    void adopt(Tab opened, bool mayReplace);
    static Tab untitled(Level level) { return {std::make_shared<Sheet>(std::move(level))}; }
    [[nodiscard]] std::vector<Tab>::iterator tabOf(const files::Entry& entry);
    /// Goes to its tab, if it has one.
    void show(const files::Entry& entry, const files::FileStamp& stamp, bool mayReplace);
    bool refusesFaultyText();
    bool noteSaved(const QString& path, const Result<files::Entry>& saved);
    void reloadPack();
    void linkTabsToPack();

    Document& document_;
    Preferences& preferences_;
    std::vector<Tab> tabs_;
    int current_ = 0;
    bool isAtStart_ = true;
    bool hasLevels_ = false;
    OpenPack pack_;
    QString shownName_;
};

}  // namespace tileproof::editor

#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QUrl>

#include "app/editor/document.h"
#include "app/editor/preferences.h"
#include "app/files/loading.h"

namespace tileproof::editor {

/// A level to start from: empty, or covered with the game's plain ground.
Level newLevel(const Game& game, Size size, bool withGround);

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
    Q_PROPERTY(QString packTitle READ packTitle NOTIFY changed)
    Q_PROPERTY(int levelCount READ levelCount NOTIFY changed)
    Q_PROPERTY(int levelNumber READ levelNumber NOTIFY changed)
    Q_PROPERTY(bool canReorder READ canReorder NOTIFY changed)

public:
    Storage(Document& document, Preferences& preferences);

    [[nodiscard]] QString name() const { return nameOf(tab()); }
    [[nodiscard]] QString suggestedPath() const;
    [[nodiscard]] QUrl folder() const;
    /// Only a .level file is saved over: any other holds more than the editor would write back.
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
    /// As one that would be lost if it were not saved.
    void openUnsaved(Level level);
    Q_INVOKABLE bool save();
    Q_INVOKABLE bool saveAs(const QString& path);

    // The pack, collection or folder that was last opened.
    [[nodiscard]] QString packTitle() const;
    [[nodiscard]] int levelCount() const { return static_cast<int>(pack_.size()); }
    /// The current tab's place in it, from 1, or 0 if it has none.
    [[nodiscard]] int levelNumber() const { return tab().packIndex + 1; }
    [[nodiscard]] const files::Entry& packEntry(int index) const { return pack_[index]; }
    /// As it is in its tab, if it has one. Null if it could not be read.
    [[nodiscard]] const Level* packLevel(int index) const;
    /// All that could be read.
    [[nodiscard]] std::vector<Level> levels() const;
    Q_INVOKABLE void showLevel(int index);
    /// To the next readable level, backward if `step` is -1.
    Q_INVOKABLE void browse(int step);
    [[nodiscard]] bool canReorder() const;
    /// Moves the current level a place up (-1) or down (1), and writes the pack.
    Q_INVOKABLE void reorder(int step);

    // For exports.
    [[nodiscard]] std::string title() const;
    /// The .level file that the document came from, as it was read or last saved.
    [[nodiscard]] QByteArray originalBytes() const {
        return entry() == nullptr ? QByteArray() : entry()->nativeBytes;
    }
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
        int packIndex = -1;
    };

    [[nodiscard]] const Tab& tab() const { return tabs_[current_]; }
    [[nodiscard]] const files::Entry* entry() const;
    static QString nameOf(const Tab& tab);
    /// In the current tab if nothing would be lost by it and `mayReplace`, and otherwise in a new one.
    void adopt(Level level, std::optional<files::Entry> origin, bool mayReplace);
    /// Goes to its tab, if it has one.
    void show(const files::Entry& entry);
    void linkTabsToPack();

    Document& document_;
    Preferences& preferences_;
    std::vector<Tab> tabs_;
    int current_ = 0;
    bool isAtStart_ = true;
    std::vector<files::Entry> pack_;
    QString packPath_;
};

}  // namespace tileproof::editor

#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QUrl>

#include "app/editor/player/progress.h"
#include "app/editor/support/row_model.h"
#include "core/game/level.h"
#include "core/game/registry.h"

namespace tileproof::editor {

/// A pack as the player sees it: which levels are open, and who has defeated them.
/// The first level of each section is open from the start.
class Campaign : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The player owns its campaign.")
    Q_PROPERTY(QString title MEMBER title_ CONSTANT)
    Q_PROPERTY(QString about MEMBER about_ CONSTANT)
    /// The pack's Intro.png, or empty.
    Q_PROPERTY(QUrl picture MEMBER picture_ CONSTANT)
    /// How its games are played: any of "tools", "orders", "live", "turns" and "action".
    Q_PROPERTY(QStringList traits MEMBER traits_ CONSTANT)
    /// Each has a `name`, its `first` level, the `count` of its levels and how many are `won`.
    Q_PROPERTY(tileproof::editor::RowModel* sections READ sections CONSTANT)
    /// Each has a `title`, its `section`'s index, its `defeaters` and `fault`, and whether it is `open` and `won`.
    Q_PROPERTY(tileproof::editor::RowModel* levels READ levels CONSTANT)
    Q_PROPERTY(QString notice READ notice NOTIFY changed)

public:
    /// Of a pack, or of any other file or folder of levels.
    Campaign(const QString& path, const Registry& games);

    RowModel* sections() { return &sectionList_; }
    RowModel* levels() { return &levelList_; }
    /// What is wrong with the pack or the progress file, or empty.
    [[nodiscard]] QString notice() const { return notice_; }
    /// The next level that can be played, or -1. After -1 comes the first.
    [[nodiscard]] Q_INVOKABLE int after(int index) const;
    /// Null unless it is open and can be played.
    [[nodiscard]] const Level* level(int index) const;

    /// Opens the next level, and adds the defeater unless the name is blank.
    void win(int index, const QString& defeater);

signals:
    void changed();

private:
    struct Item {
        /// Or why it cannot be played.
        Result<Level> level;
        /// Of its progress: its fingerprint, with a number added if the pack has had the same level before.
        QString key;
        QString name;
        /// False if the name only gives its place in a collection.
        bool hasOwnName = true;
        bool isFirstOfCopies = false;
        int section = 0;
    };
    struct Section {
        QString name;
        int first = 0;
        int count = 0;
        int won = 0;
    };
    struct Row {
        QString title;
        int section = 0;
        QString defeaters;
        QString fault;
        bool isOpen = false;
        bool isWon = false;
    };

    void readLevels(const QString& path, const Registry& games);
    void readCompanions(const QString& path);
    void separateCopies();
    void adoptRevisedLevels();
    void noteProgress(int index, bool hasWon, const QStringList& defeaters);
    void updateLists();
    [[nodiscard]] bool isWon(int index) const;

    QString title_;
    QString about_;
    QUrl picture_;
    QStringList traits_;
    QString notice_;
    std::vector<Item> items_;
    std::vector<Section> sections_;
    Progress progress_;
    ListOf<Section> sectionList_{
        {"name", &Section::name}, {"first", &Section::first}, {"count", &Section::count}, {"won", &Section::won}};
    ListOf<Row> levelList_{{"title", &Row::title}, {"section", &Row::section}, {"defeaters", &Row::defeaters},
                           {"fault", &Row::fault}, {"open", &Row::isOpen},     {"won", &Row::isWon}};
};

}  // namespace tileproof::editor

#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QUrl>
#include <QVariantMap>

#include "app/editor/player/progress.h"
#include "core/level/level.h"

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
    /// How its games are played: any of "tools", "orders", "live" and "turns".
    Q_PROPERTY(QStringList traits MEMBER traits_ CONSTANT)
    Q_PROPERTY(QVariantList sections READ sections NOTIFY changed)
    Q_PROPERTY(QString notice READ notice NOTIFY changed)

public:
    /// Of a pack, or of any other file or folder of levels.
    explicit Campaign(const QString& path);

    /// A `name` for each, its `first` level, the `count` of them and how many are `won`.
    [[nodiscard]] QVariantList sections() const;
    /// What is wrong with the pack or the progress file, or empty.
    [[nodiscard]] QString notice() const { return notice_; }
    /// A level's `title`, `section` (a number), `defeaters` and `fault`, and whether it is `open` and `won`.
    [[nodiscard]] Q_INVOKABLE QVariantMap row(int index) const;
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
        QString fingerprint;
        QString name;
        int section = 0;
    };
    struct Section {
        QString name;
        int first = 0;
        int count = 0;
    };

    void readLevels(const QString& path);
    void readCompanions(const QString& path);
    void adoptRevisedLevels();
    [[nodiscard]] bool isWon(int index) const;

    QString title_;
    QString about_;
    QUrl picture_;
    QStringList traits_;
    QString notice_;
    std::vector<Item> items_;
    std::vector<Section> sections_;
    Progress progress_;
};

}  // namespace tileproof::editor

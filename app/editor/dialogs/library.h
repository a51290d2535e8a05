#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QSize>

#include "app/editor/support/row_model.h"
#include "core/game/level.h"
#include "core/game/registry.h"

namespace tileproof::editor {

/// What the program knows before any level is open.
class Library : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its library.")
    /// Each has a `gameId`, `name`, `maxSide` and usual `size`.
    Q_PROPERTY(tileproof::editor::RowModel* games READ games CONSTANT)
    /// Each of these has a `title`, `game`, `thumbnail` and `levelText`.
    Q_PROPERTY(tileproof::editor::RowModel* templates READ templates CONSTANT)
    Q_PROPERTY(tileproof::editor::RowModel* samples READ samples CONSTANT)
    /// Games in PuzzleScript to start from. Their `levelText` is their source, and `game` says what they have.
    Q_PROPERTY(tileproof::editor::RowModel* ownGames READ ownGames CONSTANT)

public:
    explicit Library(const Registry& games);

    RowModel* games() { return &games_; }
    /// These are read when they are first asked for.
    RowModel* templates();
    RowModel* samples();
    RowModel* ownGames();
    /// A page of the manual as Markdown, without its pictures and links. Empty if there is none of that name.
    Q_INVOKABLE static QString manualPage(const QString& name);

private:
    struct GameRow {
        QString id;
        QString name;
        int maxSide = 0;
        QSize size;
    };
    struct LevelRow {
        QString title;
        QString game;
        QString thumbnail;
        QString text;
    };

    static ListOf<LevelRow> listOfLevels();
    [[nodiscard]] std::vector<LevelRow> levelsIn(const QStringList& folders, bool areTemplates) const;

    const Registry& registry_;
    ListOf<GameRow> games_{{"gameId", &GameRow::id},
                           {"name", &GameRow::name},
                           {"maxSide", &GameRow::maxSide},
                           {"size", &GameRow::size}};
    ListOf<LevelRow> templates_ = listOfLevels();
    ListOf<LevelRow> samples_ = listOfLevels();
    ListOf<LevelRow> ownGames_ = listOfLevels();
    /// Their pictures can be drawn only while they live.
    std::vector<Level> ownLevels_;
};

}  // namespace tileproof::editor

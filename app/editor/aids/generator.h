#pragma once

#include "app/editor/aids/proposals.h"
#include "app/editor/source/game_levels.h"
#include "app/editor/tabs/tabs.h"

namespace tileproof::editor {

/// New levels, grown from the document's.
class Generator : public tileproof::editor::Proposals {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its aids.")
    /// Those that it could paint with. Each has a `label`, an `iconId` and whether it is `used`.
    Q_PROPERTY(tileproof::editor::RowModel* brushes READ brushes CONSTANT)
    /// While it runs, a picture of the best level so far, or empty.
    Q_PROPERTY(QString bestPicture MEMBER bestPicture_ NOTIFY bestChanged)

public:
    Generator(Document& document, Tabs& tabs, GameLevels& game) : document_(document), tabs_(tabs), game_(game) {}

    RowModel* brushes() { return &brushes_; }
    /// Lists the game's brushes, with those of what the level has in use.
    Q_INVOKABLE void listBrushes();
    Q_INVOKABLE void toggleBrush(int index);

    /// A `mostDeeds` of 0 sets no limit.
    Q_INVOKABLE void start(int seed, int count, QSize size, int fewestDeeds, int mostDeeds);
    /// In a tab of its own, or as a new level of the designer's own game.
    Q_INVOKABLE void open(int index);

signals:
    void bestChanged();

private:
    struct BrushRow {
        std::string id;
        QString label;
        QString icon;
        bool isUsed = false;
    };

    Document& document_;
    Tabs& tabs_;
    GameLevels& game_;
    ListOf<BrushRow> brushes_{
        {"label", &BrushRow::label}, {"iconId", &BrushRow::icon}, {"used", &BrushRow::isUsed}};
    QString bestPicture_;
};

}  // namespace tileproof::editor

#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/document/document.h"
#include "core/edit/edit.h"
#include "core/edit/patch.h"

namespace tileproof::editor {

/// The brushes that would paint a cell's contents, from the ground up.
std::vector<const Brush*> brushesAt(const Level& level, Point cell);

/// The tool in hand, and the palette that it paints from.
class Toolbox : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its toolbox.")
    Q_PROPERTY(Tool tool READ tool WRITE setTool NOTIFY choiceChanged)
    Q_PROPERTY(QString brush READ brushId WRITE setBrush NOTIFY choiceChanged)
    Q_PROPERTY(QString action READ action NOTIFY choiceChanged)
    Q_PROPERTY(tileproof::editor::RowModel* groups READ groups CONSTANT)
    Q_PROPERTY(bool canRaise READ canRaise NOTIFY paletteChanged)
    Q_PROPERTY(bool raisesHealth READ raisesHealth NOTIFY paletteChanged)

public:
    enum Tool : std::uint8_t {
        Paint,
        Erase,
        Fill,
        Rectangle,
        Select,
        Raise,
        Lower,
        Flatten,
        Slope,
        Move,
        Edges,
        Stamp
    };
    Q_ENUM(Tool)

    explicit Toolbox(Document& document);

    [[nodiscard]] Tool tool() const { return tool_; }
    void setTool(Tool tool);
    [[nodiscard]] QString brushId() const;
    /// Also takes up the Paint tool, unless one that paints is in hand.
    void setBrush(const QString& id);
    /// What the tool does to one cell. Fill and Rectangle paint, or do what the last other tool did.
    [[nodiscard]] Edit edit() const { return {verb_, brush_}; }
    [[nodiscard]] QString action() const;
    /// The palette: each group has a model of its brushes.
    RowModel* groups() { return &groups_; }
    [[nodiscard]] bool canRaise() const { return game_->spec().raises != Raises::Nothing; }
    [[nodiscard]] bool raisesHealth() const { return game_->spec().raises == Raises::Health; }

    /// What the Stamp tool puts down.
    [[nodiscard]] const std::optional<Level>& stamp() const { return stamp_; }
    /// Takes level text from the clipboard as the stamp.
    Q_INVOKABLE void paste();
    /// Turns the stamp, or else the brush.
    void turn(Turning turning);

signals:
    void choiceChanged();
    void paletteChanged();
    void objected(const QString& reason);

private:
    struct BrushRow {
        QString id;
        QString label;
        QString icon;
        /// Its icon alone would not tell it from its neighbours.
        bool needsLabel = false;
        QString tip;
    };

    struct GroupRow {
        QString name;
        RowModel* brushes = nullptr;
    };

    void followGame();
    void listBrushes();

    Document& document_;
    /// That of the palette. It keeps the brush alive.
    std::shared_ptr<const Game> game_;
    /// Those that the palette was made from.
    std::vector<ListingRow> records_;
    const Brush* brush_ = nullptr;
    Tool tool_ = Paint;
    Edit::Verb verb_ = Edit::Verb::Paint;
    std::optional<Level> stamp_;
    /// One for each group, and spare ones that an earlier game needed.
    std::vector<std::unique_ptr<ListOf<BrushRow>>> brushLists_;
    ListOf<GroupRow> groups_{{"name", &GroupRow::name}, {"brushes", &GroupRow::brushes}};
};

}  // namespace tileproof::editor

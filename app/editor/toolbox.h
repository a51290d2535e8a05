#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <set>

#include "app/editor/document.h"
#include "app/editor/view/stage.h"
#include "core/game/game.h"

namespace tileproof::editor {

/// The mouse's editing tools and the palette that they paint from.
class Toolbox : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its toolbox.")
    Q_PROPERTY(Tool tool READ tool WRITE setTool NOTIFY choiceChanged)
    Q_PROPERTY(QString brush READ brushId WRITE setBrush NOTIFY choiceChanged)
    Q_PROPERTY(QString brushLabel READ brushLabel NOTIFY choiceChanged)
    Q_PROPERTY(QVariantList groups READ groups NOTIFY paletteChanged)
    Q_PROPERTY(bool canRaise READ canRaise NOTIFY paletteChanged)
    Q_PROPERTY(bool raisesHealth READ raisesHealth NOTIFY paletteChanged)
    Q_PROPERTY(QString hoveredCell READ hoveredCell NOTIFY hoveredCellChanged)

public:
    enum Tool : std::uint8_t { Paint, Erase, Raise, Lower };
    Q_ENUM(Tool)

    Toolbox(Document& document, Stage& stage);

    [[nodiscard]] Tool tool() const { return tool_; }
    void setTool(Tool tool);
    [[nodiscard]] QString brushId() const;
    [[nodiscard]] QString brushLabel() const;
    /// Also takes up the Paint tool.
    void setBrush(const QString& id);
    /// A `name` and `brushes` for each; a brush has an `id`, a `label` and an `icon`.
    [[nodiscard]] QVariantList groups() const;
    [[nodiscard]] bool canRaise() const { return spec_->raises != Raises::Nothing; }
    [[nodiscard]] bool raisesHealth() const { return spec_->raises == Raises::Health; }
    /// What is under the cursor, in words.
    [[nodiscard]] QString hoveredCell() const;

    Q_INVOKABLE void press(QPointF pixel);
    Q_INVOKABLE void drag(QPointF pixel);
    Q_INVOKABLE void release() { stroke_.reset(); }
    /// Takes the brush of the topmost thing under a pixel.
    Q_INVOKABLE void pick(QPointF pixel);

signals:
    void choiceChanged();
    void paletteChanged();
    void hoveredCellChanged();
    void objected(const QString& reason);

private:
    /// A stroke aims at the level as it began and touches each cell once, so its own work cannot deflect it.
    struct Stroke {
        Relief relief;
        std::set<Point> touched;
        std::optional<Point> last;
    };

    void followGame();
    Objection applyTo(Level& level, Point cell) const;
    /// The brushes that would paint a cell's contents, from the ground up.
    [[nodiscard]] std::vector<const Brush*> brushesAt(Point cell) const;

    Document& document_;
    Stage& stage_;
    const GameSpec* spec_ = nullptr;
    const Brush* brush_ = nullptr;
    Tool tool_ = Paint;
    std::optional<Stroke> stroke_;
    int strokeNumber_ = 0;
};

}  // namespace tileproof::editor

#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <set>

#include "app/editor/tools/selection.h"
#include "app/editor/tools/toolbox.h"

namespace tileproof::editor {

/// Works the tool in hand on the map, by mouse or by keys, and shows what a click would do.
class Pen : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its pen.")
    Q_PROPERTY(QString hoveredCell READ hoveredCell NOTIFY hoveredCellChanged)
    Q_PROPERTY(bool drawsLine MEMBER drawsLine_ NOTIFY drawsLineChanged)

public:
    Pen(Document& document, Stage& stage, Toolbox& toolbox, Selection& selection);

    /// What is under the cursor, in words.
    [[nodiscard]] QString hoveredCell() const;

    /// These act at the stage's cursor.
    Q_INVOKABLE void press();
    Q_INVOKABLE void release();
    /// For the keyboard: a click or, for a tool that needs two corners, half of a drag.
    Q_INVOKABLE void tap();
    /// Takes the brush of the topmost thing there.
    Q_INVOKABLE void pick();
    Q_INVOKABLE void drag(QPointF pixel);
    /// Drops a drag, or else a stamp, or else the selection.
    Q_INVOKABLE void cancel();
    /// A Turning, for the stamp, or else the selection, or else the brush.
    Q_INVOKABLE void turn(int turning);
    void abandonStroke() { stroke_.reset(); }

signals:
    void hoveredCellChanged();
    void drawsLineChanged();
    void objected(const QString& reason);

private:
    /// A stroke aims at the level as it began and touches each cell once, so its own work cannot deflect it.
    struct Stroke {
        Relief relief;
        Point start;
        Point last;
        bool movesSelection = false;
        std::set<Point> touched;
    };

    [[nodiscard]] bool spansCorners() const;
    [[nodiscard]] Area stampArea(Point cell) const;
    /// The cells that a click there edits.
    [[nodiscard]] std::vector<Point> cellsFor(Point cell) const;
    /// The level after them, with the last objection if any were refused.
    [[nodiscard]] std::pair<Level, Objection> edited(const std::vector<Point>& cells, Point anchor) const;
    [[nodiscard]] std::optional<Level> proposal() const;
    void commit(const std::vector<Point>& cells, Point anchor);
    void putStamp(Point cell);
    void dropPiece(Point from, Point to);
    void follow();

    Document& document_;
    Stage& stage_;
    Toolbox& toolbox_;
    Selection& selection_;
    std::optional<Stroke> stroke_;
    /// Where the last stroke ended, and a line would start.
    std::optional<Point> lineStart_;
    bool drawsLine_ = false;
    int strokeId_ = 0;
};

}  // namespace tileproof::editor

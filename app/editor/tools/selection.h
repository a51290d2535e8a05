#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/document/document.h"
#include "app/editor/tools/floating_selection.h"
#include "app/editor/view/stage.h"

namespace tileproof::editor {

/// A rectangle of the map, and what can be done to it as a whole.
///
/// Once moved, turned or pasted it floats, until something else is selected or another edit changes the map.
class Selection : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its selection.")
    Q_PROPERTY(bool exists READ exists NOTIFY changed)
    Q_PROPERTY(bool floating READ isFloating NOTIFY changed)
    Q_PROPERTY(bool overhanging READ isOverhanging NOTIFY changed)

public:
    Selection(Document& document, Stage& stage);

    [[nodiscard]] bool exists() const { return area_.has_value(); }
    [[nodiscard]] bool isFloating() const { return isFloating_; }
    /// Part of it is off the map, and would be lost if it were put down now.
    [[nodiscard]] bool isOverhanging() const { return isOverhanging_; }
    /// The part that is on the map.
    [[nodiscard]] std::optional<Area> area() const { return area_; }
    /// Puts down what floats. What is off the map is left out.
    void select(std::optional<Area> area);
    Q_INVOKABLE void selectAll() { select(Area{{}, document_.level().size()}); }
    Q_INVOKABLE void deselect() { select(std::nullopt); }

    Q_INVOKABLE void copy() const;
    /// If it floats, what is beneath it comes back.
    Q_INVOKABLE void erase();
    /// Locks the cells against the solver's aids, or unlocks them if all are locked.
    Q_INVOKABLE void toggleLock();
    /// False if the patch cannot go there.
    bool paste(const Level& patch, Point corner);
    /// The level as moveBy would leave it; none if that would be refused.
    [[nodiscard]] std::optional<Level> movedBy(Point step) const;
    void moveBy(Point step);
    /// By a cell, to the north for 0 and on clockwise.
    Q_INVOKABLE void nudge(int way);
    /// About its middle. A selection of the whole map turns the map.
    void turn(Turning turning);

signals:
    void changed();
    void objected(const QString& reason);

private:
    /// What floats, or else the selected cells, lifted where they are. Null with no selection.
    [[nodiscard]] Floating lifted() const;
    bool change(Floating before, FloatingSelection after, const QString& label);
    void follow();
    void show(std::optional<Area> area);

    Document& document_;
    Stage& stage_;
    std::optional<Area> area_;
    bool isFloating_ = false;
    bool isOverhanging_ = false;
};

}  // namespace tileproof::editor

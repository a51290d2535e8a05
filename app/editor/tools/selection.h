#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/document.h"
#include "app/editor/view/stage.h"
#include "core/edit/patch.h"

namespace tileproof::editor {

/// A rectangle of the map, and what can be done to it as a whole.
class Selection : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its selection.")
    Q_PROPERTY(bool exists READ exists NOTIFY changed)

public:
    Selection(Document& document, Stage& stage);

    [[nodiscard]] bool exists() const { return area_.has_value(); }
    [[nodiscard]] std::optional<Area> area() const { return area_; }
    /// What is off the map is left out.
    void select(std::optional<Area> area);
    Q_INVOKABLE void selectAll() { select(Area{{}, document_.level().size()}); }
    Q_INVOKABLE void deselect() { select(std::nullopt); }

    Q_INVOKABLE void copy() const;
    Q_INVOKABLE void erase();
    /// Locks the cells against the solver's aids, or unlocks them if all are locked.
    Q_INVOKABLE void toggleLock();
    /// The level with the selection's corner moved, as far as the map allows.
    [[nodiscard]] std::optional<Level> movedTo(Point corner) const;
    void moveTo(Point corner);
    /// By a cell, to the north for 0 and on clockwise.
    Q_INVOKABLE void nudge(int way);
    /// About its middle. A selection of the whole map turns the map.
    void turn(Turning turning);

signals:
    void changed();
    void objected(const QString& reason);

private:
    [[nodiscard]] std::optional<Level> replacedBy(const Level& patch, Point corner) const;

    Document& document_;
    Stage& stage_;
    std::optional<Area> area_;
};

}  // namespace tileproof::editor

#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/play/chart.h"
#include "app/editor/play/orders.h"
#include "app/editor/play/turn_clock.h"
#include "app/editor/settings/preferences.h"
#include "app/editor/sound/effects.h"

namespace tileproof::editor {

/// What the editor and the player share: a level, the stage that shows it, and the parts that play it.
class LevelHost : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It is the base of the editor and the player.")
    Q_PROPERTY(tileproof::editor::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(tileproof::editor::Document* document READ document CONSTANT)
    Q_PROPERTY(tileproof::editor::Stage* stage READ stage CONSTANT)
    Q_PROPERTY(tileproof::editor::Playtest* playtest READ playtest CONSTANT)
    Q_PROPERTY(tileproof::editor::Orders* orders READ orders CONSTANT)
    Q_PROPERTY(tileproof::editor::Menus* menus READ menus CONSTANT)
    Q_PROPERTY(tileproof::editor::TurnClock* turnClock READ turnClock CONSTANT)
    Q_PROPERTY(tileproof::editor::Chart* chart READ chart CONSTANT)
    Q_PROPERTY(tileproof::editor::Effects* effects READ effects CONSTANT)
    /// False while a page or menu covers the level, whose keys then do nothing.
    Q_PROPERTY(bool attended MEMBER isAttended_ NOTIFY attendedChanged)

public:
    /// `keyGroup` names the settings that hold its keys.
    LevelHost(const QString& keyGroup, Registry games);

    Preferences* preferences() { return &preferences_; }
    Document* document() { return &document_; }
    Stage* stage() { return &stage_; }
    Playtest* playtest() { return &playtest_; }
    Orders* orders() { return &orders_; }
    Menus* menus() { return &menus_; }
    TurnClock* turnClock() { return &turnClock_; }
    Chart* chart() { return &chart_; }
    Effects* effects() { return &effects_; }

signals:
    void attendedChanged();

protected:
    /// Puts the document's level on the stage, as it is drawn.
    void showLevel();

private:
    void followPreferences();

    Preferences preferences_;
    Document document_;
    Stage stage_;
    Playtest playtest_{document_, stage_};
    Orders orders_{document_, playtest_, stage_};
    Menus menus_{document_, playtest_, stage_};
    TurnClock turnClock_{document_, playtest_, menus_};
    Chart chart_{playtest_};
    Effects effects_{playtest_};
    bool isAttended_ = false;
};

}  // namespace tileproof::editor

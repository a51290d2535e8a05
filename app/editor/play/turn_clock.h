#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QTimer>

#include "app/editor/play/menus.h"

namespace tileproof::editor {

/// Lets the turns of a live game pass by themselves.
class TurnClock : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its turn clock.")
    Q_PROPERTY(bool available READ isAvailable NOTIFY changed)
    Q_PROPERTY(bool running READ isRunning WRITE setRunning NOTIFY changed)
    Q_PROPERTY(qreal speed READ speed WRITE setSpeed NOTIFY changed)

public:
    TurnClock(Document& document, Playtest& playtest, Menus& menus);

    [[nodiscard]] bool isAvailable() const;
    [[nodiscard]] bool isRunning() const { return timer_.isActive(); }
    void setRunning(bool isRunning);
    [[nodiscard]] qreal speed() const { return speed_; }
    void setSpeed(qreal speed);
    /// Pauses, and lets one turn pass.
    Q_INVOKABLE void step();

signals:
    void changed();

private:
    void pass() { menus_.press(menus_.buttons().value(0)); }
    void follow();

    Document& document_;
    Playtest& playtest_;
    Menus& menus_;
    QTimer timer_;
    qreal speed_ = 1;
    int movesSeen_ = 0;
};

}  // namespace tileproof::editor

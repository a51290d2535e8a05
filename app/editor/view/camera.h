#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QQuaternion>
#include <QSizeF>
#include <QVariantAnimation>
#include <QVector3D>

#include "core/grid/picking.h"
#include "core/grid/transform.h"

namespace tileproof::editor {

/// Looks down on the map from one of four sides, and keeps all of it in view until zoomed.
class Camera : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(MapCamera)
    QML_UNCREATABLE("The editor owns its camera.")
    Q_PROPERTY(QSizeF viewport READ viewport WRITE setViewport NOTIFY moved)
    Q_PROPERTY(QVector3D position READ position NOTIFY moved)
    Q_PROPERTY(QQuaternion orientation READ orientation NOTIFY moved)
    Q_PROPERTY(float distance READ distance NOTIFY moved)
    Q_PROPERTY(float reach READ reach NOTIFY moved)
    Q_PROPERTY(float bearing READ bearing NOTIFY moved)
    Q_PROPERTY(bool turning READ isTurning NOTIFY moved)
    Q_PROPERTY(int quarter READ quarter NOTIFY quarterChanged)
    Q_PROPERTY(bool topDown READ isTopDown WRITE setTopDown NOTIFY moved)
    Q_PROPERTY(float squash READ squash NOTIFY moved)
    Q_PROPERTY(float fieldOfView READ fieldOfView CONSTANT)

public:
    Camera();

    /// `heading` is the compass direction looked toward, in degrees, before the isometric offset.
    static QQuaternion orientationAt(float heading);
    static float fieldOfView() { return 20; }

    [[nodiscard]] QSizeF viewport() const { return viewport_; }
    void setViewport(QSizeF viewport);
    [[nodiscard]] QVector3D position() const;
    [[nodiscard]] QQuaternion orientation() const { return QQuaternion::fromEulerAngles(-pitch(), -bearing(), 0); }
    [[nodiscard]] float distance() const;
    /// No part of the map is further than this from what is looked at.
    [[nodiscard]] float reach() const;
    /// The compass direction that is up on screen, in degrees.
    [[nodiscard]] float bearing() const;
    [[nodiscard]] bool isTurning() const { return turn_.state() == QAbstractAnimation::Running; }
    /// 0 looks north, 1 east, 2 south and 3 west.
    [[nodiscard]] int quarter() const { return quarters_ & 3; }

    /// Looks down steeply and squarely, as on a card table.
    void setTabletop(bool isTabletop) { isTabletop_ = isTabletop; }
    [[nodiscard]] bool isTabletop() const { return isTabletop_; }
    /// Looks squarely at sprites, which must stay easy to read.
    void setSprites(bool hasSprites) { hasSprites_ = hasSprites; }
    /// For a level with more sprites than can be drawn as blocks.
    void setAlwaysTopDown(bool isAlways);
    /// By how much all heights are multiplied. Sprites stand low, and from above they are a flat picture.
    [[nodiscard]] float squash() const;
    /// Shows all of an area whose highest point is at `top`, in elevations.
    void frame(Area area, int top);
    /// Moves along the ground, and keeps its zoom and its angles.
    void shift(Point cells);
    Q_INVOKABLE void turn(int quartersClockwise);
    Q_INVOKABLE void zoom(qreal factor, QPointF toward);
    Q_INVOKABLE void pan(QPointF pixels);
    /// Turns and tilts freely, until `settle` brings it to rest at the nearest of the four views.
    Q_INVOKABLE void orbit(QPointF pixels);
    Q_INVOKABLE void settle();
    [[nodiscard]] bool isTopDown() const { return isTopDown_ || isAlwaysTopDown_; }
    void setTopDown(bool isTopDown);
    /// Pans to a place, unless it is well within the view.
    void reveal(QVector3D place);

    [[nodiscard]] Ray rayThrough(QPointF pixel) const;
    [[nodiscard]] QPointF pixelOf(QVector3D place) const;

signals:
    void moved();
    void quarterChanged();

private:
    [[nodiscard]] float pitch() const { return isTopDown() ? 90 : pitch_; }
    /// Of the view at distance 1.
    [[nodiscard]] QVector2D halfExtent() const;
    [[nodiscard]] QVector3D offsetOf(QPointF pixels) const;

    QSizeF viewport_{800, 600};
    QVector3D centre_;
    QVector3D halfSize_{1, 1, 1};
    QVector3D pan_;
    float zoom_ = 1;
    int quarters_ = 0;
    float heading_ = 0;
    float pitch_;
    bool isTopDown_ = false;
    bool isTabletop_ = false;
    bool hasSprites_ = false;
    bool isAlwaysTopDown_ = false;
    QVariantAnimation turn_;
};

}  // namespace tileproof::editor

#include "app/editor/view/camera.h"

#include <QVector2D>
#include <QtMath>
#include <algorithm>

#include "app/drawing/mesh.h"

namespace tileproof::editor {
namespace {

constexpr float kPitch = 54;
constexpr float kTabletopPitch = 72;
constexpr float kSpritePitch = 60;
// Off the compass by enough to show two sides of everything.
constexpr float kOffset = -16;

}  // namespace

Camera::Camera() : pitch_(kPitch) {
    turn_.setDuration(260);
    turn_.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&turn_, &QVariantAnimation::valueChanged, this, [this](const QVariant& heading) {
        heading_ = heading.toFloat();
        emit moved();
    });
    connect(&turn_, &QVariantAnimation::finished, this, &Camera::moved);
}

QQuaternion Camera::orientationAt(float heading) {
    return QQuaternion::fromEulerAngles(-kPitch, -(heading + kOffset), 0);
}

void Camera::setViewport(QSizeF viewport) {
    if (viewport == viewport_ || viewport.isEmpty()) return;
    viewport_ = viewport;
    emit moved();
}

QVector2D Camera::halfExtent() const {
    const float vertical = std::tan(qDegreesToRadians(fieldOfView() / 2));
    return {vertical * static_cast<float>(viewport_.width() / viewport_.height()), vertical};
}

float Camera::distance() const {
    const float fill = isTabletop_ ? 0.99F : 0.92F;
    // A tiny map is not blown up to fill the window.
    float needed = 2.6F / halfExtent().y();
    for (int corner = 0; corner < 8; ++corner) {
        const auto sign = [corner](int bit) { return (corner & bit) == 0 ? -1.0F : 1.0F; };
        const QVector3D seen = orientation().conjugated() * (halfSize_ * QVector3D(sign(1), sign(2), sign(4)));
        const QVector2D across = QVector2D(std::abs(seen.x()), std::abs(seen.y())) / (halfExtent() * fill);
        needed = std::max(needed, seen.z() + std::max(across.x(), across.y()));
    }
    return needed / zoom_;
}

float Camera::reach() const {
    constexpr float kRoomToBuild = 20;
    return halfSize_.length() + pan_.length() + kRoomToBuild;
}

float Camera::bearing() const {
    return heading_ + (isTopDown() || isTabletop_ || hasSprites_ ? 0 : kOffset);
}

QVector3D Camera::position() const {
    return centre_ + pan_ + (orientation() * QVector3D(0, 0, distance()));
}

void Camera::setAlwaysTopDown(bool isAlways) {
    if (std::exchange(isAlwaysTopDown_, isAlways) != isAlways) emit moved();
}

float Camera::squash() const {
    if (!hasSprites_) return 1;
    return isTopDown() ? 0.02F : 0.5F;
}

void Camera::shift(Point cells) {
    centre_ += QVector3D(static_cast<float>(cells.x), 0, static_cast<float>(cells.y));
    emit moved();
}

void Camera::frame(Area area, int top) {
    const Size map = area.size;
    constexpr float kMargin = 0.25F;
    const QVector3D least(-0.5F - kMargin, (static_cast<float>(kTableHeight) * kRise) - kMargin, -0.5F - kMargin);
    const QVector3D most(static_cast<float>(map.width) - 0.5F + kMargin, static_cast<float>(top) * kRise,
                         static_cast<float>(map.height) - 0.5F + kMargin);
    centre_ = (least + most) / 2;
    halfSize_ = (most - least) / 2;
    pan_ = {};
    zoom_ = 1;
    pitch_ = isTabletop_ ? kTabletopPitch : hasSprites_ ? kSpritePitch : kPitch;
    shift(area.corner);
}

void Camera::turn(int quartersClockwise) {
    quarters_ += quartersClockwise;
    const float from = heading_;
    turn_.stop();
    turn_.setKeyValues({{0, from}, {1, 90.0F * static_cast<float>(quarters_)}});
    turn_.start();
    emit quarterChanged();
}

QVector3D Camera::offsetOf(QPointF pixels) const {
    const QVector2D share(static_cast<float>(2 * pixels.x() / viewport_.width()),
                          static_cast<float>(-2 * pixels.y() / viewport_.height()));
    return orientation() * QVector3D(share * halfExtent());
}

void Camera::zoom(qreal factor, QPointF toward) {
    const float before = distance();
    const float closest = 1.5F / halfExtent().y();
    zoom_ = std::clamp(zoom_ * static_cast<float>(factor), 0.4F, std::max(1.0F, before * zoom_ / closest));
    pan_ += offsetOf(toward - QRectF({}, viewport_).center()) * (before - distance());
    emit moved();
}

void Camera::pan(QPointF pixels) {
    pan_ -= offsetOf(pixels) * distance();
    emit moved();
}

void Camera::orbit(QPointF pixels) {
    constexpr float kDegreesPerPixel = 0.35F;
    turn_.stop();
    heading_ += kDegreesPerPixel * static_cast<float>(pixels.x());
    // Picking needs every ray to point down.
    pitch_ = std::clamp(pitch() + (kDegreesPerPixel * static_cast<float>(pixels.y())), 22.0F, 88.0F);
    isTopDown_ = false;
    emit moved();
}

void Camera::settle() {
    turn(qRound(heading_ / 90) - quarters_);
}

void Camera::setTopDown(bool isTopDown) {
    isTopDown_ = isTopDown;
    emit moved();
}

void Camera::reveal(QVector3D place) {
    if (QRectF({}, viewport_).adjusted(40, 40, -40, -40).contains(pixelOf(place))) return;
    pan_ = place - centre_;
    emit moved();
}

QPointF Camera::pixelOf(QVector3D place) const {
    const QVector3D seen = orientation().conjugated() * ((place * QVector3D(1, squash(), 1)) - position());
    const QVector2D share = QVector2D(seen) / (halfExtent() * -seen.z());
    return {(1 + share.x()) * viewport_.width() / 2, (1 - share.y()) * viewport_.height() / 2};
}

Ray Camera::rayThrough(QPointF pixel) const {
    const auto inCells = [rise = kRise * squash()](QVector3D world) {
        return Vector3{world.x(), world.z(), world.y() / rise};
    };
    const QVector3D ahead = orientation() * QVector3D(0, 0, -1);
    return {inCells(position()), inCells(ahead + offsetOf(pixel - QRectF({}, viewport_).center()))};
}

}  // namespace tileproof::editor

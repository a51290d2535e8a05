#include "app/drawing/coil.h"

#include <QVector2D>
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace tileproof {

Mesh coilMesh(int rings, QVector3D from, QVector3D to, float progress) {
    constexpr float kPi = std::numbers::pi_v<float>;
    constexpr QVector3D kUp(0, 1, 0);
    // The share of the step for which each ring is in the air.
    constexpr float kFlight = 0.45F;
    const float pitch = 0.66F / static_cast<float>(rings);
    const std::array<QVector2D, 5> profile{{{0.23F, -0.35F * pitch},
                                            {0.32F, -0.35F * pitch},
                                            {0.32F, 0.35F * pitch},
                                            {0.23F, 0.35F * pitch},
                                            {0.23F, -0.35F * pitch}}};
    const QVector3D axle = QVector3D::crossProduct(kUp, to - from);
    Mesh mesh;
    for (int index = 0; index < rings; ++index) {
        const float height = (static_cast<float>(index) + 0.5F) / static_cast<float>(rings);
        const float flown = std::clamp((progress - ((1 - height) * (1 - kFlight))) / kFlight, 0.0F, 1.0F);
        const float across = (1 - std::cos(kPi * flown)) / 2;
        const float level = std::lerp(height, 1 - height, flown);
        QMatrix4x4 place;
        place.translate(
            from + ((to - from) * across) +
            (kUp * ((0.66F * level) + ((0.5F + (std::abs(to.y() - from.y()) / 2)) * std::sin(kPi * flown)))));
        if (flown > 0 && !axle.isNull()) place.rotate(180 * flown, axle);
        Mesh ring;
        ring.addLathe(profile, 12, std::array{QColor::fromHsvF(0.76F * (1 - level), 0.72F, 0.96F)}, 1);
        mesh.add(ring, place);
    }
    return mesh;
}

}  // namespace tileproof

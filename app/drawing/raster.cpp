#include "app/drawing/raster.h"

#include <QPolygonF>
#include <algorithm>
#include <cmath>
#include <limits>

#include "core/grid/geometry.h"

namespace tileproof {
namespace {

QRgb shade(const QVector4D& colour, const QVector3D& normal) {
    static const QVector3D kToLight = QVector3D(-0.35F, -0.65F, 0.68F).normalized();
    const float light = 0.38F + (0.66F * std::max(0.0F, QVector3D::dotProduct(normal.normalized(), kToLight)));
    const auto channel = [light](float value) {
        return static_cast<int>(255 * std::pow(std::min(1.0F, value * light), 1 / 2.2F));
    };
    return qRgb(channel(colour.x()), channel(colour.y()), channel(colour.z()));
}

QImage rasterise(const Mesh& mesh, int side) {
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    Grid<float> nearest({side, side}, std::numeric_limits<float>::lowest());
    const auto area = [](QVector3D a, QVector3D b, QVector3D c) {
        return QVector3D::crossProduct(b - a, c - a).z();
    };
    for (std::size_t first = 0; first < mesh.vertices().size(); first += 3) {
        const std::span corners = std::span(mesh.vertices()).subspan(first, 3);
        const QVector3D a = corners[0].position;
        const QVector3D b = corners[1].position;
        const QVector3D c = corners[2].position;
        const float whole = area(a, b, c);
        if (whole >= 0) continue;
        const QRect box =
            QPolygonF({a.toPointF(), b.toPointF(), c.toPointF()}).boundingRect().toAlignedRect() & image.rect();
        for (int y = box.top(); y <= box.bottom(); ++y) {
            for (int x = box.left(); x <= box.right(); ++x) {
                const QVector3D pixel(QPointF(x + 0.5, y + 0.5));
                const QVector3D weights =
                    QVector3D(area(pixel, b, c), area(a, pixel, c), area(a, b, pixel)) / whole;
                const float depth = QVector3D::dotProduct(weights, {a.z(), b.z(), c.z()});
                if (std::min({weights.x(), weights.y(), weights.z()}) < 0 || depth < nearest[{x, y}]) continue;
                nearest[{x, y}] = depth;
                image.setPixel(
                    x, y,
                    shade(corners[0].colour, (corners[0].normal * weights.x()) + (corners[1].normal * weights.y()) +
                                                 (corners[2].normal * weights.z())));
            }
        }
    }
    return image;
}

}  // namespace

QImage pictureOf(const Mesh& mesh, int side) {
    constexpr int kOversampling = 3;
    QMatrix4x4 toPixels;
    toPixels.scale(static_cast<float>(side * kOversampling));
    toPixels.translate(0.5F, 0.5F);
    Mesh scaled;
    scaled.add(mesh, toPixels);
    return rasterise(scaled, side * kOversampling)
        .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Mesh fittedTo(const Mesh& mesh, float share, float mostScale) {
    QRectF bounds;
    for (const Vertex& vertex : mesh.vertices()) bounds |= QRectF(vertex.position.toPointF(), QSizeF(1e-4, 1e-4));
    QMatrix4x4 fit;
    fit.scale(std::min(mostScale, share / static_cast<float>(std::max(bounds.width(), bounds.height()))));
    fit.translate(-QVector3D(bounds.center()));
    Mesh fitted;
    fitted.add(mesh, fit);
    return fitted;
}

}  // namespace tileproof

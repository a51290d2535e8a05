#include "app/drawing/mesh.h"

#include <QVector2D>
#include <array>
#include <cmath>
#include <numbers>

namespace tileproof {
namespace {

QVector4D linear(const QColor& colour) {
    constexpr float kGamma = 2.2F;
    return {std::pow(colour.redF(), kGamma), std::pow(colour.greenF(), kGamma), std::pow(colour.blueF(), kGamma),
            1};
}

QVector2D outwardNormal(QVector2D from, QVector2D to) {
    return QVector2D(to.y() - from.y(), from.x() - to.x()).normalized();
}

/// A gentle bend is shaded as a curve, and a sharp one as an edge.
QVector2D blended(QVector2D own, QVector2D neighbour) {
    return QVector2D::dotProduct(own, neighbour) > 0.75F ? (own + neighbour).normalized() : own;
}

bool isShift(const QMatrix4x4& transform, QVector3D shift) {
    QMatrix4x4 plain;
    plain.translate(shift);
    return transform == plain;
}

}  // namespace

void Mesh::addPolygon(std::span<const QVector3D> corners, const QColor& colour) {
    const QVector4D shade = linear(colour);
    for (std::size_t index = 2; index < corners.size(); ++index) {
        const QVector3D area =
            QVector3D::crossProduct(corners[index - 1] - corners[0], corners[index] - corners[0]);
        if (area.length() < 1e-7F) continue;
        for (const std::size_t corner : {std::size_t{0}, index - 1, index}) {
            vertices_.push_back({corners[corner], area / area.length(), shade});
        }
    }
}

void Mesh::addQuad(QVector3D a, QVector3D b, QVector3D c, QVector3D d, const QColor& colour) {
    addPolygon(std::array{a, b, c, d}, colour);
}

void Mesh::addLoft(std::span<const Ring> rings, const QColor& colour) {
    addPolygon(Ring(rings.front().rbegin(), rings.front().rend()), colour);
    addPolygon(rings.back(), colour);
    for (std::size_t level = 1; level < rings.size(); ++level) {
        const Ring& low = rings[level - 1];
        const Ring& high = rings[level];
        for (std::size_t index = 0; index < low.size(); ++index) {
            const std::size_t next = (index + 1) % low.size();
            addQuad(low[index], low[next], high[next], high[index], colour);
        }
    }
}

void Mesh::addLathe(std::span<const QVector2D> profile, int sides, std::span<const QColor> colours, int stripes) {
    const auto spun = [sides](QVector2D point, int side) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(side) / static_cast<float>(sides);
        return QVector3D(point.x() * std::sin(angle), point.y(), point.x() * std::cos(angle));
    };
    for (std::size_t index = 1; index < profile.size(); ++index) {
        const QVector2D own = outwardNormal(profile[index - 1], profile[index]);
        const std::array normals{
            index > 1 ? blended(own, outwardNormal(profile[index - 2], profile[index - 1])) : own,
            index + 1 < profile.size() ? blended(own, outwardNormal(profile[index], profile[index + 1])) : own};
        for (int side = 0; side < sides; ++side) {
            const QVector4D shade = linear(colours[(side * stripes / sides) % colours.size()]);
            for (const auto& [round, up] : {std::pair{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
                vertices_.push_back(
                    {spun(profile[index - 1 + up], side + round), spun(normals[up], side + round), shade});
            }
        }
    }
}

void Mesh::add(const Mesh& other, const QMatrix4x4& transform) {
    if (other.vertices_.empty()) return;
    if (transform.isIdentity()) {
        vertices_.insert(vertices_.end(), other.vertices_.begin(), other.vertices_.end());
        return;
    }
    if (const QVector3D shift = transform.column(3).toVector3D(); isShift(transform, shift)) {
        for (const Vertex& vertex : other.vertices_)
            vertices_.push_back({vertex.position + shift, vertex.normal, vertex.colour});
        return;
    }
    const QMatrix4x4 forNormals = transform.inverted().transposed();
    for (const Vertex& vertex : other.vertices_) {
        vertices_.push_back(
            {transform.map(vertex.position), forNormals.mapVector(vertex.normal).normalized(), vertex.colour});
    }
}

}  // namespace tileproof

#pragma once

// Coloured triangles. In world space x is east, z south and y up, and a cell is 1 across.

#include <QColor>
#include <QMatrix4x4>
#include <QVector3D>
#include <span>
#include <vector>

namespace tileproof {

/// The height of one elevation, or of one actor. Less than a cell's width, so that walls hide less.
inline constexpr float kRise = 0.72F;

struct Vertex {
    QVector3D position;
    QVector3D normal;
    /// Linear RGBA.
    QVector4D colour;
};

/// Points round a shape, anticlockwise as seen from outside or above.
using Ring = std::vector<QVector3D>;

class Mesh {
public:
    [[nodiscard]] const std::vector<Vertex>& vertices() const { return vertices_; }

    /// The polygon must be flat and convex.
    void addPolygon(std::span<const QVector3D> corners, const QColor& colour);
    void addQuad(QVector3D a, QVector3D b, QVector3D c, QVector3D d, const QColor& colour);
    /// Joins rings of equal length, from the bottom up, and closes both ends.
    void addLoft(std::span<const Ring> rings, const QColor& colour);
    /// Spins (radius, height) points round the y axis. The colours take turns round it, in `stripes` bands.
    void addLathe(std::span<const QVector2D> profile, int sides, std::span<const QColor> colours, int stripes);
    /// Moves each vertex, leaving its normal.
    template <class Shift>
    void warp(Shift shift) {
        for (Vertex& vertex : vertices_) vertex.position += shift(vertex.position);
    }
    void add(const Mesh& other, const QMatrix4x4& transform);

private:
    std::vector<Vertex> vertices_;
};

}  // namespace tileproof

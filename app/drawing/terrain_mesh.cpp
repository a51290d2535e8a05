#include "app/drawing/terrain_mesh.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "core/grid/picking.h"

namespace tileproof {
namespace {

constexpr float kFloor = kTableHeight;

/// Anticlockwise from above; side i, from corner i to the next, faces kSides[i].
constexpr std::array<QVector3D, 4> kCorners{
    {{-0.5F, 0, -0.5F}, {-0.5F, 0, 0.5F}, {0.5F, 0, 0.5F}, {0.5F, 0, -0.5F}}};
constexpr std::array kSides{Direction::West, Direction::South, Direction::East, Direction::North};

QVector3D centreOf(Point cell, float height) {
    return {static_cast<float>(cell.x), height * kRise, static_cast<float>(cell.y)};
}

/// Higher ground is paler, and a faint check tells neighbours apart.
QColor topColour(const QColor& base, Point cell, const TileShape& shape) {
    const float paleness = 0.85F * (1 - std::exp(-0.115F * static_cast<float>(shape.middle())));
    const auto paler = [paleness](float value, float palest) { return value + ((palest - value) * paleness); };
    const QColor colour =
        QColor::fromRgbF(paler(base.redF(), 1), paler(base.greenF(), 0.98F), paler(base.blueF(), 0.78F));
    return (cell.x + cell.y) % 2 == 0 ? colour : colour.darker(104);
}

void addTop(Mesh& mesh, Point cell, const TerrainTile& tile, const Piece& piece) {
    constexpr float kInset = 0.95F;
    const QColor colour = topColour(piece.top, cell, tile.shape);
    QMatrix4x4 onto = ontoTile(cell, tile.shape);
    std::array<QVector3D, 4> inner;
    std::ranges::transform(kCorners, inner.begin(), [&](QVector3D corner) { return onto.map(corner * kInset); });
    mesh.addPolygon(inner, colour);
    for (std::size_t side = 0; side < 4; ++side) {
        const std::size_t next = (side + 1) % 4;
        mesh.addQuad(onto.map(kCorners[side]), onto.map(kCorners[next]), inner[next], inner[side],
                     colour.darker(116));
    }
    if (tile.shape.downhill && !piece.motion) {
        // Seen from its high side a slope can pass for flat ground.
        QMatrix4x4 downhill = onto;
        downhill.rotate(-90.0F * static_cast<float>(indexOf(*tile.shape.downhill)), 0, 1, 0);
        mesh.add(commonPieces()["slope-arrow"].mesh, downhill);
    }
    onto.rotate(static_cast<float>(-tile.look.degreesClockwise), 0, 1, 0);
    mesh.add(piece.mesh, onto);
}

/// In bands of one elevation, so that a height can be counted.
void addSide(Mesh& mesh, const Terrain& terrain, Point cell, const TileShape& shape, std::size_t side,
             const Piece& piece, bool isPatterned) {
    const QColor& colour = piece.side;
    const QVector3D left = kCorners[side];
    const QVector3D right = kCorners[(side + 1) % 4];
    const auto topAt = [&](QVector3D corner) { return static_cast<float>(shape.heightAt(corner.x(), corner.z())); };

    float hiddenUpTo = kFloor;
    const Point beside = cell + kSides[side];
    if (const auto other = terrain.size().contains(beside) ? terrain[beside] : std::nullopt) {
        const auto theirsAt = [&](QVector3D corner) {
            return other->shape.heightAt(corner.x() + static_cast<float>(cell.x - beside.x),
                                         corner.z() + static_cast<float>(cell.y - beside.y));
        };
        hiddenUpTo = static_cast<float>(std::min(theirsAt(left), theirsAt(right)));
    }
    for (int band = static_cast<int>(std::floor(hiddenUpTo));
         static_cast<float>(band) < std::max(topAt(left), topAt(right)); ++band) {
        const float bottom = std::max(static_cast<float>(band), hiddenUpTo);
        const auto capAt = [&](QVector3D corner) {
            return corner + centreOf(cell, std::clamp(topAt(corner), bottom, static_cast<float>(band + 1)));
        };
        mesh.addQuad(left + centreOf(cell, bottom), right + centreOf(cell, bottom), capAt(right), capAt(left),
                     band % 2 == 0 ? colour : colour.darker(118));
        if (!isPatterned || bottom != static_cast<float>(band) || std::min(topAt(left), topAt(right)) < bottom + 1)
            continue;
        // The pattern is drawn flat, and stood up on each whole band.
        QMatrix4x4 onto;
        onto.translate(centreOf(cell, bottom + 0.5F));
        onto.rotate(90.0F * (static_cast<float>(side) - 1), 0, 1, 0);
        onto.translate(0, 0, 0.504F);
        onto.rotate(90, 1, 0, 0);
        mesh.add(piece.mesh, onto);
    }
}

}  // namespace

QMatrix4x4 ontoTile(Point cell, const TileShape& shape) {
    const auto middle = static_cast<float>(shape.heightAt(0, 0));
    QMatrix4x4 transform;
    transform.translate(centreOf(cell, middle));
    transform(1, 0) = (static_cast<float>(shape.heightAt(1, 0)) - middle) * kRise;
    transform(1, 2) = (static_cast<float>(shape.heightAt(0, 1)) - middle) * kRise;
    return transform;
}

QMatrix4x4 ontoCell(const Terrain& terrain, Point cell) {
    const auto& tile = terrain[cell];
    QMatrix4x4 onto = ontoTile(cell, tile ? tile->shape : TileShape());
    if (!tile) onto.translate(0, kFloor * kRise, 0);
    return onto;
}

Mesh terrainMesh(const Pieces& pieces, const Terrain& terrain) {
    Mesh mesh;
    for (const Point cell : terrain.size().cells()) {
        const auto& tile = terrain[cell];
        if (!tile) continue;
        const Piece& piece = pieces[tile->look.name];
        addTop(mesh, cell, *tile, piece);
        const Piece& sides = tile->sides.empty() ? piece : pieces[tile->sides];
        for (std::size_t side = 0; side < 4; ++side)
            addSide(mesh, terrain, cell, tile->shape, side, sides, &sides != &piece);
    }
    return mesh;
}

Mesh movingTerrainMesh(const Pieces& pieces, const Terrain& terrain, float seconds) {
    Mesh mesh;
    std::map<std::string_view, Mesh> parts;
    for (const Point cell : terrain.size().cells()) {
        const auto& tile = terrain[cell];
        if (!tile) continue;
        const auto [part, isNew] = parts.try_emplace(tile->look.name);
        if (isNew) part->second = movingMesh(pieces[tile->look.name], seconds);
        if (part->second.vertices().empty()) continue;
        QMatrix4x4 onto = ontoTile(cell, tile->shape);
        onto.rotate(static_cast<float>(-tile->look.degreesClockwise), 0, 1, 0);
        mesh.add(part->second, onto);
    }
    return mesh;
}

Mesh tableMesh(const Terrain& terrain, const Piece& table) {
    constexpr float kRim = 0.22F;
    const auto width = static_cast<float>(terrain.size().width);
    const auto depth = static_cast<float>(terrain.size().height);
    const QVector3D middle((width - 1) / 2, kFloor * kRise, (depth - 1) / 2);
    const auto ring = [&](float margin, float drop) {
        Ring points;
        for (const QVector3D corner : kCorners) {
            points.push_back(middle + (corner * QVector3D(width + (2 * margin), 0, depth + (2 * margin))) -
                             QVector3D(0, drop, 0));
        }
        return points;
    };
    Mesh mesh;
    mesh.addLoft(std::array{ring(kRim, 0.3F), ring(kRim, 0.07F), ring(kRim - 0.05F, 0.02F)}, table.side);
    for (const Point cell : terrain.size().cells()) {
        if (terrain[cell]) continue;
        std::array<QVector3D, 4> square;
        std::ranges::transform(kCorners, square.begin(),
                               [&](QVector3D corner) { return (corner * 0.94F) + centreOf(cell, kFloor); });
        mesh.addPolygon(square, table.top);
    }
    return mesh;
}

}  // namespace tileproof

#include "app/editor/view/level_meshes.h"

#include <QVector2D>
#include <map>
#include <set>

#include "app/drawing/terrain_mesh.h"
#include "app/editor/view/poses.h"

namespace tileproof::editor {
namespace {

constexpr QVector3D kUp(0, 1, 0);

void addDots(Mesh& mesh, QVector3D from, QVector3D to, const QColor& colour) {
    constexpr float kRadius = 0.05F;
    const float length = (to - from).length();
    const int dots = std::min(40, 4 + static_cast<int>(3.5F * length));
    Mesh dot;
    dot.addLathe(std::array<QVector2D, 3>{{{0, -kRadius}, {kRadius, 0}, {0, kRadius}}}, 5, {&colour, 1}, 1);
    for (int index = 1; index < dots; ++index) {
        const float along = static_cast<float>(index) / static_cast<float>(dots);
        QMatrix4x4 place;
        place.translate(from + ((to - from) * along) + (kUp * (1.6F + (0.4F * length)) * along * (1 - along)));
        mesh.add(dot, place);
    }
}

QMatrix4x4 placeOf(const Terrain& terrain, const Decal& decal) {
    QMatrix4x4 onto = ontoCell(terrain, decal.cell);
    onto.translate(0, decal.look.lift, 0);
    onto.rotate(static_cast<float>(-decal.look.degreesClockwise), kUp);
    onto.scale(decal.size);
    return onto;
}

}  // namespace

Mesh decalMesh(const Pieces& pieces, const Terrain& terrain, std::span<const Decal> decals) {
    Mesh mesh;
    for (const Decal& decal : decals) mesh.add(pieces[decal.look.name].mesh, placeOf(terrain, decal));
    return mesh;
}

Mesh movingDecalMesh(const Pieces& pieces, const Terrain& terrain, std::span<const Decal> decals, float seconds) {
    Mesh mesh;
    std::map<std::string_view, Mesh> parts;
    for (const Decal& decal : decals) {
        const auto [part, isNew] = parts.try_emplace(decal.look.name);
        if (isNew) part->second = movingMesh(pieces[decal.look.name], seconds);
        if (!part->second.vertices().empty()) mesh.add(part->second, placeOf(terrain, decal));
    }
    return mesh;
}

Mesh levelMesh(const Level& level, const std::vector<Point>* cells) {
    Terrain terrain = level.game().looks().terrain(level);
    Scene scene = level.game().looks().scene(level);
    if (cells != nullptr) {
        Terrain chosen(level.size());
        for (const Point cell : *cells) chosen[cell] = terrain[cell];
        terrain = std::move(chosen);
        std::erase_if(scene.figures, [&](const Figure& figure) { return !terrain[figure.place.cell]; });
        std::erase_if(scene.decals, [&](const Decal& decal) { return !terrain[decal.cell]; });
        scene.beams.clear();
    }
    const Pieces& pieces = piecesOf(level.game());
    Mesh mesh = level.game().spec().hasSprites ? Mesh() : terrainMesh(pieces, terrain);
    mesh.add(movingTerrainMesh(pieces, terrain, 0), {});
    mesh.add(decalMesh(pieces, terrain, scene.decals), {});
    mesh.add(movingDecalMesh(pieces, terrain, scene.decals, 0), {});
    for (const Pose& pose : posesDuring(pieces, terrain, {}, {{}, scene}, 1))
        mesh.add(wholeMesh(*pose.piece), pose.transform());
    return mesh;
}

Mesh linkMesh(const Pieces& pieces, const Terrain& terrain, const std::vector<Link>& links) {
    Mesh mesh;
    for (const Link& link : links)
        addDots(mesh, ontoCell(terrain, link.from).map(QVector3D()), ontoCell(terrain, link.to).map(QVector3D()),
                pieces[link.look].tint);
    return mesh;
}

Mesh trailMesh(const Terrain& terrain, const Trail& trail, const QColor& colour, float aside) {
    Mesh mesh;
    std::set<std::tuple<Point, Point, int>> drawn;
    for (const auto& [from, to, move] : trail.legs) {
        if (!drawn.emplace(from.cell, to.cell, from.depth).second) continue;
        const auto onto = [&](Place place) {
            QMatrix4x4 transform = ontoCell(terrain, place.cell);
            transform.translate(aside, 0.07F + (aside / 20) + (kRise * static_cast<float>(place.depth)), aside);
            return transform;
        };
        const QVector3D way(static_cast<float>(to.cell.x - from.cell.x), 0,
                            static_cast<float>(to.cell.y - from.cell.y));
        if (way.length() > 1.5F) {
            addDots(mesh, onto(from).map(QVector3D()), onto(to).map(QVector3D()), colour);
            continue;
        }
        // Each half lies on its own tile, so that the ribbon follows slopes and steps.
        const QVector3D ahead = way.normalized() * 0.04F;
        const QVector3D left = QVector3D::crossProduct(kUp, ahead);
        Mesh leaving;
        leaving.addQuad(-ahead + left, -ahead - left, (way / 2) - left, (way / 2) + left, colour);
        mesh.add(leaving, onto(from));
        Mesh arriving;
        arriving.addQuad((-way / 2) + left, (-way / 2) - left, ahead - left, ahead + left, colour);
        arriving.addPolygon(std::array{(-way / 2) + (3 * left), (-way / 2) - (3 * left), (-way / 2) + (5 * ahead)},
                            colour);
        mesh.add(arriving, onto(to));
    }
    return mesh;
}

}  // namespace tileproof::editor

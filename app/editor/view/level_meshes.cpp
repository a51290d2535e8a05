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

QVector3D wayOf(const Trail::Leg& leg) {
    return {static_cast<float>(leg.to.cell.x - leg.from.cell.x), 0,
            static_cast<float>(leg.to.cell.y - leg.from.cell.y)};
}

/// How far a leg must run past the middle of its cell, in parts of its offset, to meet the next one.
float overrunBetween(const Trail::Leg& leg, const Trail::Leg& next) {
    if (leg.to.cell != next.from.cell || wayOf(leg).length() > 1.1F || wayOf(next).length() > 1.1F) return 0;
    return QVector3D::crossProduct(wayOf(leg), wayOf(next)).y();
}

void addLeg(Mesh& mesh, const Terrain& terrain, std::span<const Trail::Leg> legs, std::size_t index,
            const QColor& colour, float aside, bool isStrong) {
    const Trail::Leg& leg = legs[index];
    const QVector3D way = wayOf(leg);
    const QVector3D right = QVector3D::crossProduct(way.normalized(), kUp) * (0.1F + aside);
    const auto onto = [&](Place place) {
        QMatrix4x4 transform = ontoCell(terrain, place.cell);
        transform.translate(right + (kUp * ((isStrong ? 0.08F : 0.06F) + (aside / 20) +
                                            (kRise * static_cast<float>(place.depth)))));
        return transform;
    };
    if (way.length() > 1.5F)
        return addDots(mesh, onto(leg.from).map(QVector3D()), onto(leg.to).map(QVector3D()), colour);

    // Each half lies on its own tile, so that the ribbon follows slopes and steps.
    const QVector3D ahead = way.normalized() * (isStrong ? 0.036F : 0.016F);
    const QVector3D left = QVector3D::crossProduct(kUp, ahead);
    const QVector3D offset = way.normalized() * (0.1F + aside);
    const QVector3D start = -ahead - (offset * (index > 0 ? overrunBetween(legs[index - 1], leg) : 0));
    const QVector3D end = ahead + (offset * (index + 1 < legs.size() ? overrunBetween(leg, legs[index + 1]) : 0));
    Mesh leaving;
    leaving.addQuad(start + left, start - left, (way / 2) - left, (way / 2) + left, colour);
    mesh.add(leaving, onto(leg.from));
    Mesh arriving;
    arriving.addQuad((-way / 2) + left, (-way / 2) - left, end - left, end + left, colour);
    if (isStrong)
        arriving.addPolygon(std::array{(-way / 2) + (3 * left), (-way / 2) - (3 * left), (-way / 2) + (6 * ahead)},
                            colour);
    mesh.add(arriving, onto(leg.to));
}

/// A red arrow at the height of the units' heads.
void addAttack(Mesh& mesh, const Terrain& terrain, const Trail::Leg& attack) {
    const QColor red("#e02a1e");
    const QVector3D ahead = wayOf(attack).normalized();
    const QVector3D left = QVector3D::crossProduct(kUp, ahead) * 0.05F;
    const QVector3D tail = ahead * 0.22F;
    const QVector3D tip = wayOf(attack) - (ahead * 0.16F);
    const QVector3D neck = tip - (ahead * 0.28F);
    Mesh arrow;
    arrow.addQuad(tail + left, tail - left, neck - left, neck + left, red);
    arrow.addPolygon(std::array{neck + (3.2F * left), neck - (3.2F * left), tip}, red);
    QMatrix4x4 onto = ontoCell(terrain, attack.from.cell);
    onto.translate(0, 0.6F, 0);
    mesh.add(arrow, onto);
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

Mesh trailMesh(const Terrain& terrain, const Trail& trail, const QColor& colour, float aside, Stretch strong) {
    const QColor pale = QColor::fromHslF(colour.hslHueF(), 0.7F, 0.74F);
    Mesh mesh;
    std::set<std::tuple<Point, Point, int>> drawn;
    for (const bool isStrong : {true, false}) {
        for (std::size_t index = 0; index < trail.legs.size(); ++index) {
            const Trail::Leg& leg = trail.legs[index];
            if (strong.contains(leg.move) == isStrong &&
                drawn.emplace(leg.from.cell, leg.to.cell, leg.from.depth).second)
                addLeg(mesh, terrain, trail.legs, index, isStrong ? colour : pale, aside, isStrong);
        }
    }
    for (const Trail::Leg& attack : trail.attacks) {
        if (strong.contains(attack.move)) addAttack(mesh, terrain, attack);
    }
    return mesh;
}

}  // namespace tileproof::editor

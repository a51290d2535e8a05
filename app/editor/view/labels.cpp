#include "app/editor/view/labels.h"

#include <QLineF>

#include "app/drawing/terrain_mesh.h"
#include "app/editor/support/text.h"
#include "core/text/snippet.h"

namespace tileproof::editor {
namespace {

/// A way along the ground, one cell long: to the right on screen, or down.
QVector3D along(const Camera& camera, float right, float down) {
    return QQuaternion::fromAxisAndAngle(0, 1, 0, -camera.bearing()) * QVector3D(right, 0, down);
}

qreal pixelsOf(const Camera& camera, QVector3D middle, QVector3D way) {
    return QLineF(camera.pixelOf(middle - (way / 2)), camera.pixelOf(middle + (way / 2))).length();
}

bool hasRoomForNumbers(const Camera& camera, Size map) {
    constexpr qreal kSmallestCell = 26;
    const QVector3D middle(static_cast<float>(map.width) / 2, 0, static_cast<float>(map.height) / 2);
    return pixelsOf(camera, middle, along(camera, 1, 0)) >= kSmallestCell;
}

void addLabels(std::vector<MapLabel>& labels, const Camera& camera, const Relief& relief,
               const std::vector<Badge>& badges) {
    // Clear of the lettering on cards.
    const QVector3D aside = camera.isTabletop() ? along(camera, 0, -0.3F) : QVector3D();
    for (const auto& [text, colour, cell] : badges) {
        const float height = kRise * static_cast<float>(relief.stackHeights[cell]);
        labels.push_back(
            {camera.pixelOf(ontoCell(relief.terrain, cell).map(QVector3D(0, height, 0)) + aside), text, colour});
    }
}

void addLabels(std::vector<MapLabel>& labels, const Camera& camera, const std::vector<Pose>& poses) {
    for (const Pose& pose : poses) {
        if (pose.tag.label.empty()) continue;
        const QString name = toQt(pose.tag.label);
        labels.push_back({camera.pixelOf(pose.position + QVector3D(0, 1.25F, 0)),
                          QString("%1  ♥%2").arg(name, QString::number(pose.tag.health)), pose.piece->tint, name});
    }
}

void addLabels(std::vector<MapLabel>& labels, const Pieces& pieces, const Camera& camera, const Relief& relief,
               const std::vector<Decal>& decals) {
    const Size map = relief.terrain.size();
    if (!hasRoomForNumbers(camera, map)) return;
    Grid<char> hasOne(map);
    for (const Decal& decal : decals) {
        if (!decal.number) continue;
        const float down = std::exchange(hasOne[decal.cell], 1) == 0 ? 0.48F : -0.2F;
        const QPointF pixel =
            camera.pixelOf(ontoCell(relief.terrain, decal.cell).map(QVector3D()) + along(camera, 0, down));
        if (QRectF({}, camera.viewport()).contains(pixel))
            labels.push_back(
                {pixel, QString::number(*decal.number), pieces[decal.look.name].tint, toQt(toText(decal.cell))});
    }
}

}  // namespace

ListOf<MapLabel> mapLabelList() {
    return {{"pixel", &MapLabel::pixel},
            {"text", &MapLabel::text},
            {"colour", &MapLabel::colour},
            {"name", &MapLabel::name}};
}

ListOf<CardLabel> cardLabelList() {
    return {{"middle", &CardLabel::middle},
            {"topLeft", &CardLabel::topLeft},
            {"topRight", &CardLabel::topRight},
            {"bottomLeft", &CardLabel::bottomLeft},
            {"bottomRight", &CardLabel::bottomRight},
            {"spoken", &CardLabel::spoken},
            {"dimmed", &CardLabel::dimmed},
            {"colour", &CardLabel::colour},
            {"pixel", &CardLabel::pixel},
            {"size", &CardLabel::size},
            {"tilt", &CardLabel::tilt}};
}

std::vector<MapLabel> mapLabelsOf(const Pieces& pieces, const Camera& camera, const Relief& relief,
                                  const std::vector<Decal>& decals, const std::vector<Badge>& badges,
                                  const std::vector<Pose>& poses) {
    std::vector<MapLabel> labels;
    addLabels(labels, pieces, camera, relief, decals);
    addLabels(labels, camera, relief, badges);
    addLabels(labels, camera, poses);
    return labels;
}

std::vector<MapLabel> elevationLabelsOf(const Camera& camera, const Terrain& terrain) {
    std::vector<MapLabel> labels;
    for (const Point cell :
         hasRoomForNumbers(camera, terrain.size()) ? terrain.size().cells() : std::vector<Point>()) {
        const auto& tile = terrain[cell];
        const QPointF pixel =
            camera.pixelOf(ontoCell(terrain, cell).map(QVector3D()) + along(camera, -0.3F, 0.44F));
        if (tile && QRectF({}, camera.viewport()).contains(pixel))
            labels.push_back({pixel, QString::number(tile->shape.elevation), QColor(40, 32, 24, 150),
                              "elevation " + toQt(toText(cell))});
    }
    return labels;
}

CardLabel cardLabelOf(const Inscription& text, const Piece& piece) {
    return {toQt(text.middle),      toQt(text.topLeft), toQt(text.topRight), toQt(text.bottomLeft),
            toQt(text.bottomRight), toQt(text.spoken),  text.isDimmed,       piece.tint};
}

std::vector<CardLabel> cardLabelsOf(const Camera& camera, const std::vector<Pose>& poses) {
    std::vector<CardLabel> labels;
    for (const Pose& pose : poses) {
        if (!pose.tag.inscription) continue;
        const QVector3D top = pose.position + QVector3D(0, 0.06F, 0);
        const QSizeF size(pixelsOf(camera, top, along(camera, 1, 0)), pixelsOf(camera, top, along(camera, 0, 1)));
        CardLabel label = cardLabelOf(*pose.tag.inscription, *pose.piece);
        label.pixel = camera.pixelOf(top);
        label.size = size * pose.scale.x();
        label.tilt = -pose.rotation.toEulerAngles().y();
        labels.push_back(std::move(label));
    }
    return labels;
}

}  // namespace tileproof::editor

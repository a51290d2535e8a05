#include "app/editor/view/lettering.h"

#include <QLineF>

#include "app/drawing/pieces.h"
#include "app/drawing/terrain_mesh.h"
#include "app/editor/text.h"
#include "core/text/snippet.h"

namespace tileproof::editor {
namespace {

QVariantMap tagAt(QPointF pixel, const QString& text, const QColor& colour, const QString& name = "") {
    return {{"name", name}, {"text", text}, {"colour", colour}, {"pixel", pixel}};
}

/// A way along the ground, one cell long: to the right on screen, or down.
QVector3D along(const Camera& camera, float right, float down) {
    return QQuaternion::fromAxisAndAngle(0, 1, 0, -camera.bearing()) * QVector3D(right, 0, down);
}

qreal pixelsOf(const Camera& camera, QVector3D middle, QVector3D way) {
    return QLineF(camera.pixelOf(middle - (way / 2)), camera.pixelOf(middle + (way / 2))).length();
}

}  // namespace

QVariantList tagsOf(const Camera& camera, const Relief& relief, const std::vector<Badge>& badges) {
    QVariantList tags;
    // Clear of the lettering on cards.
    const QVector3D aside = camera.isTabletop() ? along(camera, 0, -0.3F) : QVector3D();
    for (const auto& [text, colour, cell] : badges) {
        const float height = kRise * static_cast<float>(relief.stackHeights[cell]);
        tags << tagAt(camera.pixelOf(ontoCell(relief.terrain, cell).map(QVector3D(0, height, 0)) + aside), text,
                      colour);
    }
    return tags;
}

QVariantList tagsOf(const Camera& camera, const std::vector<Prop>& props) {
    QVariantList tags;
    for (const Prop& prop : props) {
        if (prop.tag.label.empty()) continue;
        const QString name = toQt(prop.tag.label);
        tags << tagAt(camera.pixelOf(prop.position + QVector3D(0, 1.25F, 0)),
                      QString("%1  ♥%2").arg(name).arg(prop.tag.health), pieceNamed(prop.piece).tint, name);
    }
    return tags;
}

QVariantList tagsOf(const Camera& camera, const Relief& relief, const std::vector<Decal>& decals) {
    constexpr qreal kSmallestCell = 26;
    QVariantList tags;
    const Size map = relief.terrain.size();
    if (pixelsOf(camera, QVector3D(static_cast<float>(map.width) / 2, 0, static_cast<float>(map.height) / 2),
                 along(camera, 1, 0)) < kSmallestCell)
        return tags;
    Grid<char> hasOne(map);
    for (const Decal& decal : decals) {
        if (!decal.number) continue;
        const float down = std::exchange(hasOne[decal.cell], 1) == 0 ? 0.48F : -0.2F;
        const QPointF pixel =
            camera.pixelOf(ontoCell(relief.terrain, decal.cell).map(QVector3D()) + along(camera, 0, down));
        if (QRectF({}, camera.viewport()).contains(pixel))
            tags << tagAt(pixel, QString::number(*decal.number), pieceNamed(decal.look.name).tint,
                          toQt(toText(decal.cell)));
    }
    return tags;
}

QVariantMap faceOf(const Face& face, std::string_view piece) {
    return {{"name", toQt(face.name)}, {"kind", toQt(face.kind)},   {"cost", face.cost},
            {"power", face.power},     {"state", toQt(face.state)}, {"colour", pieceNamed(piece).tint}};
}

QVariantList facesOf(const Camera& camera, const std::vector<Prop>& props) {
    QVariantList faces;
    for (const Prop& prop : props) {
        if (!prop.tag.face) continue;
        const QVector3D top = prop.position + QVector3D(0, 0.06F, 0);
        const QSizeF size(pixelsOf(camera, top, along(camera, 1, 0)), pixelsOf(camera, top, along(camera, 0, 1)));
        QVariantMap face = faceOf(*prop.tag.face, prop.piece);
        face.insert({{"pixel", camera.pixelOf(top)},
                     {"size", size * prop.scale.x()},
                     {"tilt", -prop.rotation.toEulerAngles().y()}});
        faces << face;
    }
    return faces;
}

}  // namespace tileproof::editor

#include "app/editor/view/stage.h"

#include "app/editor/drawing/pieces.h"
#include "app/editor/drawing/terrain_mesh.h"
#include "app/editor/view/mesh_geometry.h"

namespace tileproof::editor {

Stage::Stage() {
    // Qt Quick 3D cannot take an empty geometry, even in a hidden model.
    upload(pieceNamed("cursor").mesh, cursor_);
    connect(&camera_, &Camera::moved, this, &Stage::placeCursor);
    connect(&camera_, &Camera::moved, this, &Stage::placeTags);
}

void Stage::setTerrain(Terrain terrain) {
    if (terrain == relief_.terrain) return;
    relief_ = {std::move(terrain), {}};
    relief_.stackHeights = Grid<int>(relief_.terrain.size());
    Mesh mesh = terrainMesh(relief_.terrain);
    mesh.add(tableMesh(relief_.terrain), {});
    upload(mesh, ground_);
}

void Stage::show(Scene scene, std::optional<int> markedWalker) {
    relief_.stackHeights = Grid<int>(relief_.terrain.size());
    for (const Figure& figure : scene.figures) ++relief_.stackHeights[figure.place.cell];
    showDuring({}, {{}, std::move(scene)}, 1, markedWalker);
    placeCursor();
}

void Stage::showDuring(const Scene& before, const Frame& frame, float progress, std::optional<int> markedWalker) {
    props_.setProps(propsDuring(relief_.terrain, before, frame, progress, markedWalker));
    placeTags();
}

void Stage::placeTags() {
    constexpr QVector3D kOverhead(0, 1.25F, 0);
    QVariantList tags;
    for (const Prop& prop : props_.props()) {
        if (prop.tag.label.empty()) continue;
        tags << QVariantMap{{"label", QString::fromStdString(prop.tag.label)},
                            {"health", prop.tag.health},
                            {"own", prop.tag.isOwn},
                            {"pixel", camera_.pixelOf(prop.position + kOverhead)}};
    }
    if (std::exchange(tags_, tags) != tags) emit tagsChanged();
}

void Stage::fit() {
    // Even a flat map gets room for something to be built on it.
    int top = 2;
    for (const Point cell : relief_.terrain.size().cells()) {
        if (const auto& tile = relief_.terrain[cell])
            top = std::max(top, tile->shape.elevation + relief_.stackHeights[cell]);
    }
    camera_.frame(relief_.terrain.size(), top);
}

std::optional<Point> Stage::cellAt(QPointF pixel, const Relief& relief) const {
    return pickCell(relief.terrain, relief.stackHeights, camera_.rayThrough(pixel));
}

void Stage::hover(QPointF pixel) {
    pointer_ = pixel;
    placeCursor();
}

void Stage::pin(std::optional<Point> cell) {
    pointer_.reset();
    hovered_ = cell;
    placeCursor();
}

void Stage::placeCursor() {
    if (pointer_) hovered_ = cellAt(*pointer_, relief_);
    if (hovered_ && !relief_.terrain.size().contains(*hovered_)) hovered_.reset();
    if (hovered_) {
        QMatrix4x4 onto = ontoCell(relief_.terrain, *hovered_);
        const std::pair wanted(onto, relief_.stackHeights[*hovered_]);
        if (std::exchange(drawnCursor_, wanted) != wanted) {
            Mesh mesh;
            mesh.add(pieceNamed("cursor").mesh, onto);
            onto.scale(1, kRise * static_cast<float>(wanted.second), 1);
            if (wanted.second > 0) mesh.add(pieceNamed("cursor-posts").mesh, onto);
            upload(mesh, cursor_);
        }
    }
    emit hoverChanged();
}

}  // namespace tileproof::editor

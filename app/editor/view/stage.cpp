#include "app/editor/view/stage.h"

#include <QJSEngine>
#include <QLineF>

#include "app/drawing/coil.h"
#include "app/drawing/pieces.h"
#include "app/drawing/sprites.h"
#include "app/drawing/terrain_mesh.h"
#include "app/editor/view/level_meshes.h"
#include "app/editor/view/mesh_geometry.h"
#include "core/edit/edit.h"

namespace tileproof::editor {
namespace {

constexpr int kAmbientMilliseconds = 50;
/// A scene with more is only ever shown as a flat picture.
constexpr std::size_t kMostBlockSprites = 8000;

}  // namespace

Stage::Stage() {
    for (Overlay& layer : overlays_) QJSEngine::setObjectOwnership(&layer, QJSEngine::CppOwnership);
    connect(&camera_, &Camera::moved, this, &Stage::followPointer);
    connect(&camera_, &Camera::moved, this, &Stage::placeLabels);
    connect(&camera_, &Camera::moved, this, &Stage::pictureChanged);
    ambience_.setInterval(kAmbientMilliseconds);
    connect(&ambience_, &QTimer::timeout, this, [this] {
        // Every motion repeats within this time, and floats stay exact.
        seconds_ = std::fmod(seconds_ + (kAmbientMilliseconds / 1000.0F), 60.0F);
        overlays_[MovingTiles].setMesh(movingTerrainMesh(*drawings_, relief_.terrain, seconds_));
        overlays_[MovingDecals].setMesh(movingDecalMesh(*drawings_, relief_.terrain, decals_, seconds_));
        movePieces();
    });
}

void Stage::setAmbient(bool isAmbient) {
    isAmbient_ = isAmbient;
    runAmbience();
    emit ambientChanged();
}

void Stage::runAmbience() {
    if (!isAmbient_ || (overlays_[MovingTiles].isEmpty() && overlays_[MovingPieces].isEmpty() &&
                        overlays_[MovingDecals].isEmpty())) {
        ambience_.stop();
    } else if (!ambience_.isActive()) {
        ambience_.start();
    }
}

void Stage::setTerrain(const Level& level) {
    Terrain terrain = level.game().looks().terrain(level);
    const Pieces& drawings = piecesOf(level.game());
    const bool looksTheSame = std::exchange(drawings_, &drawings) == &drawings;
    game_ = level.game().shared_from_this();
    if (!looksTheSame) {
        // These may name drawings that only the last game had.
        for (const Layer layer : {Choices, Menu}) mark(layer, {});
    } else if (terrain == relief_.terrain) {
        return;
    }
    relief_ = {std::move(terrain), {}};
    relief_.stackHeights = Grid<int>(relief_.terrain.size());
    screen_.reset();
    camera_.setAlwaysTopDown(false);
    Mesh mesh = hasSprites() ? slabMesh(*drawings_, shownArea()) : terrainMesh(*drawings_, relief_.terrain);
    if (!hasSprites()) mesh.add(tableMesh(relief_.terrain, *table_), {});
    upload(mesh, ground_);
    overlays_[MovingTiles].setMesh(movingTerrainMesh(*drawings_, relief_.terrain, seconds_));
    placeMarks();
    badges_.clear();
    showDecals({});
    emit pictureChanged();
}

void Stage::mark(Layer layer, std::vector<Mark> marks) {
    // A block of pixels fills its cell, and would hide a mark on the ground.
    overlays_[layer].set(std::move(marks), *drawings_, relief_.terrain,
                         hasSprites() ? &relief_.stackHeights : nullptr);
}

void Stage::placeMarks() {
    for (std::size_t layer = 0; layer < overlays_.size(); ++layer) {
        if (!overlays_[layer].marks().empty()) mark(static_cast<Layer>(layer), overlays_[layer].marks());
    }
}

QPointF Stage::pictureCentre() const {
    const auto [corner, size] = shownArea();
    return camera_.pixelOf(QVector3D(static_cast<float>((2 * corner.x) + size.width - 1), 0,
                                     static_cast<float>((2 * corner.y) + size.height - 1)) /
                           2);
}

qreal Stage::pictureScale() const {
    return QLineF(camera_.pixelOf({}), camera_.pixelOf({1, 0, 0})).length() / kSpritePixels;
}

void Stage::showSprites(const Scene& scene) {
    const Area before = shownArea();
    screen_ = scene.screen;
    if (const Area area = shownArea(); area != before) {
        upload(slabMesh(*drawings_, area), ground_);
        area.size == before.size ? camera_.shift({area.corner.x - before.corner.x, area.corner.y - before.corner.y})
                                 : fit();
    }
    camera_.setAlwaysTopDown(scene.decals.size() > kMostBlockSprites);
    picture_ = spritePicture(*drawings_, scene, shownArea());
    emit pictureChanged();
}

void Stage::show(Scene scene, std::optional<int> markedWalker) {
    relief_.stackHeights = Grid<int>(relief_.terrain.size());
    // Cards lie flat.
    for (const Figure& figure : scene.figures)
        relief_.stackHeights[figure.place.cell] += camera_.isTabletop() || hasSprites() ? 0 : 1;
    if (hasSprites()) {
        const auto raise = [this](const Look& look, Point cell) {
            if ((*drawings_)[look.name].height > kRise / 2) ++relief_.stackHeights[cell];
        };
        for (const Figure& figure : scene.figures) raise(figure.look, figure.place.cell);
        for (const Decal& decal : scene.decals) raise(decal.look, decal.cell);
        placeMarks();
    }
    overlays_[Links].setMesh(linkMesh(*drawings_, relief_.terrain, scene.links));
    showDuring({}, {{}, std::move(scene)}, 1, markedWalker);
    followPointer();
}

void Stage::showDuring(const Scene& before, const Frame& frame, float progress, std::optional<int> markedWalker) {
    pieces_.setPoses(posesDuring(*drawings_, relief_.terrain, before, frame, progress, markedWalker));
    if (hasSprites()) showSprites(frame.scene);
    const bool hasTooMany = hasSprites() && frame.scene.decals.size() > kMostBlockSprites;
    showDecals(hasTooMany ? std::vector<Decal>() : frame.scene.decals);
    movePieces();
    placeLabels();
}

void Stage::showDecals(const std::vector<Decal>& decals) {
    if (decals == decals_) return;
    decals_ = decals;
    overlays_[Decals].setMesh(decalMesh(*drawings_, relief_.terrain, decals_));
    overlays_[MovingDecals].setMesh(movingDecalMesh(*drawings_, relief_.terrain, decals_, seconds_));
}

void Stage::movePieces() {
    Mesh mesh;
    for (const Pose& pose : pieces_.poses()) {
        const Piece& piece = *pose.piece;
        if (piece.motion) mesh.add(movingMesh(piece, seconds_), pose.transform());
        if (!pose.flight) continue;
        mesh.add(coilMesh(pieces_.rings(), pose.flight->from, pose.flight->to, pose.flight->progress), {});
        mesh.add(piece.mesh, pose.transform());
    }
    overlays_[MovingPieces].setMesh(mesh);
    runAmbience();
}

void Stage::showGhost(const Level& level, const std::optional<Level>& proposed) {
    const std::vector<Point> cells = proposed ? differingCells(level, *proposed) : std::vector<Point>();
    Mesh mesh;
    std::vector<Mark> marks;
    if (proposed && !cells.empty()) {
        // Lifted, so that it shows over a tile of the same height.
        QMatrix4x4 lift;
        lift.translate(0, 0.02F, 0);
        mesh.add(levelMesh(*proposed, &cells), lift);
        const Terrain terrain = proposed->game().looks().terrain(*proposed);
        const auto heightIn = [](const Terrain& ground, const Level& drawn, Point cell) {
            return ground[cell].value_or(TerrainTile{{-1}}).shape.middle() + (2 * std::ssize(drawn.stackAt(cell)));
        };
        for (const Point cell : cells) {
            if (heightIn(terrain, *proposed, cell) < heightIn(relief_.terrain, level, cell))
                marks.push_back({"going", cell});
        }
    }
    overlays_[Ghost].setMesh(mesh);
    mark(GhostMarks, std::move(marks));
}

void Stage::setBadges(std::vector<Badge> badges) {
    badges_ = std::move(badges);
    placeLabels();
}

void Stage::showElevations(bool always) {
    alwaysShowsElevations_ = always;
    showsElevationsFromAbove_ = true;
    placeLabels();
}

void Stage::placeLabels() {
    const bool showsElevations = game_ && game_->spec().raises == Raises::Elevation &&
                                 (alwaysShowsElevations_ || (showsElevationsFromAbove_ && camera_.isTopDown()));
    std::vector<MapLabel> labels =
        showsElevations ? elevationLabelsOf(camera_, relief_.terrain) : std::vector<MapLabel>();
    std::ranges::move(mapLabelsOf(*drawings_, camera_, relief_, decals_, badges_, pieces_.poses()),
                      std::back_inserter(labels));
    mapLabels_.setRows(std::move(labels));
    cardLabels_.setRows(cardLabelsOf(camera_, pieces_.poses()));
}

void Stage::fit() {
    // Even a flat map gets room for something to be built on it.
    int top = camera_.isTabletop() || hasSprites() ? 0 : 2;
    for (const Point cell : relief_.terrain.size().cells()) {
        if (const auto& tile = relief_.terrain[cell])
            top = std::max(top, tile->shape.elevation + relief_.stackHeights[cell]);
    }
    camera_.frame(shownArea(), hasSprites() ? 0 : top);
}

std::optional<Point> Stage::cellAt(QPointF pixel, const Relief& relief) const {
    return pickCell(relief.terrain, relief.stackHeights, camera_.rayThrough(pixel));
}

void Stage::hover(QPointF pixel) {
    pointer_ = pixel;
    followPointer();
}

void Stage::pin(std::optional<Point> cell) {
    pointer_.reset();
    placeCursor(cell);
}

void Stage::moveCursor(int way) {
    const Point to = hovered_ ? *hovered_ + kDirections.at(way) : Point();
    pin(relief_.terrain.size().contains(to) ? to : hovered_);
}

void Stage::placeCursor(std::optional<Point> cell) {
    if (cell && !relief_.terrain.size().contains(*cell)) cell.reset();
    const auto wanted =
        cell ? std::optional(std::pair(ontoCell(relief_.terrain, *cell), relief_.stackHeights[*cell]))
             : std::nullopt;
    if (std::exchange(drawnCursor_, wanted) != wanted) {
        Mesh mesh;
        if (wanted) {
            QMatrix4x4 onto = wanted->first;
            if (hasSprites()) onto.translate(0, kRise * static_cast<float>(wanted->second), 0);
            mesh.add(commonPieces()["cursor"].mesh, onto);
            onto.scale(1, kRise * static_cast<float>(wanted->second), 1);
            if (wanted->second > 0 && !hasSprites()) mesh.add(commonPieces()["cursor-posts"].mesh, onto);
        }
        overlays_[Cursor].setMesh(mesh);
    }
    if (std::exchange(hovered_, cell) != cell) emit hoverChanged();
}

}  // namespace tileproof::editor

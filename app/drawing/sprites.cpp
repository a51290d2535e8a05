#include "app/drawing/sprites.h"

#include <algorithm>

#include "core/game/spec.h"

namespace tileproof {
namespace {

/// The corner of a pixel, on a cell whose middle is the origin.
QVector3D cornerAt(int x, int y, float height) {
    const auto along = [](int pixel) { return (static_cast<float>(pixel) / kSpritePixels) - 0.5F; };
    return {along(x), height, along(y)};
}

/// 0 where it is clear, and off the sprite.
QRgb colourAt(const QImage& sprite, Point pixel) {
    return sprite.valid(pixel.x, pixel.y) ? sprite.pixel(pixel.x, pixel.y) : 0;
}

/// As few rectangles as come easily, since a level has hundreds of sprites.
void addTops(Mesh& mesh, QImage left, float height) {
    for (const Point start : Size{kSpritePixels, kSpritePixels}.cells()) {
        const QRgb colour = colourAt(left, start);
        if (colour == 0) continue;
        const auto isPlain = [&](Area area) {
            return std::ranges::all_of(area.cells(), [&](Point pixel) { return colourAt(left, pixel) == colour; });
        };
        Size size{1, 1};
        while (isPlain({start, {size.width + 1, 1}})) ++size.width;
        while (isPlain({start, {size.width, size.height + 1}})) ++size.height;
        for (const Point pixel : Area{start, size}.cells()) left.setPixel(pixel.x, pixel.y, 0);

        const Point end{start.x + size.width, start.y + size.height};
        mesh.addQuad(cornerAt(start.x, start.y, height), cornerAt(start.x, end.y, height),
                     cornerAt(end.x, end.y, height), cornerAt(end.x, start.y, height), colour);
    }
}

void addSides(Mesh& mesh, const QImage& sprite, Direction side, float height) {
    // The corners of a pixel, clockwise from the north-west. A side runs from its own to the next.
    static constexpr std::array<Point, 4> kCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    const Direction along = turned(side, 1);
    const auto shownAt = [&](Point pixel) {
        return colourAt(sprite, pixel + side) == 0 ? colourAt(sprite, pixel) : 0;
    };
    for (const Point first : Size{kSpritePixels, kSpritePixels}.cells()) {
        const QRgb colour = shownAt(first);
        if (colour == 0 || shownAt(first + opposite(along)) == colour) continue;
        Point last = first;
        while (shownAt(last + along) == colour) last = last + along;
        const auto corner = [](Point pixel, Direction way, float up) {
            return cornerAt(pixel.x + kCorners[indexOf(way)].x, pixel.y + kCorners[indexOf(way)].y, up);
        };
        mesh.addQuad(corner(last, along, 0), corner(first, side, 0), corner(first, side, height),
                     corner(last, along, height), QColor(colour).darker(135));
    }
}

Ring ringRound(Area area, float margin, float height) {
    const float west = static_cast<float>(area.corner.x) - 0.5F - margin;
    const float north = static_cast<float>(area.corner.y) - 0.5F - margin;
    const float east = west + static_cast<float>(area.size.width) + (2 * margin);
    const float south = north + static_cast<float>(area.size.height) + (2 * margin);
    return {{west, height, north}, {west, height, south}, {east, height, south}, {east, height, north}};
}

}  // namespace

Mesh blocksOf(const QImage& sprite, float height) {
    constexpr float kThickest = 0.1F;
    if (height == 0) return commonPieces()["unseen"].mesh;
    Mesh mesh;
    addTops(mesh, sprite, height);
    for (const Direction side : kDirections) {
        if (height > kThickest) addSides(mesh, sprite, side, height);
    }
    return mesh;
}

Mesh slabMesh(const Pieces& pieces, Area area) {
    constexpr float kTop = -0.115F;
    Mesh mesh;
    mesh.addLoft(
        std::array{ringRound(area, 0.14F, -0.8F), ringRound(area, 0.14F, -0.22F), ringRound(area, 0.08F, -0.14F)},
        pieces[kBackdrop].side);
    mesh.addPolygon(ringRound(area, 0, kTop), pieces[kBackdrop].top);
    return mesh;
}

QImage spritePicture(const Pieces& pieces, const Scene& scene, Area area) {
    std::vector<std::pair<const Look*, Point>> sprites;
    sprites.reserve(scene.decals.size() + scene.figures.size());
    for (const Decal& decal : scene.decals) sprites.emplace_back(&decal.look, decal.cell);
    for (const Figure& figure : scene.figures) sprites.emplace_back(&figure.look, figure.place.cell);
    std::ranges::sort(sprites, {}, [](const auto& sprite) { return sprite.first->lift; });

    QImage picture(QSize(area.size.width, area.size.height) * kSpritePixels, QImage::Format_RGB32);
    picture.fill(pieces[kBackdrop].top);
    const std::vector<Point> pixels = Size{kSpritePixels, kSpritePixels}.cells();
    for (const auto& [look, cell] : sprites) {
        const QImage& sprite = pieces[look->name].sprite;
        if (!area.contains(cell)) continue;
        const QPoint corner = QPoint(cell.x - area.corner.x, cell.y - area.corner.y) * kSpritePixels;
        for (const Point pixel : pixels) {
            if (const QRgb colour = colourAt(sprite, pixel); colour != 0)
                picture.setPixel(corner + QPoint(pixel.x, pixel.y), colour);
        }
    }
    return picture;
}

}  // namespace tileproof

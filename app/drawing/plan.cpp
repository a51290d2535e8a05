#include "app/drawing/plan.h"

#include <algorithm>

#include "app/drawing/pieces.h"
#include "app/drawing/raster.h"
#include "app/drawing/sprites.h"
#include "app/drawing/terrain_mesh.h"

namespace tileproof {
namespace {

/// A cell's side in the painter's units, whatever it is in pixels.
constexpr qreal kCell = 64;
constexpr int kSmallestLetteredCell = 24;
constexpr QRgb kInk = 0xFF2A2119;

QRectF squareOf(Point cell) {
    return {cell.x * kCell, cell.y * kCell, kCell, kCell};
}

QRectF aboutOrigin(qreal side) {
    return {-side / 2, -side / 2, side, side};
}

void prepare(QPainter& painter, int cell) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(cell / kCell, cell / kCell);
}

void useFont(QPainter& painter, int pixels) {
    QFont font;
    font.setBold(true);
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
}

void drawTag(QPainter& painter, const QRectF& square, const QString& text, const QColor& colour,
             Qt::Alignment corner, int pixels = 13) {
    useFont(painter, pixels);
    const QRectF box = painter.boundingRect(square.adjusted(4, 1, -4, -1), static_cast<int>(corner), text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour.isValid() ? colour : QColor(kInk));
    painter.drawRoundedRect(box.adjusted(-3, 0, 3, 0), 4, 4);
    painter.setPen(Qt::white);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
}

/// 90 degrees is from straight above.
Mesh seenFromSouth(const Mesh& mesh, float pitch) {
    QMatrix4x4 view;
    view.scale(1, -1, 1);
    view.rotate(pitch, 1, 0, 0);
    Mesh seen;
    seen.add(mesh, view);
    return seen;
}

/// Higher ground shades its neighbour's edge, most to the south and east.
void drawShadow(QPainter& painter, Point cell, Direction side, int halves) {
    const QRectF square = squareOf(cell);
    const Point way = Point{} + side;
    const QPointF outward(way.x, way.y);
    const QPointF edge = square.center() + (outward * kCell / 2);
    const bool isInShade = side == Direction::North || side == Direction::West;
    QLinearGradient fade(edge, edge - (outward * (isInShade ? 8 + (2 * std::min(halves, 6)) : 5)));
    fade.setStops({{0, QColor(20, 16, 30, 130)}, {1, QColor(20, 16, 30, 0)}});
    painter.fillRect(square, fade);
}

void drawBeam(QPainter& painter, const Beam& beam) {
    QLineF line(squareOf(beam.from).center(), squareOf(beam.to).center());
    if (beam.endsAtEdge) line.setLength(line.length() - (kCell / 2));
    for (const auto& [colour, width] : {std::pair{QColor(255, 40, 30, 150), 7}, {QColor(255, 225, 215), 2}}) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(line);
    }
}

void drawInscription(QPainter& painter, const Figure& figure, const Inscription& text, const QColor& tint) {
    painter.save();
    painter.translate(squareOf(figure.place.cell).center());
    painter.rotate(figure.look.degreesClockwise);
    const QRectF card = aboutOrigin(0.92 * kCell);
    if (text.isDimmed) painter.fillRect(aboutOrigin(0.8 * kCell), QColor(64, 56, 48, 80));
    if (!text.topLeft.empty())
        drawTag(painter, card, QString::fromStdString(text.topLeft), tint, Qt::AlignTop | Qt::AlignLeft, 11);
    if (!text.bottomRight.empty())
        drawTag(painter, card, QString::fromStdString(text.bottomRight), kInk, Qt::AlignBottom | Qt::AlignRight,
                11);

    constexpr int kFlags = static_cast<int>(Qt::AlignCenter) | Qt::TextWordWrap;
    const QString name = QString::fromUtf8(text.middle);
    const QRectF room = card.adjusted(5, 14, -5, -14);
    for (int pixels = 12; pixels >= 6; --pixels) {
        useFont(painter, pixels);
        if (room.contains(painter.boundingRect(room, kFlags, name))) break;
    }
    painter.setPen(kInk);
    painter.drawText(room, kFlags, name);
    painter.restore();
}

/// "PLAYER 2" is "P2".
QString initialsOf(const std::string& label) {
    QString initials;
    for (const QString& word : QString::fromStdString(label).split(' ', Qt::SkipEmptyParts))
        initials += word.front();
    return initials;
}

void drawFigureTags(QPainter& painter, const Figure& figure, const QColor& tint, bool numbersWalkers) {
    const QRectF square = squareOf(figure.place.cell);
    if (figure.inscription) {
        drawInscription(painter, figure, *figure.inscription, tint);
    } else if (!figure.label.empty()) {
        // Those of a stack go up its side.
        drawTag(painter, square.adjusted(0, 0, 0, -15 * figure.place.depth),
                initialsOf(figure.label) + QString(" ♥%1").arg(figure.health), tint,
                Qt::AlignBottom | Qt::AlignRight, 12);
    } else if (figure.walker && numbersWalkers) {
        drawTag(painter, square, QString::number(*figure.walker + 1), QColor(0x7A48B8),
                Qt::AlignBottom | Qt::AlignRight);
    }
}

std::vector<Decal> lowestFirst(const Pieces& pieces, std::vector<Decal> decals) {
    std::map<std::string, float> tops;
    for (const Decal& decal : decals) {
        const auto [top, isNew] = tops.try_emplace(decal.look.name);
        if (!isNew) continue;
        const Mesh mesh = wholeMesh(pieces, decal.look);
        for (const Vertex& vertex : mesh.vertices()) top->second = std::max(top->second, vertex.position.y());
    }
    std::ranges::sort(decals, {}, [&](const Decal& decal) { return tops[decal.look.name]; });
    return decals;
}

void drawElevations(QPainter& painter, const Terrain& terrain) {
    useFont(painter, 13);
    for (const Point cell : terrain.size().cells()) {
        const auto& tile = terrain[cell];
        if (!tile) continue;
        const QString digits = QString::number(tile->shape.elevation);
        painter.setPen(QColor(255, 255, 255, 110));
        for (const Direction way : kDirections) {
            const Point halo = Point{3, 1} + way;
            painter.drawText(squareOf(cell).translated(halo.x, halo.y), digits);
        }
        painter.setPen(kInk);
        painter.drawText(squareOf(cell).translated(3, 1), digits);
    }
}

void drawLettering(QPainter& painter, const Pieces& pieces, Size size, const Scene& scene) {
    const auto walkers =
        std::ranges::count_if(scene.figures, [](const Figure& figure) { return figure.walker.has_value(); });
    for (const Figure& figure : scene.figures)
        drawFigureTags(painter, figure, pieces[figure.look.name].tint, walkers > 1);
    Grid<char> hasNumber(size);
    for (const Decal& decal : scene.decals) {
        if (!decal.number) continue;
        const Qt::Alignment edge = std::exchange(hasNumber[decal.cell], 1) == 0 ? Qt::AlignBottom : Qt::AlignTop;
        drawTag(painter, squareOf(decal.cell), QString::number(*decal.number), pieces[decal.look.name].tint,
                edge | Qt::AlignRight, 17);
    }
}

}  // namespace

QImage PlanPainter::draw(const Level& level, int cell) {
    return draw(level.game(), level.game().looks().terrain(level), level.game().looks().scene(level), cell);
}

QImage PlanPainter::draw(const Game& game, const Terrain& terrain, const Scene& scene, int cell) {
    if (game_.get() != &game) sprites_.clear();
    game_ = game.shared_from_this();
    const GameSpec& spec = game.spec();
    const Pieces& pieces = piecesOf(game);
    cell_ = cell;
    const Size size = terrain.size();
    if (spec.hasSprites) {
        return spritePicture(pieces, scene, {{}, size})
            .scaled(QSize(size.width, size.height) * cell, Qt::IgnoreAspectRatio,
                    cell < kSpritePixels ? Qt::SmoothTransformation : Qt::FastTransformation);
    }
    QImage picture(QSize(size.width, size.height) * cell, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    prepare(painter, cell);
    for (const Point point : size.cells()) {
        if (const auto& tile = terrain[point]) drawTile(painter, terrain, point, *tile);
    }
    for (const Decal& decal : lowestFirst(pieces, scene.decals))
        drawFlat(painter, decal.look, decal.cell, decal.size);
    for (const Beam& beam : scene.beams) drawBeam(painter, beam);

    std::vector<Figure> figures = scene.figures;
    std::ranges::sort(figures, {}, [](const Figure& figure) { return figure.place.depth; });
    Grid<int> heights(size);
    for (const Figure& figure : figures) heights[figure.place.cell] = figure.place.depth + 1;
    for (const Figure& figure : figures) {
        spec.isTabletop ? drawFlat(painter, figure.look, figure.place.cell, 1)
                        : drawFigure(painter, figure, heights[figure.place.cell]);
    }
    if (cell >= kSmallestLetteredCell) {
        if (spec.raises == Raises::Elevation) drawElevations(painter, terrain);
        drawLettering(painter, pieces, size, scene);
    }
    return picture;
}

void PlanPainter::label(QImage& picture, const QString& text, Qt::Alignment corner) {
    QPainter painter(&picture);
    prepare(painter, picture.width());
    drawTag(painter, squareOf({}), text, QColor(42, 33, 25, 200), corner, text.size() > 8 ? 10 : 12);
}

void PlanPainter::clearElevation(QImage& picture) {
    QPainter painter(&picture);
    prepare(painter, picture.width());
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    painter.fillRect(0, 0, 21, 16, Qt::transparent);
}

const QImage& PlanPainter::spriteOf(const TerrainTile& tile) {
    const auto& [shape, look, sides] = tile;
    QImage& sprite = sprites_[{cell_, look.name, look.degreesClockwise, shape.elevation,
                               shape.downhill ? indexOf(*shape.downhill) : -1}];
    if (sprite.isNull()) {
        const Terrain alone({1, 1}, tile);
        Mesh mesh = terrainMesh(piecesOf(*game_), alone);
        mesh.add(movingTerrainMesh(piecesOf(*game_), alone, 0), {});
        sprite = pictureOf(seenFromSouth(mesh, 90), cell_);
    }
    return sprite;
}

const QImage& PlanPainter::spriteOf(const Look& look, bool fromAbove) {
    QImage& sprite = sprites_[{cell_, look.name, look.degreesClockwise, -1, fromAbove ? 1 : 0}];
    if (sprite.isNull()) {
        const Mesh mesh = seenFromSouth(wholeMesh(piecesOf(*game_), look), fromAbove ? 90 : 54);
        sprite = pictureOf(fromAbove ? mesh : fittedTo(mesh, 0.86F, 1.05F), cell_);
    }
    return sprite;
}

void PlanPainter::drawTile(QPainter& painter, const Terrain& terrain, Point cell, const TerrainTile& tile) {
    painter.drawImage(squareOf(cell), spriteOf(tile));
    for (const Direction side : kDirections) {
        const auto beside = terrain.size().contains(cell + side) ? terrain[cell + side] : std::nullopt;
        const int rise = beside ? beside->shape.edge(opposite(side)) - tile.shape.edge(side) : 0;
        if (rise > 0) drawShadow(painter, cell, side, rise);
    }
}

void PlanPainter::drawFlat(QPainter& painter, const Look& look, Point cell, float size) {
    painter.save();
    painter.translate(squareOf(cell).center());
    painter.rotate(look.degreesClockwise);
    painter.drawImage(aboutOrigin(kCell * size), spriteOf({look.name}, true));
    painter.restore();
}

void PlanPainter::drawFigure(QPainter& painter, const Figure& figure, int stackHeight) {
    QRectF square = squareOf(figure.place.cell);
    if (stackHeight > 1) {
        // A stack leans from the south-west to the north-east, so that some of each shows.
        const qreal slack = (stackHeight == 2 ? 0.3 : 0.42) * kCell;
        const qreal along = slack * figure.place.depth / (stackHeight - 1);
        square.adjust(along, slack - along, along - slack, -along);
    }
    painter.drawImage(square, spriteOf(figure.look, false));
}

}  // namespace tileproof

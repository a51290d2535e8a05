#include "app/editor/drawing/icons.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "app/editor/drawing/pieces.h"
#include "app/editor/drawing/scenery.h"
#include "app/editor/view/camera.h"
#include "core/edit/patch.h"
#include "core/games/game_table.h"
#include "core/text/level_text.h"

namespace tileproof::editor {
namespace {

Mesh meshOf(const Look& look) {
    QMatrix4x4 turn;
    turn.rotate(static_cast<float>(-look.degreesClockwise), 0, 1, 0);
    Mesh mesh;
    mesh.add(wholeMesh(pieceNamed(look.name)), turn);
    return mesh;
}

/// What a brush leaves on an empty cell.
Mesh meshOf(const Game& game, const Brush& brush) {
    if (brush.actor) return meshOf(game.spec().actors[*brush.actor].look);
    Level level(game, {1, 1});
    const auto paintStaple = [&] {
        std::ignore = game.paint(level, *std::ranges::find(game.spec().brushes, true, &Brush::isStaple), {});
    };
    std::ignore = game.paint(level, brush, {});
    if (brush.layer != 0 && !game.terrain(level)[{}]) {
        paintStaple();
        std::ignore = game.paint(level, brush, {});
    }
    // A tall column would crowd out its top, so only a brush that shows on the sides is drawn as one.
    const std::string_view layer = game.spec().layers[brush.layer].name;
    if (brush.layer != 0 && layer != "sides") game.raise(level, {}, -1);
    if (layer == "looks") paintStaple();
    return levelMesh(level);
}

/// Turns a mesh as the camera sees it and fits it to a square, with y down and z toward the eye.
Mesh fitted(const Mesh& mesh, int quarter, int side) {
    QMatrix4x4 view;
    view.scale(1, -1, 1);
    view.rotate(Camera::orientationAt(90.0F * static_cast<float>(quarter)).conjugated());
    QRectF bounds;
    for (const Vertex& vertex : mesh.vertices())
        bounds |= QRectF(view.map(vertex.position).toPointF(), QSizeF(1e-4, 1e-4));

    QMatrix4x4 fit;
    fit.translate(static_cast<float>(side) / 2, static_cast<float>(side) / 2);
    fit.scale(static_cast<float>(0.96 * side / std::max(bounds.width(), bounds.height())));
    fit.translate(-QVector3D(bounds.center()));
    Mesh result;
    result.add(mesh, fit * view);
    return result;
}

QRgb shade(const QVector4D& colour, const QVector3D& normal) {
    static const QVector3D kToLight = QVector3D(-0.35F, -0.65F, 0.68F).normalized();
    const float light = 0.38F + (0.66F * std::max(0.0F, QVector3D::dotProduct(normal.normalized(), kToLight)));
    const auto channel = [light](float value) {
        return static_cast<int>(255 * std::pow(std::min(1.0F, value * light), 1 / 2.2F));
    };
    return qRgb(channel(colour.x()), channel(colour.y()), channel(colour.z()));
}

QImage rasterise(const Mesh& mesh, int side) {
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    Grid<float> nearest({side, side}, std::numeric_limits<float>::lowest());
    const auto area = [](QVector3D a, QVector3D b, QVector3D c) {
        return QVector3D::crossProduct(b - a, c - a).z();
    };
    for (std::size_t first = 0; first < mesh.vertices().size(); first += 3) {
        const std::span corners = std::span(mesh.vertices()).subspan(first, 3);
        const QVector3D a = corners[0].position;
        const QVector3D b = corners[1].position;
        const QVector3D c = corners[2].position;
        const float whole = area(a, b, c);
        if (whole >= 0) continue;
        const QRect box =
            QPolygonF({a.toPointF(), b.toPointF(), c.toPointF()}).boundingRect().toAlignedRect() & image.rect();
        for (int y = box.top(); y <= box.bottom(); ++y) {
            for (int x = box.left(); x <= box.right(); ++x) {
                const QVector3D pixel(QPointF(x + 0.5, y + 0.5));
                const QVector3D weights =
                    QVector3D(area(pixel, b, c), area(a, pixel, c), area(a, b, pixel)) / whole;
                const float depth = QVector3D::dotProduct(weights, {a.z(), b.z(), c.z()});
                if (std::min({weights.x(), weights.y(), weights.z()}) < 0 || depth < nearest[{x, y}]) continue;
                nearest[{x, y}] = depth;
                image.setPixel(
                    x, y,
                    shade(corners[0].colour, (corners[0].normal * weights.x()) + (corners[1].normal * weights.y()) +
                                                 (corners[2].normal * weights.z())));
            }
        }
    }
    return image;
}

Mesh meshNamed(const QStringList& parts) {
    if (parts.value(0) == "mark") return pieceNamed(parts.value(1).toStdString()).mesh;
    if (parts.value(0) == "level") {
        const auto level = readLevelText(
            QByteArray::fromBase64(parts.value(1).toLatin1(), QByteArray::Base64UrlEncoding).toStdString());
        return level ? levelMesh(*level) : Mesh();
    }
    const Game* const game = findGame(parts.value(0).toStdString());
    if (game == nullptr) return {};
    const GameSpec& spec = game->spec();
    const std::string name = parts.value(2).toStdString();
    const auto brush = std::ranges::find(spec.brushes, name, &Brush::id);
    if (parts.value(1) == "brush" && brush != spec.brushes.end()) return meshOf(*game, *brush);
    const auto tool = std::ranges::find(spec.tools, name, &ToolSpec::name);
    return tool == spec.tools.end() ? Mesh() : meshOf(tool->look);
}

}  // namespace

QString iconId(const Level& level, const Brush& brush) {
    const GameSpec& spec = level.game().spec();
    if (!brush.actor || spec.records() == nullptr)
        return QString::fromStdString(std::string(spec.id) + "/brush/" + brush.id);
    Level sample(level.game(), {1, 1});
    sample.setListing(level.listing());
    sample.putOnTop({*brush.actor, {}});
    return QString::fromStdString("mark/" + std::string(level.game().scene(sample).figures.front().look.name));
}

QString iconId(const GameSpec& game, const ToolSpec& tool) {
    return QString::fromStdString(std::string(game.id) + "/tool/" + tool.name);
}

QString iconId(const Level& level) {
    constexpr int kMostCells = 64 * 64;
    if (level.size().area() > kMostCells) return {};
    return "level/" + QByteArray::fromStdString(writeLevelText(patchOf(level, {{}, level.size()})))
                          .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

QImage IconProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
    constexpr int kOversampling = 3;
    const QStringList parts = id.split('/');
    const int side = requestedSize.width() > 0 ? requestedSize.width() : 48;
    *size = {side, side};
    const Mesh mesh = meshNamed(parts);
    return rasterise(fitted(mesh, parts.value(3).toInt(), side * kOversampling), side * kOversampling)
        .scaled(*size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace tileproof::editor

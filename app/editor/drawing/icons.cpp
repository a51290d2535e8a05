#include "app/editor/drawing/icons.h"

#include <algorithm>

#include "app/drawing/pieces.h"
#include "app/drawing/raster.h"
#include "app/editor/drawing/level_meshes.h"
#include "app/editor/view/camera.h"
#include "core/edit/patch.h"
#include "core/games/game_table.h"
#include "core/text/level_text.h"

namespace tileproof::editor {
namespace {

/// What a brush leaves on an empty cell.
Mesh meshOf(const Game& game, const Brush& brush) {
    if (brush.actor) return wholeMesh(game.spec().actors[*brush.actor].look);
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

/// Turns a mesh as the camera sees it and fits it to the square that a picture shows.
Mesh fitted(const Mesh& mesh, int quarter) {
    QMatrix4x4 view;
    view.scale(1, -1, 1);
    view.rotate(Camera::orientationAt(90.0F * static_cast<float>(quarter)).conjugated());
    Mesh seen;
    seen.add(mesh, view);
    return fittedTo(seen, 0.96F);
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
    return tool == spec.tools.end() ? Mesh() : wholeMesh(tool->look);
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
    const QStringList parts = id.split('/');
    const int side = requestedSize.width() > 0 ? requestedSize.width() : 48;
    *size = {side, side};
    return pictureOf(fitted(meshNamed(parts), parts.value(3).toInt()), side);
}

}  // namespace tileproof::editor

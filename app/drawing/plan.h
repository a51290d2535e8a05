#pragma once

#include <QImage>
#include <QPainter>
#include <map>
#include <string>
#include <tuple>

#include "core/game/game.h"

namespace tileproof {

/// What shows where there is no tile.
inline constexpr QRgb kVoidColour = 0xFF26323A;

/// Draws levels from above, north up, with sprites that it makes from the 3D view's pieces and keeps.
/// Lettering needs a QGuiApplication.
class PlanPainter {
public:
    /// `cell` is a cell's side in pixels. Where there is no tile the picture is clear.
    QImage draw(const Level& level, int cell);
    QImage draw(const Game& game, const Terrain& terrain, const Scene& scene, int cell);

    /// Writes in a corner, or on an edge, of a picture of one cell.
    static void label(QImage& picture, const QString& text, Qt::Alignment corner);
    /// Makes a window in a picture of one cell, where a plan has the elevation.
    static void clearElevation(QImage& picture);

private:
    const QImage& spriteOf(const TerrainTile& tile);
    const QImage& spriteOf(const Look& look, bool fromAbove);
    void drawTile(QPainter& painter, const Terrain& terrain, Point cell, const TerrainTile& tile);
    void drawFlat(QPainter& painter, const Look& look, Point cell, float size);
    void drawFigure(QPainter& painter, const Figure& figure, int stackHeight);

    int cell_ = 0;
    /// That of the last picture. The sprites are its own.
    std::shared_ptr<const Game> game_;
    /// By the cell's side, the piece, its turn, and its shape or view.
    std::map<std::tuple<int, std::string, int, int, int>, QImage> sprites_;
};

}  // namespace tileproof

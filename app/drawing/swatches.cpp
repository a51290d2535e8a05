#include "app/drawing/swatches.h"

#include <algorithm>

namespace tileproof {
namespace {

QImage actorSwatch(const Level& level, ActorType type, int side, PlanPainter& plans) {
    const Game& game = level.game();
    const GameSpec& spec = game.spec();
    if (spec.records() != nullptr && type >= level.listing().size()) {
        QImage unnamed = plans.draw(game, Terrain({1, 1}), {.figures = {{0, spec.actors[type].look}}}, side);
        PlanPainter::label(unnamed, QString::fromStdString(spec.actors[type].name), Qt::AlignCenter);
        return unnamed;
    }
    Level sample(game, {1, 1});
    game.editing().layGround(sample);
    sample.setListing(level.listing());
    sample.putOnTop({type, {}});
    Figure figure = game.looks().scene(sample).figures.front();
    // Its number depends on where it is painted.
    if (const auto brush = std::ranges::find(spec.brushes, spec.actors[type].brush, &Brush::id);
        brush != spec.brushes.end())
        figure.label = brush->group;
    return plans.draw(game, Terrain({1, 1}), {.figures = {figure}}, side);
}

QImage withoutNumbers(const Level& sample, int side, PlanPainter& plans) {
    Scene scene = sample.game().looks().scene(sample);
    for (Decal& decal : scene.decals) decal.number.reset();
    return plans.draw(sample.game(), sample.game().looks().terrain(sample), scene, side);
}

/// Clears what is the same as in `before`, and tells whether anything is left.
bool keepChanges(QImage& after, const QImage& before, int alpha) {
    bool hasChanged = false;
    for (const Point pixel : Size{after.width(), after.height()}.cells()) {
        const QRgb colour = after.pixel(pixel.x, pixel.y);
        const bool isSame = colour == before.pixel(pixel.x, pixel.y);
        after.setPixel(pixel.x, pixel.y,
                       isSame ? 0 : qPremultiply(qRgba(qRed(colour), qGreen(colour), qBlue(colour), alpha)));
        hasChanged |= !isSame;
    }
    return hasChanged;
}

QImage groundSwatch(const Game& game, char mark, int side, PlanPainter& plans) {
    Level sample(game, {1, 1});
    sample.setMark(kGroundLayer, {}, mark);
    QImage swatch(side, side, QImage::Format_ARGB32_Premultiplied);
    swatch.fill(kVoidColour);
    QPainter(&swatch).drawImage(0, 0, withoutNumbers(sample, side, plans));
    return swatch;
}

/// Empty if no brush paints the mark.
QString labelOf(const GameSpec& spec, const Brush& brush) {
    const auto named = std::ranges::find_if(spec.brushes, [&](const Brush& other) {
        return !other.actor && other.layer == brush.layer && other.mark == brush.mark;
    });
    return named == spec.brushes.end() ? "" : QString::fromStdString(named->label);
}

/// Its amounts are so many of something, and not the numbers of things with names.
bool isCount(const GameSpec& spec, int layer) {
    return std::ranges::any_of(spec.brushes, [&](const Brush& brush) {
        return brush.layer == layer && parseNumber(brush.label.substr(0, 1));
    });
}

QImage overlaySwatch(const Game& game, const Brush& brush, int side, PlanPainter& plans) {
    const GameSpec& spec = game.spec();
    const LayerSpec& layer = spec.layers[brush.layer];
    Level without(game, {1, 1});
    // Painting lays what the mark must lie on.
    std::ignore = game.editing().paint(without, brush, {});
    without.setMark(brush.layer, {}, layer.blank());
    Level with = without;
    with.setMark(brush.layer, {}, brush.mark);
    if (const auto downhill = game.looks().terrain(with)[{}].value_or(TerrainTile()).shape.downhill)
        return plans.draw(game, Terrain({1, 1}), {.decals = {{facing("slope-arrow", *downhill), {}, 1.3F}}}, side);

    const Qt::Alignment corner = Qt::AlignRight | (brush.layer % 2 == 0 ? Qt::AlignBottom : Qt::AlignTop);
    if (isCount(spec, brush.layer)) {
        QImage number = plans.draw(game, Terrain({1, 1}), {}, side);
        PlanPainter::label(number, QString::fromStdString(brush.id), corner);
        return number;
    }
    QImage swatch = withoutNumbers(with, side, plans);
    const bool isVeil = layer.isCosmetic || layer.holdsAmounts();
    const QString label = labelOf(spec, brush);
    if (!keepChanges(swatch, withoutNumbers(without, side, plans), isVeil ? 140 : 255)) {
        PlanPainter::label(swatch, label.section(' ', 0, 0), corner);
    } else if (label.isEmpty()) {
        PlanPainter::label(swatch, QString::fromStdString(brush.id), Qt::AlignCenter);
    }
    if (spec.raises == Raises::Elevation) PlanPainter::clearElevation(swatch);
    return swatch;
}

}  // namespace

QImage swatchOf(const Level& level, const Brush& brush, int side, PlanPainter& plans) {
    if (brush.actor) return actorSwatch(level, *brush.actor, side, plans);
    return brush.layer == kGroundLayer ? groundSwatch(level.game(), brush.mark, side, plans)
                                       : overlaySwatch(level.game(), brush, side, plans);
}

}  // namespace tileproof

#pragma once

// Levels as PNG. All of it needs a QGuiApplication.

#include "app/drawing/plan.h"
#include "app/files/formats/formats.h"

namespace tileproof::files {

/// One level at full size, or several as a contact sheet.
Result<std::string> writePicture(std::span<const Level> levels, const WriteOptions& options);

/// Refuses more levels than are drawn into one file.
Result<void> requireFewEnoughToDraw(std::size_t levels);
/// With its columns and rows numbered, if there is room. It is at most `side` pixels each way.
QImage pictureOf(const Level& level, int side, PlanPainter& plans);
QByteArray pngOf(const QImage& picture);

/// Its title, or else where it came from; among several, with its number.
QString headingOf(std::span<const Level> levels, std::size_t index, const WriteOptions& options);
/// What a picture does not show: the game, the tools and the settings.
QString factsOf(const Level& level);

}  // namespace tileproof::files

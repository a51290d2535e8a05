#pragma once

// The places where a level is typed: "[text]" for the whole of it, "[listing]" for its script, and each key by its
// name. Recovery files hold these names.

#include <QMap>
#include <QString>
#include <expected>

#include "core/game/level.h"
#include "core/game/registry.h"

namespace tileproof::editor {

inline constexpr QLatin1String kWholeText("[text]");

/// What has been typed but is no part of the level, as it has a fault; by its place.
using FaultyTexts = QMap<QString, QString>;

/// The whole text of a level of a designer's own game is that game's source (source_text.h).
QString textAt(const Level& level, const QString& place);
/// The level with that text in that place, or else what is wrong with the text. An empty value removes its key.
std::expected<Level, QString> typedInto(const Level& level, const QString& place, const QString& text,
                                        const Registry& games);
/// As in "Edit the title".
QString nameOfPlace(const Level& level, const QString& place);

}  // namespace tileproof::editor

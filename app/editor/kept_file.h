// The files that the program keeps for the user: settings, progress and unsaved work.

#pragma once

#include <QJsonObject>

#include "core/text/diagnostic.h"

namespace tileproof::editor {

/// The root of a JSON file, which is empty if the file is damaged. It fails if the file cannot be read or is of a
/// newer format: such a file may be whole, and must be left as it is.
Result<QJsonObject> readKeptJson(const QString& path, int format);

/// Renames a damaged file, so that it is neither in the way nor lost. Says so in a sentence.
QString setAside(const QString& path);

}  // namespace tileproof::editor

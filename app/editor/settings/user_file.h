#pragma once

// The files in which the program stores the user's settings, progress and unsaved work.

#include <QString>
#include <nlohmann/json_fwd.hpp>

#include "core/text/diagnostic.h"

namespace tileproof::editor {

/// The root of a JSON file, or null if the file is damaged. It fails if the file cannot be read or is of a newer
/// format: such a file may be whole, and must be left as it is.
Result<nlohmann::json> readUserJson(const QString& path, int format);
QByteArray bytesOfUserJson(const nlohmann::json& root);

/// Null if there is no such member, or `object` is no object.
const nlohmann::json& memberOf(const nlohmann::json& object, const char* name);
/// Empty unless the value is a string.
QString stringOf(const nlohmann::json& value);

/// Renames a damaged file, so that it is neither in the way nor lost. Says so in a sentence.
QString setAside(const QString& path);

}  // namespace tileproof::editor

#pragma once

#include <QByteArray>
#include <functional>
#include <string>

#include "core/text/diagnostic.h"

namespace tileproof::files {

/// UTF-8, from UTF-8 or from whatever a byte-order mark names. Stray bytes get stand-ins (core/text/stray_bytes.h).
std::string decodeText(const QByteArray& bytes);

/// What `edit` makes of the text, in the encoding that the bytes had. Fails if that would change any other byte.
Result<QByteArray> editText(const QByteArray& bytes,
                            const std::function<Result<std::string>(std::string_view)>& edit);

}  // namespace tileproof::files

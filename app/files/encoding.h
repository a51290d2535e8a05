#pragma once

#include <QByteArray>
#include <functional>
#include <string>

#include "core/text/diagnostic.h"

namespace tileproof::files {

/// How a file is given the bytes that are not UTF-8 (core/text/stray_bytes.h).
enum class Strays : std::uint8_t {
    /// As they are. So bytes that happen to spell a stand-in, as GBK text can, are four stray bytes.
    Raw,
    /// As their stand-ins, in a format that must be valid UTF-8.
    StoodIn
};

/// UTF-8, from UTF-8 or from whatever a byte-order mark names. Stray bytes get stand-ins.
std::string decodeText(const QByteArray& bytes, Strays strays = Strays::StoodIn);

/// What `edit` makes of the text, in the encoding that the bytes had. Fails if that would change any other byte.
Result<QByteArray> editText(const QByteArray& bytes, Strays strays,
                            const std::function<Result<std::string>(std::string_view)>& edit);

/// The line ending that most of a text's lines have. LF if it has none.
std::string_view usualLineEnding(std::string_view text);
/// `text`, which ends each line with LF, with the line endings of `old`. If that lacks a final one, so does this.
std::string withLineEndingsOf(std::string_view old, std::string_view text);

}  // namespace tileproof::files

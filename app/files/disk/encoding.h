#pragma once

#include <QByteArray>
#include <functional>
#include <optional>
#include <string>

#include "core/text/diagnostic.h"

namespace tileproof::files {

inline constexpr const char* kDamagedText = "the file has damaged text, which writing it would change";

using TextEdit = std::function<Result<std::string>(std::string_view)>;

/// A file's bytes without their byte-order mark, or as UTF-8 if the mark is that of UTF-16. Bytes that are not
/// UTF-8 stay as they are, and QString shows them as U+FFFD.
std::string decodeText(const QByteArray& bytes);
/// The line, from 1, that has a file's first byte that is not UTF-8.
std::optional<int> firstLineNotUtf8(const QByteArray& bytes);

/// What `edit` makes of the text, in the encoding that the bytes had. Fails if that would change any other byte.
Result<QByteArray> editText(const QByteArray& bytes, const TextEdit& edit);
/// The same for JSON and XML, where `edit` takes and gives valid UTF-8 (see byte_escapes.h).
Result<QByteArray> editEscapedText(const QByteArray& bytes, const TextEdit& edit);

/// The line ending that most of a text's lines have. LF if it has none.
std::string_view usualLineEnding(std::string_view text);
/// `text`, which ends each line with LF, with the line endings of `old`. If that lacks a final one, so does this.
std::string withLineEndingsOf(std::string_view old, std::string_view text);

}  // namespace tileproof::files

#pragma once

#include <QXmlStreamReader>
#include <functional>

#include "core/text/diagnostic.h"

namespace tileproof::files {

/// Empty unless the file is XML that declares an encoding that is known and is not Unicode.
QByteArray legacyEncodingOf(const QByteArray& bytes);
bool hasRootElement(std::string_view text, QStringView name);

/// Between a level's strings and the text of XML (see byte_escapes.h).
std::string bytesOfXmlText(QStringView text);
QString xmlTextOf(std::string_view bytes);

/// An XML file's text, in the encoding that it declares, for a QXmlStreamReader. Rejects what would cost that
/// reader dearly: entities, deep nesting, and very many elements or attributes.
QString decodeXml(const QByteArray& bytes);
/// What `edit` makes of that text, in the encoding that the bytes had. Fails if that would change any other byte.
Result<QByteArray> editXml(const QByteArray& bytes, const std::function<QString(const QString&)>& edit);
/// A value, to stand between double quotes in that file.
QString escapeAttribute(const QString& value, const QByteArray& file);

TextPosition positionOf(const QXmlStreamReader& xml);
/// The reader's error.
Diagnostic faultOf(const QXmlStreamReader& xml);

}  // namespace tileproof::files

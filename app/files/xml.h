#pragma once

#include <QXmlStreamReader>
#include <functional>

#include "core/text/diagnostic.h"

namespace tileproof::files {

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

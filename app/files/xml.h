#pragma once

#include <QXmlStreamReader>

#include "core/text/diagnostic.h"

namespace tileproof::files {

/// An XML file's text, in the encoding that it declares, for a QXmlStreamReader. Rejects what would cost that
/// reader dearly: entities, deep nesting, and very many elements or attributes.
QString decodeXml(const QByteArray& bytes);

TextPosition positionOf(const QXmlStreamReader& xml);
/// The reader's error.
Diagnostic faultOf(const QXmlStreamReader& xml);

}  // namespace tileproof::files

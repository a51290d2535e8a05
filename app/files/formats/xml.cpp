#include "app/files/formats/xml.h"

#include <fmt/format.h>

#include <QStringDecoder>
#include <QStringEncoder>

#include "app/files/disk/encoding.h"
#include "app/files/formats/byte_escapes.h"
#include "core/text/snippet.h"
#include "core/text/wording.h"

namespace tileproof::files {
namespace {

/// Enough for the declaration, any comment and the first tag.
constexpr int kHeadBytes = 8192;
constexpr int kMaxAttributes = 100;
constexpr int kMaxNesting = 64;
constexpr int kMaxElements = 5'000'000;

QString decodeAsDeclared(const QByteArray& bytes) {
    const QByteArray legacy = legacyEncodingOf(bytes);
    return legacy.isEmpty() ? QString::fromStdString(escapeInvalidBytes(decodeText(bytes)))
                            : QStringDecoder(legacy).decode(bytes);
}

/// This cannot be left to the reader, which compares all of a tag's attributes in pairs before it gives the tag.
void requirePlainTags(QStringView text) {
    TextPosition where{1, 0};
    int attributes = 0;
    QChar previous;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar character = text[at];
        where = character == u'\n' ? TextPosition{where.line + 1, 0} : TextPosition{where.line, where.column + 1};
        if (character == u'<') attributes = 0;
        if (character == u'!' && previous == u'<' &&
            (text.sliced(at).startsWith(u"!ENTITY") || text.sliced(at).startsWith(u"!ATTLIST")))
            reject(where, "expected XML that declares no entities or attributes");
        if (previous == u'=' && (character == u'"' || character == u'\'') && ++attributes > kMaxAttributes)
            reject(where, fmt::format("an XML tag may have at most {} attributes", kMaxAttributes));
        if (!character.isSpace()) previous = character;
    }
}

void requireModestTree(const QString& text) {
    QXmlStreamReader xml(text);
    for (int depth = 0, elements = 0; !xml.atEnd(); xml.readNext()) {
        if (xml.isEndElement()) --depth;
        if (xml.isStartElement() && ++depth > kMaxNesting)
            reject(positionOf(xml), fmt::format("XML may nest at most {} deep", kMaxNesting));
        if (xml.isStartElement() && ++elements > kMaxElements)
            reject(positionOf(xml), fmt::format("XML may hold at most {}", counted(kMaxElements, "element")));
    }
}

}  // namespace

QByteArray legacyEncodingOf(const QByteArray& bytes) {
    QXmlStreamReader xml(QString::fromLatin1(bytes.left(kHeadBytes)));
    xml.readNext();
    const QByteArray name = xml.documentEncoding().toLatin1();
    return name.isEmpty() || name.toLower().startsWith("utf") || !QStringDecoder(name).isValid() ? QByteArray()
                                                                                                 : name;
}

bool hasRootElement(std::string_view text, QStringView name) {
    if (!trim(text).starts_with('<')) return false;
    QXmlStreamReader xml(QString::fromUtf8(text.substr(0, kHeadBytes)));
    return xml.readNextStartElement() && xml.name() == name;
}

std::string bytesOfXmlText(QStringView text) {
    return unescapeBytes(text.toString().toStdString());
}

QString xmlTextOf(std::string_view bytes) {
    return QString::fromStdString(escapeBytes(bytes));
}

QString decodeXml(const QByteArray& bytes) {
    QString text = decodeAsDeclared(bytes);
    requirePlainTags(text);
    requireModestTree(text);
    return text;
}

Result<QByteArray> editXml(const QByteArray& bytes, const std::function<QString(const QString&)>& edit) {
    const QByteArray legacy = legacyEncodingOf(bytes);
    if (legacy.isEmpty()) {
        return editEscapedText(bytes,
                               [&](std::string_view text) { return edit(QString::fromUtf8(text)).toStdString(); });
    }
    const auto encode = [&](const QString& text) -> QByteArray { return QStringEncoder(legacy).encode(text); };
    const QString old = decodeAsDeclared(bytes);
    if (encode(old) != bytes) return failure(kDamagedText);
    return encode(edit(old));
}

QString escapeAttribute(const QString& value, const QByteArray& file) {
    const QByteArray legacy = legacyEncodingOf(file);
    const auto isWritable = [&](const QString& text) {
        if (legacy.isEmpty()) return true;
        const QByteArray written = QStringEncoder(legacy).encode(text);
        return QString(QStringDecoder(legacy).decode(written)) == text;
    };
    if (isWritable(value)) return value.toHtmlEscaped();
    QString escaped;
    for (const uint character : value.toHtmlEscaped().toUcs4())
        escaped += character < 0x80 ? QString(QChar(character)) : QString("&#%1;").arg(character);
    return escaped;
}

TextPosition positionOf(const QXmlStreamReader& xml) {
    return {static_cast<int>(xml.lineNumber()), static_cast<int>(xml.columnNumber()) + 1};
}

Diagnostic faultOf(const QXmlStreamReader& xml) {
    return {positionOf(xml), "bad XML: " + xml.errorString().toStdString()};
}

}  // namespace tileproof::files

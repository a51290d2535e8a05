#include "app/files/formats/slc/slc_edit.h"

#include <fmt/format.h>

#include <QRegularExpression>
#include <algorithm>

#include "app/files/formats/slc/slc.h"
#include "app/files/formats/xml.h"
#include "core/game/grid_text.h"
#include "core/games/sokoban/collection_parts.h"
#include "core/games/sokoban/notation.h"
#include "core/text/wording.h"

namespace tileproof::files {
namespace {

/// Of a file's text.
struct Span {
    qsizetype start = 0;
    qsizetype end = 0;
};

struct Row {
    Span element;
    QString name;
    QString text;
};

struct Layout {
    /// Start tags. The collection's is empty if there is none.
    Span collection;
    Span level;
    std::vector<Row> rows;
};

Layout layOut(const QString& text, std::size_t index) {
    QXmlStreamReader xml(text);
    // No attribute may hold a '<'.
    const auto startTag = [&] {
        return Span{text.lastIndexOf('<', xml.characterOffset() - 1), xml.characterOffset()};
    };
    Layout layout;
    for (std::size_t passed = 0; !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        if (xml.name() == u"LevelCollection") layout.collection = startTag();
        if (xml.name() != u"Level") continue;
        if (passed++ == index) break;
        xml.skipCurrentElement();
    }
    layout.level = startTag();
    while (xml.readNextStartElement()) {
        const bool isRow = xml.name() == u"L";
        Row row{startTag(), xml.qualifiedName().toString()};
        row.text = xml.readElementText(QXmlStreamReader::SkipChildElements);
        row.element.end = xml.characterOffset();
        if (isRow) layout.rows.push_back(std::move(row));
    }
    return layout;
}

/// In a start tag: the attribute with the space before it. Its quoted `value` is captured.
QRegularExpressionMatch findAttribute(const QString& tag, const QString& name) {
    static const QRegularExpression kAttribute(R"(\s+(?<name>[^\s=]+)\s*=\s*(?<value>"[^"]*"|'[^']*'))");
    for (const QRegularExpressionMatch& match : kAttribute.globalMatch(tag)) {
        if (match.captured("name") == name) return match;
    }
    return {};
}

/// `value` is already escaped. An empty one removes the attribute.
void setAttribute(QString& tag, const QString& name, const QString& value) {
    const QRegularExpressionMatch old = findAttribute(tag, name);
    if (!old.hasMatch()) {
        if (!value.isEmpty()) tag.insert(tag.size() - 1, ' ' + name + "=\"" + value + '"');
    } else if (value.isEmpty()) {
        tag.remove(old.capturedStart(), old.capturedLength());
    } else {
        tag.replace(old.capturedStart("value"), old.capturedLength("value"), '"' + value + '"');
    }
}

/// Other programs make room for a board by these numbers. `grows` is for one that is the largest of all.
void setSide(QString& tag, const QString& name, qsizetype side, bool grows) {
    const QRegularExpressionMatch old = findAttribute(tag, name);
    if (!old.hasMatch()) return;
    const int was = old.captured("value").chopped(1).mid(1).toInt();
    if (grows ? side > was : side != was) setAttribute(tag, name, QString::number(side));
}

/// Without the floor at their ends.
QStringList rowsOf(const Level& level) {
    QStringList rows;
    for (const std::string& row : sokoban::writeBoard(level, ' '))
        rows << QString::fromStdString(row.substr(0, row.find_last_not_of(' ') + 1));
    return rows;
}

/// With the line break and indentation before it.
Span withItsMargin(const QString& text, Span element) {
    while (text[element.start - 1].isSpace()) --element.start;
    return element;
}

/// From the last to the first, so that the places of the others hold.
void setRows(QString& text, const std::vector<Row>& old, const QStringList& rows) {
    const auto elementOf = [&](const QString& row) { return QString("<%1>%2</%1>").arg(old.front().name, row); };
    const Span last = old.back().element;
    const qsizetype marginStart = withItsMargin(text, last).start;
    const QString margin = text.mid(marginStart, last.start - marginStart);
    for (qsizetype y = std::max<qsizetype>(std::ssize(old), rows.size()) - 1; y >= 0; --y) {
        if (y >= std::ssize(old)) {
            text.insert(last.end, margin + elementOf(rows[y]));
        } else if (y >= rows.size()) {
            const auto [start, end] = withItsMargin(text, old[y].element);
            text.remove(start, end - start);
        } else if (!old[y].text.startsWith(rows[y]) || !old[y].text.mid(rows[y].size()).trimmed().isEmpty()) {
            const auto [start, end] = old[y].element;
            text.replace(start, end - start, elementOf(rows[y]));
        }
    }
}

constexpr std::array<sokoban::FieldName, 2> kAttributes{{{"Id", key::kTitle}, {"Copyright", key::kAuthor}}};

/// As it reads from an attribute.
QString valueOf(const Level& level, const sokoban::FieldName& field) {
    return xmlTextOf(level.property(field.inLevel)).simplified();
}

QString rewrite(QString text, const QByteArray& bytes, std::size_t index, const Level& old, const Level& edited) {
    const Layout layout = layOut(text, index);
    const auto tagAt = [&](Span span) { return text.mid(span.start, span.end - span.start); };
    QString levelTag = tagAt(layout.level);
    QString collectionTag = tagAt(layout.collection);
    if (const QStringList rows = rowsOf(edited); rows != rowsOf(old)) {
        setRows(text, layout.rows, rows);
        const qsizetype width = std::ranges::max_element(rows, {}, &QString::size)->size();
        setSide(levelTag, "Width", width, false);
        setSide(levelTag, "Height", rows.size(), false);
        setSide(collectionTag, "MaxWidth", width, true);
        setSide(collectionTag, "MaxHeight", rows.size(), true);
    }
    for (const sokoban::FieldName& field : kAttributes) {
        if (const QString value = valueOf(edited, field); value != valueOf(old, field))
            setAttribute(levelTag, QString::fromUtf8(field.inCollection), escapeAttribute(value, bytes));
    }
    text.replace(layout.level.start, layout.level.end - layout.level.start, levelTag);
    return text.replace(layout.collection.start, layout.collection.end - layout.collection.start, collectionTag);
}

/// What stands between two levels, such as a comment, goes with the later one.
QString rearranged(const QString& text, LevelOrder order) {
    QXmlStreamReader xml(text);
    std::vector<Span> levels;
    QString stub;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"Level") continue;
        if (levels.empty()) {
            const qsizetype tag = text.lastIndexOf('<', xml.characterOffset() - 1);
            levels.push_back(withItsMargin(text, {tag, tag}));
            const QString margin = text.mid(levels[0].start, tag - levels[0].start);
            const QString prefix = xml.prefix().isEmpty() ? QString() : xml.prefix().toString() + ':';
            stub =
                QString(R"(%1<%2Level Width="5" Height="1">%1  <%2L>#@$.#</%2L>%1</%2Level>)").arg(margin, prefix);
        } else {
            levels.push_back({levels.back().end});
        }
        xml.skipCurrentElement();
        levels.back().end = xml.characterOffset();
    }
    QString result = text.left(levels.at(0).start);
    for (const std::optional<std::size_t>& index : order)
        result += index ? text.mid(levels.at(*index).start, levels[*index].end - levels[*index].start) : stub;
    return result + text.mid(levels.back().end);
}

void requirePlaceForAll(const Level& level) {
    sokoban::requireSokoban(level);
    for (const Property& property : level.properties()) {
        if (std::ranges::find(kAttributes, property.key, &sokoban::FieldName::inLevel) == kAttributes.end())
            reject({}, fmt::format("this format has no place for the key {}", quote(property.key)));
    }
    if (!level.comments().empty()) reject({}, "this format has no place for a level's comments");
}

void requireOnlyTheEdit(std::vector<CollectedLevel> now, const std::vector<CollectedLevel>& old, std::size_t index,
                        const Level& edited) {
    if (now.size() != old.size() || !now[index].level || rowsOf(*now[index].level) != rowsOf(edited))
        reject({}, "in this format the edit would be misread");
    for (const sokoban::FieldName& field : kAttributes) {
        if (const QString read = valueOf(*now[index].level, field); read != valueOf(edited, field)) {
            reject({}, fmt::format("in this file the {} would be read as {}", field.inLevel,
                                   quote(bytesOfXmlText(read))));
        }
    }
    now[index] = old[index];
    const auto isSame = [](const CollectedLevel& one, const CollectedLevel& other) {
        return one.level ? other.level && *one.level == *other.level : !other.level;
    };
    if (!std::ranges::equal(now, old, isSame)) reject({}, "in this format the edit would change another level");
}

}  // namespace

Result<QByteArray> rearrangeSlc(const QByteArray& bytes, LevelOrder order) {
    return editXml(bytes, [&](const QString& text) { return rearranged(text, order); });
}

Result<QByteArray> replaceInSlc(const QByteArray& bytes, std::size_t index, const Level& edited) {
    return attempt([&] {
        const std::vector<CollectedLevel> old = readSlc(edited.game(), bytes);
        if (index >= old.size() || !old[index].level) reject({}, "the collection has no such level");
        requirePlaceForAll(edited);
        const auto result = editXml(
            bytes, [&](const QString& text) { return rewrite(text, bytes, index, *old[index].level, edited); });
        if (!result) reject({}, result.error().message);
        requireOnlyTheEdit(readSlc(edited.game(), *result), old, index, edited);
        return *result;
    });
}

}  // namespace tileproof::files

#include "app/files/slc.h"

#include <QXmlStreamReader>
#include <deque>

#include "core/games/sokoban/collection.h"
#include "core/games/sokoban/notation.h"
#include "core/text/properties.h"

namespace tileproof::files {
namespace {

TextPosition positionOf(const QXmlStreamReader& xml) {
    return {static_cast<int>(xml.lineNumber()), static_cast<int>(xml.columnNumber()) + 1};
}

QString attribute(const QXmlStreamReader& xml, const char* name) {
    return xml.attributes().value(name).toString().simplified();
}

Result<Level> readLevel(QXmlStreamReader& xml, const QString& collectionAuthor) {
    const TextPosition where = positionOf(xml);
    const QString title = attribute(xml, "Id");
    const QString author = attribute(xml, "Copyright").isEmpty() ? collectionAuthor : attribute(xml, "Copyright");
    std::deque<std::string> texts;
    std::vector<Snippet> rows;
    while (xml.readNextStartElement()) {
        const bool isRow = xml.name() == u"L";
        const TextPosition start = positionOf(xml);
        const QString text = xml.readElementText(QXmlStreamReader::SkipChildElements);
        if (isRow) rows.push_back({texts.emplace_back(text.toStdString()), start});
    }
    return attempt([&] {
        if (rows.empty()) reject(where, "expected <L> rows in this level");
        Level level = sokoban::readBoard(sokoban::theGame(), rows);
        if (!title.isEmpty()) level.setProperty(key::kTitle, title.toStdString());
        if (!author.isEmpty()) level.setProperty(key::kAuthor, author.toStdString());
        return level;
    });
}

}  // namespace

std::vector<CollectedLevel> readSlc(const QByteArray& bytes) {
    QXmlStreamReader xml(bytes);
    Collector collector;
    QString author;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        if (xml.name() == u"LevelCollection") author = attribute(xml, "Copyright");
        if (xml.name() != u"Level") continue;
        const TextPosition where = positionOf(xml);
        collector.add(where, readLevel(xml, author));
    }
    if (xml.hasError()) reject(positionOf(xml), "bad XML: " + xml.errorString().toStdString());
    return collector.finish();
}

}  // namespace tileproof::files

#include "app/files/formats/slc/slc.h"

#include <deque>

#include "app/files/formats/xml.h"
#include "core/game/properties.h"
#include "core/games/sokoban/catalogue.h"
#include "core/games/sokoban/notation.h"

namespace tileproof::files {
namespace {

std::string attribute(const QXmlStreamReader& xml, const char* name) {
    return bytesOfXmlText(xml.attributes().value(name).toString().simplified());
}

Result<Level> readLevel(const Game& game, QXmlStreamReader& xml, std::string_view collectionAuthor) {
    const TextPosition where = positionOf(xml);
    const std::string title = attribute(xml, "Id");
    const std::string ownAuthor = attribute(xml, "Copyright");
    const std::string_view author = ownAuthor.empty() ? collectionAuthor : ownAuthor;
    std::deque<std::string> texts;
    std::vector<Snippet> rows;
    while (xml.readNextStartElement()) {
        const bool isRow = xml.name() == u"L";
        const TextPosition start = positionOf(xml);
        const QString text = xml.readElementText(QXmlStreamReader::SkipChildElements);
        // One too many is enough for the board to be refused.
        if (isRow && std::ssize(rows) <= sokoban::kMaxSide)
            rows.push_back({texts.emplace_back(bytesOfXmlText(text)), start});
    }
    return attempt([&] {
        if (rows.empty()) reject(where, "expected <L> rows in this level");
        Level level = sokoban::readBoard(game, rows);
        if (!title.empty()) readProperty({key::kTitle, where}, {title, where}, level);
        if (!author.empty()) readProperty({key::kAuthor, where}, {author, where}, level);
        return level;
    });
}

}  // namespace

std::vector<CollectedLevel> readSlc(const Game& game, const QByteArray& bytes) {
    QXmlStreamReader xml(decodeXml(bytes));
    Collector collector;
    std::string author;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) continue;
        if (xml.name() == u"LevelCollection") author = attribute(xml, "Copyright");
        if (xml.name() != u"Level") continue;
        const TextPosition where = positionOf(xml);
        if (auto level = readLevel(game, xml, author); !xml.hasError()) collector.add(where, std::move(level));
    }
    // XML cannot be read on past a fault, but the levels before it are whole.
    if (xml.hasError()) collector.add(positionOf(xml), std::unexpected(faultOf(xml)));
    return collector.finish();
}

}  // namespace tileproof::files

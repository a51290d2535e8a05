#include "tests/support/c64_packs.h"

#include <random>

#include "app/files/disk/disk.h"
#include "app/files/exports/c64_options.h"
#include "app/files/exports/picture.h"
#include "c64/art/tile_sheet.h"
#include "core/edit/transformed.h"
#include "core/game/level_text.h"
#include "core/game/properties.h"

namespace tileproof::test {
namespace {

bool isWonBy(const Level& level, std::string_view moves) {
    return refusalOf(level, moves).empty() && wins(level, moves);
}

}  // namespace

QByteArray oneStepLevel(const QByteArray& keys) {
    return "game: slinkers\nsolution: E\n" + keys + "\n[heights]\n11\n[actors]\nSF\n";
}

QString writeLongPack(const Scratch& scratch) {
    QByteArray english = need(files::readFile(sourcePath("LICENSE"))).simplified();
    Json sections = Json::array();
    for (const Orientation way : {Orientation{0, false}, {0, true}, {2, false}, {2, true}, {1, false}}) {
        Json& section = sections.emplace_back(Json{{"name", "World " + std::to_string(sections.size() + 1)}});
        for (const Level& original : levelsAt(sourcePath("levels/slinkers/pack.json"))) {
            Level level = need(transformed(original, {{{}, original.size()}, {}, way}));
            // A few are then too tall, or have their teleports in another order.
            if (level.size().height > 10 || !isWonBy(level, level.property(key::kSolution))) level = original;
            for (const std::string_view text : {key::kTitle, key::kHint}) {
                const auto length = std::ssize(original.property(text));
                level.setProperty(text, english.left(length).trimmed().toStdString());
                english.remove(0, length);
            }
            const QString name = QString("%1-%2.level").arg(sections.size()).arg(section["levels"].size());
            scratch.write(name, QByteArray::fromStdString(writeLevelText(level)));
            section["levels"].push_back(name.toStdString());
        }
    }
    const std::string about = need(files::readFile(sourcePath("levels/slinkers/About.txt"))).toStdString();
    return scratch.write(
        "long.json",
        QByteArray::fromStdString(Json{{"title", "Long"}, {"about", about}, {"sections", sections}}.dump()));
}

QByteArray sidFile(const c64::Bytes& play, int address) {
    const QString header = QString("0002 007c 0000 %1 %2 0001 0001")
                               .arg(address, 4, 16, QChar('0'))
                               .arg(address + 1, 4, 16, QChar('0'));
    QByteArray file = ("PSID" + QByteArray::fromHex(header.toLatin1())).leftJustified(0x7C, '\0');
    c64::Bytes code{c64::low(address), c64::high(address), 0x60};
    std::ranges::copy(play, std::back_inserter(code));
    code.push_back(0x60);
    for (const std::uint8_t byte : code) file += static_cast<char>(byte);
    return file;
}

QByteArray countingTune(std::uint8_t mark, int address) {
    // INC $02, LDA $02, STA $D400, LDA #mark, STA $D401, STA $D40F
    return sidFile({0xE6, 0x02, 0xA5, 0x02, 0x8D, 0x00, 0xD4, 0xA9, mark, 0x8D, 0x01, 0xD4, 0x8D, 0x0F, 0xD4},
                   address);
}

c64::Picture randomTitlePicture(unsigned seed, bool isMulticolour) {
    std::mt19937 random(seed);
    const auto anyColour = [&] { return static_cast<std::uint8_t>(random() % 16); };
    const std::uint8_t background = anyColour();
    c64::Picture picture(c64::kScreenSize, background);
    for (const Point cell : Size{40, 25}.cells()) {
        if (random() % 4 != 0) continue;
        const std::array inks{anyColour(), anyColour(), anyColour(), background};
        for (const Point part : Size{8, 8}.cells()) {
            const Point pixel{(8 * cell.x) + part.x, (8 * cell.y) + part.y};
            const bool isDoubled = isMulticolour && part.x % 2 == 1;
            picture[pixel] = isDoubled ? picture[{pixel.x - 1, pixel.y}] : inks[random() % (isMulticolour ? 4 : 2)];
        }
    }
    return picture;
}

QByteArray pngOf(const c64::Picture& picture) {
    return files::pngOf(files::imageOf(picture));
}

QByteArray recolouredTiles(const Game& game, std::uint8_t from, std::uint8_t to) {
    c64::Picture picture = c64::pictureOfSheet(game, c64::runtimeOf(game)->tileSheet());
    for (const Point pixel : picture.size().cells()) {
        if (picture[pixel] == from) picture[pixel] = to;
    }
    return pngOf(picture);
}

}  // namespace tileproof::test

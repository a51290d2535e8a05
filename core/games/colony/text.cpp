// The sections of a Colony level file: one for each layer, and the enemy's script.

#include "core/games/colony/game.h"
#include "core/text/listing.h"

namespace tileproof::colony {

Level ColonyGame::readSections(std::span<const Section> sections, TextPosition end) const {
    Level level = readLayerSections(*this, sections, end, {"script"});
    if (const Section* const script = findSection(sections, "script")) readListing(script->rows, level);
    return level;
}

std::vector<WrittenSection> ColonyGame::writeSections(const Level& level) const {
    std::vector<WrittenSection> sections = writeLayerSections(level);
    if (!level.listing().empty()) sections.push_back(writeListing(level));
    return sections;
}

std::vector<WrittenMove> ColonyGame::readMoves(Snippet text) const {
    return readOrders(text, kSpellings, kMaxSide);
}

std::string ColonyGame::describeDeed(const Level& /*level*/, Deed deed) const {
    return writeOrder(cellOrderOf(deed), kSpellings);
}

std::vector<CodedRow> ColonyGame::encodeListing(const Level& level) const {
    const Script script = scriptOf(level);
    if (!script.faults.empty()) reject({}, script.faults.front().text);
    std::vector<CodedRow> rows;
    std::ranges::transform(script.lines, std::back_inserter(rows), encode);
    return rows;
}

}  // namespace tileproof::colony

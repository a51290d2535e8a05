// The sections of a Colony level file: one for each layer, and the enemy's script.

#include "core/game/grid_text.h"
#include "core/game/listing.h"
#include "core/games/colony/parts.h"

namespace tileproof::colony {

Level ColonyText::readSections(const Game& game, std::span<const Section> sections, TextPosition end) const {
    Level level = readLayerSections(game, sections, end, {"script"});
    if (const Section* const script = findSection(sections, "script")) readListing(script->rows, level);
    return level;
}

std::vector<WrittenSection> ColonyText::writeSections(const Level& level) const {
    std::vector<WrittenSection> sections = writeLayerSections(level);
    if (!level.listing().empty()) sections.push_back(writeListing(level));
    return sections;
}

std::vector<WrittenMove> ColonyText::readMoves(Snippet text) const {
    return readOrders(text, kSpellings, kMaxSide);
}

std::string ColonyText::describeDeed(const Level& /*level*/, Deed deed) const {
    return writeOrder(cellOrderOf(deed), kSpellings);
}

std::vector<CodedRow> ColonyText::encodeListing(const Level& level) const {
    const Script script = scriptOf(level);
    if (!script.faults.empty()) reject({}, script.faults.front().text);
    std::vector<CodedRow> rows;
    std::ranges::transform(script.lines, std::back_inserter(rows), encode);
    return rows;
}

std::string ColonyText::tellMove(const Scene& /*before*/, Move move) const {
    const CellOrder order = cellOrderOf(move);
    const std::string_view verb = kSpellings[order.verb].word;
    if (kSpellings[order.verb].cells == 0) return "Wait";
    return (verb == "gather" ? "Gather the food at " : "Spread to ") + toText(order.from);
}

std::string ColonyText::tellDeed(const Level& /*level*/, const Scene& before, Move move, Deed /*deed*/) const {
    return tellMove(before, move);
}

}  // namespace tileproof::colony

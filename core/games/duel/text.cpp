// The sections of a Duel level file: the cards, the table's tiles, and for each side the cards of its rows by name.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "core/game/grid_text.h"
#include "core/game/listing.h"
#include "core/games/duel/parts.h"
#include "core/text/wording.h"

namespace tileproof::duel {
namespace {

constexpr std::array<std::string_view, 2> kSideNames{"player", "opponent"};
constexpr std::string_view kGap = "-";

void readCard(Snippet item, Point cell, std::span<const Record> cards, Level& level) {
    const std::size_t bracket = item.text.find('(');
    if (const Snippet name = item.part(0, bracket).trimmed(); name.text != kGap) {
        const auto kind = findRecord(cards, name.text);
        if (!kind)
            reject(name.where, fmt::format("unknown card {}; expected one that [cards] defines, or '-' for a gap",
                                           quote(name.text)));
        readActor({*kind, cell}, name.where, level);
    }
    if (bracket == std::string_view::npos) return;
    const Snippet remark = item.part(bracket);
    if (lowered(remark.text) != "(tapped)" && lowered(remark.text) != "(used)")
        reject(remark.where,
               fmt::format("expected (tapped) or (used), and then a comma, not {}", quote(remark.text)));
    if (const auto objection = level.game().editing().objectToMark(level, kTapped, cell))
        reject(remark.where, *objection);
    level.setMark(kTapped, cell, kIsTapped);
}

void readSide(const Section& section, Side side, Level& level) {
    const std::vector<Record> cards = recordsOf(level);
    std::array<int, kZones> lines{};
    for (const Snippet& line : section.rows) {
        const std::size_t colon = line.text.find(':');
        const Snippet label = line.part(0, colon).trimmed();
        const auto zone = static_cast<int>(std::ranges::find(kZoneNames, lowered(label.text)) - kZoneNames.begin());
        if (colon == std::string_view::npos || zone == kZones)
            reject(label.where, "expected hand, resources, shields or field, then a colon and its cards");
        if (const int earlier = std::exchange(lines[zone], label.where.line); earlier != 0)
            reject(label.where, fmt::format("expected {} once, and line {} has it", kZoneNames[zone], earlier));

        const Row row = rowOf(side, zone);
        const std::vector<Point> tiles = tilesOf(level, row);
        const std::vector<Snippet> items = line.part(colon + 1).split(",");
        if (items.size() > tiles.size()) {
            reject(items[tiles.size()].where,
                   fmt::format("{} is overfull: it lists {}, and [table] gives it {} ('{}')", nameOfRow(row),
                               counted(items.size(), "card"), counted(tiles.size(), "tile"), kRowMarks[row]));
        }
        for (std::size_t index = 0; index < items.size(); ++index)
            readCard(items[index], tiles[index], cards, level);
    }
}

WrittenSection writeSide(const Level& level, Side side) {
    const std::vector<Record> cards = recordsOf(level);
    WrittenSection section{std::string(kSideNames[side])};
    for (int zone = 0; zone < kZones; ++zone) {
        std::vector<std::string> items;
        for (const Point cell : tilesOf(level, rowOf(side, zone))) {
            items.emplace_back(level.stackAt(cell).empty() ? kGap : cards[level.stackAt(cell).front().type].name);
            if (level.mark(kTapped, cell) == kIsTapped)
                items.back() += zone == kResources ? " (used)" : " (tapped)";
        }
        while (!items.empty() && items.back() == kGap) items.pop_back();
        if (!items.empty()) section.rows.push_back(fmt::format("{}: {}", kZoneNames[zone], fmt::join(items, ", ")));
    }
    return section;
}

}  // namespace

Level DuelText::readSections(const Game& game, std::span<const Section> sections, TextPosition end) const {
    requireKnownSections(sections, {"cards", "table", "opponent", "player"});
    const Section& table = requireSection(sections, "table", end);
    Level level(game, measureGrid(game, table));
    readLayer(table, kTable, level);
    if (const Section* const cards = findSection(sections, "cards")) readListing(cards->rows, level);
    for (const Side side : {kOpponent, kPlayer}) {
        if (const Section* const section = findSection(sections, kSideNames[side])) readSide(*section, side, level);
    }
    return level;
}

std::vector<WrittenSection> DuelText::writeSections(const Level& level) const {
    std::vector<WrittenSection> sections{writeListing(level),
                                         {"table", rowsOf(level, kTable)},
                                         writeSide(level, kOpponent),
                                         writeSide(level, kPlayer)};
    std::erase_if(sections, [](const WrittenSection& section) { return section.rows.empty(); });
    return sections;
}

std::vector<WrittenMove> DuelText::readMoves(Snippet text) const {
    return readOrders(text, kSpellings, kMaxSide);
}

std::string DuelText::describeDeed(const Level& level, Deed deed) const {
    const Act act = actOf(deed);
    if (act.verb == Verb::End) return "end the turn";
    const std::vector<Record> cards = recordsOf(level);
    const std::string& name = cards[act.card].name;
    if (act.verb == Verb::Summon) return "summon " + name;
    if (act.verb == Verb::Attack)
        return fmt::format("attack {}{} with {}", act.isOnShield ? "the shield " : "", cards[act.target].name,
                           name);
    return fmt::format("add {} as a {}", name, act.verb == Verb::Shield ? "shield" : "resource");
}

std::vector<CodedRow> DuelText::encodeListing(const Level& level) const {
    std::vector<CodedRow> rows;
    for (const auto& [name, values] : recordsOf(level)) rows.push_back({{values.begin(), values.end()}, name});
    return rows;
}

// Every other move is a deed.
std::string DuelText::tellMove(const Scene& /*before*/, Move /*move*/) const {
    return "End the turn";
}

}  // namespace tileproof::duel

// A packed state is the turns left and the additions made, then each row's cards in order of their codes.

#include "core/games/duel/rules.h"
#include "core/rules/bit_fields.h"

namespace tileproof::duel {
namespace {

constexpr unsigned kTurnBits = 14;
constexpr unsigned kAddedBits = 4;

}  // namespace

void DuelRules::measure() {
    const std::vector<Kind>& kinds = table_.kinds();
    for (const Kind& kind : kinds)
        asResource_.push_back(
            static_cast<KindId>(std::ranges::find(kinds, kind.faction, &Kind::faction) - kinds.begin()));
    cardBits_ = bitsFor(2 * kinds.size());
    std::size_t bits = kTurnBits + kAddedBits + kAddedBits;
    for (Row row = 0; row < kRows; ++row) bits += std::size_t{cardBits_} * table_.capacityOf(row);
    packedWords_ = wordsFor(bits);
}

void DuelRules::pack(const State& state, Word* words) const {
    BitWriter writer(words, packedWords_);
    writer.write(state.turnsLeft, kTurnBits);
    writer.write(state.shieldsAdded, kAddedBits);
    writer.write(state.resourcesAdded, kAddedBits);
    for (Row row = 0; row < kRows; ++row) {
        std::array<unsigned, kMaxCapacity> all{};
        std::ranges::transform(state.rows[row], all.begin(), [&](const Card& card) {
            if (!card.exists()) return 0U;
            return (2U * (zoneOf(row) == kResources ? asResource_[card.kind] : card.kind)) +
                   (card.isTapped ? 2U : 1U);
        });
        const std::span codes = std::span(all).first(table_.capacityOf(row));
        std::ranges::sort(codes);
        for (const unsigned code : codes) writer.write(code, cardBits_);
    }
}

void DuelRules::unpack(const Word* words, State& state) const {
    BitReader reader(words);
    state = {};
    state.turnsLeft = static_cast<std::uint16_t>(reader.read(kTurnBits));
    state.shieldsAdded = static_cast<std::uint8_t>(reader.read(kAddedBits));
    state.resourcesAdded = static_cast<std::uint8_t>(reader.read(kAddedBits));
    for (Row row = 0; row < kRows; ++row) {
        for (Card& card : std::span(state.rows[row]).first(table_.capacityOf(row))) {
            if (const Word code = reader.read(cardBits_); code != 0)
                card = {static_cast<KindId>((code - 1) / 2), code % 2 == 0};
        }
    }
}

}  // namespace tileproof::duel

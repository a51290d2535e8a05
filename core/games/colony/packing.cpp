// A packed state is the turn and the turns left, each tile's owner and ants, and the food of those that can have
// any. Wild insects never spread, so which kind holds a tile is known from the start.

#include "core/games/colony/rules.h"
#include "core/rules/bit_fields.h"

namespace tileproof::colony {
namespace {

constexpr unsigned kTurnBits = 16;
constexpr unsigned kAmountBits = 8;
constexpr unsigned kTileBits = 2 + kAmountBits;
constexpr unsigned kLarderBits = 1 + kAmountBits;

}  // namespace

void ColonyRules::measure() {
    std::ranges::copy_if(land_.cells(), std::back_inserter(larders_), [this](Cell cell) {
        return start_.tiles[cell].type != kGround || start_.tiles[cell].food > 0;
    });
    packedWords_ =
        wordsFor((kTileBits * land_.cells().size()) + (kLarderBits * larders_.size()) + kTurnBits + kTurnBits);
}

void ColonyRules::pack(const State& state, Word* words) const {
    BitWriter writer(words, packedWords_);
    writer.write(state.turn, kTurnBits);
    writer.write(state.turnsLeft, kTurnBits);
    for (const Cell cell : land_.cells())
        writer.write(Word{std::min(state.tiles[cell].owner, kWild)} << kAmountBits | state.tiles[cell].ants,
                     kTileBits);
    for (const Cell cell : larders_)
        writer.write(Word{state.tiles[cell].type == kGround ? 1U : 0U} << kAmountBits | state.tiles[cell].food,
                     kLarderBits);
}

void ColonyRules::unpack(const Word* words, State& state) const {
    BitReader reader(words);
    state = start_;
    state.turn = static_cast<int>(reader.read(kTurnBits));
    state.turnsLeft = static_cast<int>(reader.read(kTurnBits));
    for (const Cell cell : land_.cells()) {
        const Word code = reader.read(kTileBits);
        state.tiles[cell].ants = static_cast<std::uint8_t>(code);
        if (const auto owner = static_cast<std::uint8_t>(code >> kAmountBits); owner != kWild)
            state.tiles[cell].owner = owner;
    }
    for (const Cell cell : larders_) {
        const Word code = reader.read(kLarderBits);
        state.tiles[cell].food = static_cast<std::uint8_t>(code);
        if (code >> kAmountBits != 0) state.tiles[cell].type = kGround;
    }
}

}  // namespace tileproof::colony

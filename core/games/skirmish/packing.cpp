// A packed state is the wave, the heals and the turns left, then each side's units: cell, health and bow.
// Each field is as wide as the level needs, so the standard battle takes one word.

#include <algorithm>
#include <bit>

#include "core/games/skirmish/rules.h"
#include "core/rules/bit_fields.h"

namespace tileproof::skirmish {
namespace {

constexpr unsigned kCellBits = 6;

}  // namespace

void SkirmishRules::measure() {
    int health = 0;
    for (const Actor& actor : level_.actors()) {
        const Recruit recruit = recruitOf(actor.type);
        health = std::max(health, recruit.health + (recruit.band == kPlayerBand ? kHealing * start_.heals : 0));
        if (recruit.hasBow) widths_.bow = 1;
    }
    widths_.players = std::popcount(cellsOf(start_.players));
    for (const Band& wave : waves_) widths_.enemies = std::max(widths_.enemies, std::popcount(cellsOf(wave)));
    widths_.health = bitsFor(std::min(health, kMaxHealth));
    widths_.wave = bitsFor(waves_.size() - 1);
    widths_.heals = bitsFor(start_.heals);
    widths_.turns = bitsFor(start_.turnsLeft);
    packedWords_ = wordsFor(widths_.wave + widths_.heals + widths_.turns +
                            ((widths_.players + widths_.enemies) * (kCellBits + widths_.health + widths_.bow)));
}

void SkirmishRules::pack(const State& state, Word* words) const {
    BitWriter writer(words, packedWords_);
    writer.write(state.wave, widths_.wave);
    writer.write(state.heals, widths_.heals);
    writer.write(state.turnsLeft, widths_.turns);
    const auto writeBand = [&](const Band& band, int count) {
        std::array<unsigned, kMaxUnits> codes{};
        std::ranges::transform(band, codes.begin(), [&](const Unit& unit) {
            const unsigned code =
                (unit.cell << widths_.health | unit.health) << widths_.bow | (unit.hasBow ? 1U : 0U);
            return unit.isAlive() ? code : 0;
        });
        std::ranges::sort(codes, std::greater());
        for (int slot = 0; slot < count; ++slot)
            writer.write(codes[slot], kCellBits + widths_.health + widths_.bow);
    };
    writeBand(state.players, widths_.players);
    writeBand(state.enemies, widths_.enemies);
}

void SkirmishRules::unpack(const Word* words, State& state) const {
    BitReader reader(words);
    state = {};
    state.wave = static_cast<std::uint8_t>(reader.read(widths_.wave));
    state.heals = static_cast<std::uint8_t>(reader.read(widths_.heals));
    state.turnsLeft = static_cast<std::uint16_t>(reader.read(widths_.turns));
    const auto readBand = [&](Band& band, int count) {
        for (Unit& unit : std::span(band).first(count)) {
            unit.hasBow = reader.read(widths_.bow) != 0;
            unit.health = static_cast<std::uint8_t>(reader.read(widths_.health));
            unit.cell = static_cast<CellId>(reader.read(kCellBits));
        }
    };
    readBand(state.players, widths_.players);
    readBand(state.enemies, widths_.enemies);
}

}  // namespace tileproof::skirmish

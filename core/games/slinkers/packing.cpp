#include "core/games/slinkers/packing.h"

#include <algorithm>

#include "core/rules/bit_fields.h"

namespace tileproof::slinkers {
namespace {

bool isMobile(Kind kind, const Board& board) {
    // Nothing but a moving tile ever starts a barrel.
    if (kind == Kind::Barrel || kind == Kind::Tnt) return board.has(Surface::Moving);
    return kind == Kind::Slinker || canBePushed(kind);
}

}  // namespace

Packing::Packing(const Board& board, const Roster& roster, const State& drawn, int pages)
    : pageBits_(bitsFor(pages - 1)),
      cellBits_(bitsFor(board.size().area())),
      depthBits_(bitsFor(std::max<std::size_t>(drawn.bodies.size(), 1) - 1)) {
    std::size_t bits = pageBits_;
    for (int index = 0; index < kKindCount; ++index) {
        const auto kind = static_cast<Kind>(index);
        if (roster.count(kind) == 0) continue;
        if (isMobile(kind, board)) {
            mobile_.push_back(
                {roster.first(kind), roster.end(kind), needsTrack(kind) ? 2U : 0U, kind != Kind::Slinker});
            bits += std::size_t{cellBits_ + depthBits_ + mobile_.back().variantBits} * roster.count(kind);
            continue;
        }
        // An anvil is never destroyed, and without the flag the level is over.
        const unsigned width = kind == Kind::Anvil || kind == Kind::Flag ? 0 : 1;
        for (BodyId id = roster.first(kind); id != roster.end(kind); ++id) {
            fixtures_.push_back({id, drawn.bodies[id].cell, width});
            bits += width;
        }
    }
    std::ranges::sort(fixtures_, {}, [&](const Fixture& fixture) {
        return std::pair(drawn.bodies[fixture.id].depth, fixture.id);
    });
    for (int code = 0; code < tool::kCount; ++code) {
        if (roster.mostOf(code) == 0) continue;
        tools_.push_back({code, bitsFor(roster.mostOf(code))});
        bits += tools_.back().bits;
    }
    words_ = wordsFor(bits);
}

void Packing::pack(const State& state, int page, Word* words) {
    BitWriter writer(words, words_);
    writer.write(page, pageBits_);
    for (const MobileKind& kind : mobile_) {
        scratch_.clear();
        for (BodyId id = kind.first; id != kind.end; ++id) {
            const Body& body = state.bodies[id];
            const Word place = Word{body.cell + 1U} << depthBits_ | body.depth;
            scratch_.push_back(body.inPlay() ? place << kind.variantBits | body.species.variant : 0);
        }
        if (kind.interchangeable) std::ranges::sort(scratch_);
        for (const Word field : scratch_) writer.write(field, cellBits_ + depthBits_ + kind.variantBits);
    }
    for (const Fixture& fixture : fixtures_) {
        if (fixture.bits > 0) writer.write(state.bodies[fixture.id].inPlay() ? 1 : 0, 1);
    }
    for (const ToolField& field : tools_) writer.write(state.tools[field.code], field.bits);
}

int Packing::unpack(const Word* words, State& state) {
    for (Body& body : state.bodies) {
        if (body.inPlay()) state.tops[body.cell] = kNobody;
        body = {body.species};
    }
    state.status = Status::Playing;

    BitReader reader(words);
    const auto page = static_cast<int>(reader.read(pageBits_));
    scratch_.clear();
    for (const MobileKind& kind : mobile_) {
        for (BodyId id = kind.first; id != kind.end; ++id) {
            state.bodies[id].species.variant = static_cast<std::uint8_t>(reader.read(kind.variantBits));
            const Word depth = reader.read(depthBits_);
            if (const Word cell = reader.read(cellBits_); cell != 0)
                scratch_.push_back(depth << 32U | (cell - 1) << 16U | id);
        }
    }
    // Fixtures keep their order, so they end up in the gaps that the others leave, lowest first.
    for (const Fixture& fixture : fixtures_) {
        if (fixture.bits == 0 || reader.read(1) != 0) state.putOnTop(fixture.id, fixture.cell);
    }
    std::ranges::sort(scratch_);
    for (const Word entry : scratch_) {
        state.insert(static_cast<BodyId>(entry), static_cast<CellId>(entry >> 16U), static_cast<int>(entry >> 32U));
    }
    for (const ToolField& field : tools_) state.tools[field.code] = static_cast<int>(reader.read(field.bits));
    return page;
}

}  // namespace tileproof::slinkers

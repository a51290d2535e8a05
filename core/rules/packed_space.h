#pragma once

#include "core/rules/rules_space.h"

namespace tileproof {

/// What rules add to be searched as they are, with no space of their own.
template <class R>
concept PackableRules = Rules<R> && requires(R rules, R::State state, Word* words) {
    // True only if no win can follow.
    { rules.isDead(state) } -> std::same_as<bool>;
    // As Space::bound.
    { rules.lowerBound(state) } -> std::same_as<int>;

    // Packing loses nothing that matters to the rules, for states in play.
    { rules.packedWords() } -> std::same_as<std::size_t>;
    rules.pack(state, words);
    rules.unpack(words, state);
};

/// The space of a game without a walker: a key is a whole packed state.
template <PackableRules R>
class PackedSpace final : public RulesSpace<R> {
public:
    using State = R::State;

    template <std::derived_from<TileMap> Level>
    PackedSpace(const Level& level, std::span<const Move> played)
        : RulesSpace<R>(level, played), current_(start()), next_(start()), key_(rules().packedWords()) {}

    [[nodiscard]] std::size_t keyWords() const override { return key_.size(); }
    [[nodiscard]] bool hasWalker() const override { return false; }
    [[nodiscard]] Status startStatus() override {
        return start().status == Status::Playing && rules().isDead(start()) ? Status::Lost : start().status;
    }

    CellMask walk(const Word* /*key*/, CellMask /*mask*/) override { return 0; }
    CellMask area(const Word* /*key*/, int offset) override { return maskOf(offset); }

    CellMask expand(Way /*way*/, const Word* key, CellMask /*mask*/, SuccessorSink& successors) override {
        rules().unpack(key, current_);
        moves_.clear();
        rules().listMoves(current_, moves_);
        for (const Move move : moves_) {
            successors.tick();
            next_ = current_;
            sink_.deeds.clear();
            if (!rules().apply(next_, move, sink_) || !this->mode().restriction.allows(sink_.deeds)) continue;
            if (next_.status == Status::Won) {
                successors.add({.deeds = sink_.deeds, .wins = true});
            } else if (next_.status == Status::Playing && !rules().isDead(next_)) {
                rules().pack(next_, key_.data());
                successors.add({.key = key_.data(), .deeds = sink_.deeds});
            }
        }
        return 0;
    }

    int bound(const Word* key, int /*offset*/) override {
        rules().unpack(key, next_);
        return rules().lowerBound(next_);
    }

    /// Rules may have a `guess` that is better than their bound.
    Guess guess(Way way, const Word* key, CellMask area) override {
        if constexpr (requires { rules().guess(next_); }) {
            rules().unpack(key, next_);
            const int distance = rules().guess(next_);
            return {distance, distance};
        } else {
            return Space::guess(way, key, area);
        }
    }

private:
    using RulesSpace<R>::rules;
    using RulesSpace<R>::start;

    std::vector<Positions> locate(const State& state) override {
        rules().pack(state, key_.data());
        return {{key_, maskOf(0)}};
    }

    State current_;
    State next_;
    std::vector<Word> key_;
    std::vector<Move> moves_;
    DeedSink sink_;
};

}  // namespace tileproof

#pragma once

// Makes the run-time faces of play from a game's rules, so that the playtest and the solver share one set.

#include <deque>

#include "core/game/game.h"
#include "core/rules/packed_space.h"

namespace tileproof {

/// Rules that are made from a playable level, and can show a state.
template <class R>
concept LevelRules =
    Rules<R> && std::constructible_from<R, const Level&> && requires(R rules, R::State state, Move move) {
        { rules.moveText(state, move) } -> std::same_as<std::string>;
        { rules.scene(state) } -> std::same_as<Scene>;
        // The level's actors and tools as they stand in the state.
        { rules.position(state) } -> std::same_as<Level>;
    };

template <LevelRules R>
class SessionOf final : public Session {
public:
    explicit SessionOf(const Level& level) : rules_(level) {
        Sink sink;
        states_.push_back(rules_.start(sink));
        opening_ = turnFrom(sink, true);
    }

    [[nodiscard]] const Turn& opening() const override { return opening_; }

    Turn play(Move move) override {
        if (status() != Status::Playing) {
            return {.reason = status() == Status::Won ? "the level is already won" : "the level is already lost"};
        }
        Sink sink;
        State next = states_.back();
        const bool accepted = rules_.apply(next, move, sink);
        if (accepted) {
            history_.push_back(rules_.moveText(states_.back(), move));
            states_.push_back(std::move(next));
        }
        return turnFrom(sink, accepted);
    }

    bool undo() override {
        if (history_.empty()) return false;
        history_.pop_back();
        states_.pop_back();
        return true;
    }

    [[nodiscard]] Status status() const override { return states_.back().status; }
    [[nodiscard]] Scene scene() const override { return rules_.scene(states_.back()); }
    [[nodiscard]] Level position() const override { return rules_.position(states_.back()); }
    [[nodiscard]] const std::vector<std::string>& history() const override { return history_; }

private:
    using State = R::State;
    using Sink = RecordingSink<State>;

    Turn turnFrom(Sink& sink, bool accepted) const {
        Turn turn{accepted, std::move(sink.reason), std::move(sink.deeds), {}};
        for (auto& [events, state] : sink.frames) turn.frames.push_back({std::move(events), rules_.scene(state)});
        return turn;
    }

    R rules_;
    Turn opening_;
    std::vector<State> states_;
    std::vector<std::string> history_;
};

template <LevelRules R>
class ExplorerOf final : public Explorer {
public:
    explicit ExplorerOf(const Level& level) : rules_(level) {
        SilentSink sink;
        queue_.push_back(rules_.start(sink));
    }

    void expandNext(const std::function<bool(const Step&)>& isNew) override {
        const State state = std::move(queue_.front());
        queue_.pop_front();
        std::vector<Move> moves;
        rules_.listMoves(state, moves);
        for (const Move move : moves) {
            State next = state;
            RecordingSink<State> sink;
            if (!rules_.apply(next, move, sink)) continue;
            events_.clear();
            for (const auto& frame : sink.frames)
                events_.insert(events_.end(), frame.first.begin(), frame.first.end());
            if (isNew({rules_.position(next), next.status, events_, move, sink.deeds}) &&
                next.status == Status::Playing)
                queue_.push_back(std::move(next));
        }
    }

private:
    using State = R::State;

    R rules_;
    std::deque<State> queue_;
    std::vector<Event> events_;
};

/// For a game with a space of its own.
template <LevelRules R>
class PlayOf : public GamePlay {
public:
    [[nodiscard]] std::unique_ptr<Session> session(const Level& level) const final {
        return std::make_unique<SessionOf<R>>(level);
    }
    [[nodiscard]] std::unique_ptr<Explorer> explorer(const Level& level) const final {
        return std::make_unique<ExplorerOf<R>>(level);
    }
};

/// For a game whose states are searched as its rules pack them.
template <PackableRules R>
class PackedPlayOf : public PlayOf<R> {
public:
    [[nodiscard]] std::unique_ptr<Space> space(const Level& level, std::span<const Move> played) const final {
        return std::make_unique<PackedSpace<R>>(level, played);
    }
};

}  // namespace tileproof

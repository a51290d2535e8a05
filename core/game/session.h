#pragma once

#include <string>
#include <vector>

#include "core/game/rules.h"
#include "core/text/snippet.h"

namespace tileproof {

/// What one move did.
struct Turn {
    bool accepted = false;
    /// Why the move was refused or the level lost.
    std::string reason;
    std::vector<Deed> deeds;
    /// A refused move may have frames too: they show what was taken back.
    std::vector<Frame> frames;
};

/// One game in progress, with its history.
class Session {
public:
    virtual ~Session() = default;

    /// What happened before the first move.
    [[nodiscard]] virtual const Turn& opening() const = 0;
    virtual Turn play(Move move) = 0;
    /// False at the start.
    virtual bool undo() = 0;

    [[nodiscard]] virtual Status status() const = 0;
    [[nodiscard]] virtual Scene scene() const = 0;
    [[nodiscard]] virtual Level position() const = 0;
    /// The text of each accepted move.
    [[nodiscard]] virtual const std::vector<std::string>& history() const = 0;
};

template <Rules R>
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

}  // namespace tileproof

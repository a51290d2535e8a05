#include "core/games/puzzlescript/show/session.h"

#include <algorithm>

#include "core/game/game.h"
#include "core/games/puzzlescript/game.h"
#include "core/games/puzzlescript/run/rules.h"
#include "core/games/puzzlescript/show/art.h"
#include "core/games/puzzlescript/show/sounds.h"

namespace tileproof::puzzlescript {
namespace {

constexpr int kUsualAgainMilliseconds = 150;
constexpr int kSlideMilliseconds = 100;
constexpr int kFastestTickMilliseconds = 16;

class ShownSession final : public Session {
public:
    ShownSession(const Level& level, Showing showing)
        : game_(compiledOf(level.game())),
          art_(artOf(level.game())),
          number_(level.number()),
          isForPlayer_(showing.isForPlayer),
          openingRecord_(game_.program, false),
          rules_(level, showing.seed, &openingRecord_) {
        SilentSink sink;
        const Board drawn(level, game_.program.objectCount());
        moments_.push_back({rules_.start(sink)});
        moments_.back().screen = screenOf(board(), screenOf(drawn, {}));

        if (number_ == 1) addSounds(opening_, "startgame");
        if (number_ > 0) addMessages(opening_, game_.syntax.levels[number_ - 1].messages);
        addSounds(opening_, "startlevel");
        addFrames(opening_, openingRecord_, drawn);
    }

    [[nodiscard]] const Turn& opening() const override { return opening_; }

    Turn play(Move move) override {
        if (status() != Status::Playing)
            return {.reason = status() == Status::Won ? "the level is already won" : "the level is already lost"};
        Recorder recorder(game_.program, false);
        RecordingSink<PuzzleRules::State> sink;
        Moment next = moments_.back();
        rules_.apply(next.state, move, sink, &recorder);
        next.move = move;
        next.screen = screenOf(next.state.situation.board, next.screen);

        const Board before = board();
        moments_.push_back(std::move(next));
        history_.emplace_back(kMoveNames[move]);
        Turn turn{true, std::move(sink.reason), std::move(sink.deeds)};
        if (move == kRestartMove && game_.program.hasRestart) addSounds(turn, "restart");
        addFrames(turn, recorder, before);
        return turn;
    }

    /// A move that changed nothing is no step of its own, and nor is a tick.
    bool undo() override {
        if (history_.empty() || (isForPlayer_ && !game_.program.hasUndo && status() == Status::Playing))
            return false;
        for (bool isDone = false; !isDone && !history_.empty(); history_.pop_back()) {
            const Moment last = std::move(moments_.back());
            moments_.pop_back();
            isDone = last.move != kTickMove &&
                     (last.state.situation.board != board() || last.state.status != Status::Playing);
        }
        return true;
    }

    [[nodiscard]] Status status() const override { return moments_.back().state.status; }
    [[nodiscard]] Scene scene() const override { return art_.frameOf(board(), moments_.back().screen).scene; }
    [[nodiscard]] Level position() const override { return rules_.position(moments_.back().state); }
    [[nodiscard]] const std::vector<std::string>& history() const override { return history_; }

    [[nodiscard]] ExtraMoves extraMoves() const override {
        ExtraMoves moves{.undoSounds = soundsOf(game_, "undo")};
        if (game_.program.hasAction) moves.action = kActionMove;
        if (const auto interval = game_.interval("realtime_interval")) {
            moves.tick = kTickMove;
            moves.tickMilliseconds = std::max(*interval, kFastestTickMilliseconds);
        }
        const bool hasCheckpoint =
            moments_.back().state.situation.checkpoint != moments_.front().state.situation.checkpoint;
        if (status() == Status::Playing && (hasCheckpoint || !game_.program.hasRestart))
            moves.restart = kRestartMove;
        return moves;
    }

private:
    struct Moment {
        PuzzleRules::State state;
        /// That which led to it.
        Move move = kNoMove;
        std::optional<Area> screen;
    };

    [[nodiscard]] const Board& board() const { return moments_.back().state.situation.board; }

    [[nodiscard]] std::vector<Point> playersOn(const Board& board) const {
        const ObjectBits& players = game_.program.sets.bits(game_.program.player.objects);
        std::vector<Point> cells;
        for (int cell = 0; cell < board.cells(); ++cell) {
            if (board.hasAny(cell, players)) cells.push_back(board.pointAt(cell));
        }
        return cells;
    }

    /// It follows the first player. With none, it stays where it was.
    [[nodiscard]] std::optional<Area> screenOf(const Board& board, std::optional<Area> last) const {
        const std::optional<Size> flick = screenSizeOf(game_, "flickscreen");
        const std::optional<Size> size = flick ? flick : screenSizeOf(game_, "zoomscreen");
        if (!size || !isForPlayer_) return std::nullopt;
        const std::vector<Point> players = playersOn(board);
        if (players.empty()) return last;

        const auto start = [&](int player, int length, int side) {
            return flick ? player / length * length : std::max(0, std::min(player - (length / 2), side - length));
        };
        const Size map = board.size();
        const Point corner{start(players[0].x, size->width, map.width),
                           start(players[0].y, size->height, map.height)};
        return Area{corner,
                    {std::min(size->width, map.width - corner.x), std::min(size->height, map.height - corner.y)}};
    }

    [[nodiscard]] std::vector<Slide> slidesOf(const TurnRecord& turn, const Board& before) const {
        if (turn.isTakenBack || (turn.commands & kRestart) != 0) return {};
        std::vector<Slide> slides;
        for (const Mover& mover : turn.movers) {
            const Point from = before.pointAt(mover.cell);
            const Point step = stepOf(mover.movement);
            if (!mover.isBlocked && mover.movement != Movement::Action)
                slides.push_back({from, {from.x + step.x, from.y + step.y}, game_.program.layerOf[mover.object]});
        }
        // Rules may also take a player from one cell and put it in another.
        const std::vector<Point> from = playersOn(before);
        const std::vector<Point> to = playersOn(turn.after);
        if (from.size() != 1 || to.size() != 1 || from == to) return slides;
        for (const LayerId layer : game_.program.layersOf(game_.program.player.objects))
            slides.push_back({from[0], to[0], layer});
        return slides;
    }

    void addFrames(Turn& turn, const Recorder& recorder, const Board& start) const {
        const int again = game_.interval("again_interval").value_or(kUsualAgainMilliseconds);
        std::span<const TurnRecord> records = recorder.turns();
        // At puzzlescript.net a last `again` turn that would change nothing is not played.
        if (records.size() > 1 && status() == Status::Playing && records.back().after == records.end()[-2].after &&
            (records.end()[-2].commands & kRestart) == 0)
            records = records.first(records.size() - 1);

        const Board* before = &start;
        for (const TurnRecord& record : records) {
            Frame frame = art_.frameOf(record.after, screenOf(record.after, moments_.back().screen),
                                       slidesOf(record, *std::exchange(before, &record.after)));
            const bool slides = !frame.events.empty() && !game_.program.realTimeLine;
            frame.milliseconds = &record != &records.back() ? again : slides ? kSlideMilliseconds : 0;
            frame.sounds = soundsOf(game_, record);
            turn.frames.push_back(std::move(frame));
            addMessages(turn, messagesOf(record));
        }
        if (status() != Status::Won) return;
        addSounds(turn, "endlevel");
        if (number_ != std::ssize(game_.syntax.levels)) return;
        addMessages(turn, game_.syntax.closingMessages);
        addSounds(turn, "endgame");
    }

    /// Of a turn's messages only the first is shown.
    [[nodiscard]] std::vector<Token> messagesOf(const TurnRecord& record) const {
        for (const int line : record.lines) {
            if (const std::string& text = ruleAt(game_, line).message; !text.empty()) return {{text}};
        }
        return {};
    }

    /// A frame in which nothing moves.
    Frame& addStill(Turn& turn, std::vector<Sound> sounds) const {
        Scene still = turn.frames.empty() ? scene() : turn.frames.back().scene;
        return turn.frames.emplace_back(Frame{{}, std::move(still), 0, std::move(sounds)});
    }

    void addSounds(Turn& turn, std::string_view event) const {
        if (std::vector<Sound> sounds = soundsOf(game_, event); !sounds.empty()) addStill(turn, std::move(sounds));
    }

    void addMessages(Turn& turn, std::span<const Token> messages) const {
        if (!isForPlayer_) return;
        for (const Token& message : messages) {
            addStill(turn, soundsOf(game_, "showmessage")).message = message.text;
            addSounds(turn, "closemessage");
        }
    }

    // The rules keep the game alive.
    const Compiled& game_;
    const Art& art_;
    int number_;
    bool isForPlayer_;
    Recorder openingRecord_;
    PuzzleRules rules_;
    Turn opening_{true};
    std::vector<Moment> moments_;
    std::vector<std::string> history_;
};

}  // namespace

std::optional<Size> screenSizeOf(const Compiled& game, std::string_view key) {
    const Token* const value = game.setting(key);
    const std::vector<Snippet> sides = value == nullptr ? std::vector<Snippet>() : Snippet{value->text}.split("xX");
    if (sides.size() != 2) return std::nullopt;
    const Size size{parseNumber(sides[0].text).value_or(0), parseNumber(sides[1].text).value_or(0)};
    return size.width > 0 && size.height > 0 ? std::optional(size) : std::nullopt;
}

std::unique_ptr<Session> makeShownSession(const Level& level, Showing showing) {
    return std::make_unique<ShownSession>(level, showing);
}

}  // namespace tileproof::puzzlescript

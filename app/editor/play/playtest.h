#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QColor>
#include <QObject>
#include <QTimer>
#include <deque>

#include "app/editor/document/document.h"
#include "app/editor/play/animator.h"
#include "core/game/game.h"

namespace tileproof::editor {

/// Plays the document's level. Moves take effect at once and their animation follows, so no key is lost.
class Playtest : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its playtest.")
    Q_PROPERTY(bool active READ isActive NOTIFY activeChanged)
    Q_PROPERTY(bool animating READ isAnimating NOTIFY changed)
    Q_PROPERTY(bool watching READ isWatching NOTIFY changed)
    Q_PROPERTY(bool won READ isWon NOTIFY changed)
    Q_PROPERTY(bool lost READ isLost NOTIFY changed)
    Q_PROPERTY(QString remark READ remark NOTIFY changed)
    /// A message of a designer's own game, which waits to be dismissed, and the colours of its text and its ground.
    Q_PROPERTY(bool showsMessage READ showsMessage NOTIFY changed)
    Q_PROPERTY(QString message READ message NOTIFY changed)
    Q_PROPERTY(QColor messageInk READ messageInk NOTIFY changed)
    Q_PROPERTY(QColor messagePaper READ messagePaper NOTIFY changed)
    Q_PROPERTY(bool hasAction READ hasAction NOTIFY changed)
    /// Whether the moves so far could be a level's solution.
    Q_PROPERTY(bool canRecord READ canRecord NOTIFY changed)
    Q_PROPERTY(QString moves READ moves NOTIFY changed)
    Q_PROPERTY(int moveCount READ moveCount NOTIFY changed)
    Q_PROPERTY(int walkerCount READ walkerCount NOTIFY changed)
    Q_PROPERTY(tileproof::editor::RowModel* tools READ tools CONSTANT)
    Q_PROPERTY(int heldSlot READ heldSlot NOTIFY changed)

public:
    enum Way : std::uint8_t { North, East, South, West };
    Q_ENUM(Way)

    static constexpr int kNobody = -1;

    Playtest(Document& document, Stage& stage);

    [[nodiscard]] const Game& game() const { return document_.level().game(); }
    [[nodiscard]] bool isActive() const { return session_ != nullptr; }
    [[nodiscard]] bool isAnimating() const { return animator_.isBusy(); }
    [[nodiscard]] bool isWatching() const { return !script_.empty(); }
    /// These wait for the animation, so as not to give the end away.
    [[nodiscard]] bool isWon() const { return hasEnded(Status::Won); }
    [[nodiscard]] bool isLost() const { return hasEnded(Status::Lost); }
    /// Why the last move was refused or the level lost.
    [[nodiscard]] QString remark() const { return remark_; }
    [[nodiscard]] bool showsMessage() const { return animator_.message().has_value(); }
    [[nodiscard]] QString message() const;
    [[nodiscard]] QColor messageInk() const;
    [[nodiscard]] QColor messagePaper() const;
    [[nodiscard]] bool hasAction() const { return session_ && session_->extraMoves().action != kNoMove; }
    [[nodiscard]] bool canRecord() const;
    [[nodiscard]] QString moves() const;
    /// Without the turns that pass by themselves in a designer's own game.
    [[nodiscard]] int moveCount() const;
    [[nodiscard]] int walkerCount() const { return walkerCount_; }
    /// A slot for each kind of tool that the player has.
    RowModel* tools() { return &tools_; }
    /// -1 when no tool is chosen.
    [[nodiscard]] int heldSlot() const { return heldSlot_; }

    /// Only while it is active.
    [[nodiscard]] const Session& session() const { return *session_; }
    [[nodiscard]] const std::vector<Move>& played() const { return played_; }
    [[nodiscard]] std::uint32_t seed() const { return seed_; }
    /// While it is false, time stands still in a game of real time.
    void setAttended(bool isAttended) { isAttended_ = isAttended; }
    /// Whether any of this game's moves were watched, not made.
    [[nodiscard]] bool wasHelped() const { return wasHelped_; }
    [[nodiscard]] int walker() const { return walker_; }
    /// The topmost on a cell, or kNobody.
    [[nodiscard]] int walkerAt(Point cell) const;
    void chooseWalker(int walker);
    void playByHand(Move move);

    Q_INVOKABLE void start() { begin(true); }
    /// From the checkpoint, in a game that has one.
    Q_INVOKABLE void restart();
    Q_INVOKABLE void stop();
    /// Starts, and plays moves by itself until the player steps in.
    Q_INVOKABLE void watch(const QString& moves);

    /// With a tool in hand, it moves the cursor instead.
    Q_INVOKABLE void walk(tileproof::editor::Playtest::Way way);
    Q_INVOKABLE void nextWalker();
    /// Choosing the held slot again puts the tool away.
    Q_INVOKABLE void chooseSlot(int slot);
    /// Dismisses a message, or does the game's action, or uses the held tool
    /// at the stage's cursor, or else chooses the walker there.
    Q_INVOKABLE void click();
    Q_INVOKABLE void undo();

signals:
    void activeChanged();
    void started();
    void changed();
    void positionChanged();
    void frameBegan(const tileproof::Frame& frame);
    void refused();
    void sounded(tileproof::Sound sound);
    void objected(const QString& reason);

private:
    [[nodiscard]] bool hasEnded(Status status) const {
        return session_ && session_->status() == status && !isAnimating();
    }
    void begin(bool showsMessages);
    void tick();
    void play(Move move);
    void continueScript();
    void refresh();

    Document& document_;
    Stage& stage_;
    Animator animator_;
    std::unique_ptr<Session> session_;
    std::vector<Move> played_;
    std::deque<Move> script_;
    QTimer pause_;
    QTimer ticks_;
    std::uint32_t seed_ = 1;
    bool isAttended_ = true;
    QString remark_;
    ListOf<ToolRow> tools_ = toolList();
    int heldSlot_ = -1;
    int walker_ = 0;
    int walkerCount_ = 0;
    bool wasHelped_ = false;
};

}  // namespace tileproof::editor

#pragma once

#include <QObject>
#include <QVariantAnimation>
#include <deque>

#include "app/editor/view/stage.h"

namespace tileproof::editor {

/// Plays frames on the stage, one after another.
class Animator : public QObject {
    Q_OBJECT

public:
    explicit Animator(Stage& stage);

    [[nodiscard]] bool isBusy() const { return !frames_.empty(); }
    /// Drops what is waiting and shows a scene at once.
    void cutTo(Scene scene);
    /// Plays a move's frames after those that are waiting, and ends on `after`.
    void enqueue(std::vector<Frame> frames, Scene after);
    void mark(std::optional<int> walker);

    /// That of the frame on show, which holds up the others until it is dismissed.
    [[nodiscard]] std::optional<std::string> message() const {
        return isBusy() ? frames_.front().message : std::nullopt;
    }
    /// Also if it is not yet on show.
    [[nodiscard]] bool hasMessage() const;
    void dismiss();

signals:
    void began(const tileproof::Frame& frame);
    void finished();
    void messageChanged();

private:
    void playNext();

    Stage& stage_;
    Scene shown_;
    /// A frame with neither events nor a time of its own ends each move.
    std::deque<Frame> frames_;
    std::optional<int> marked_;
    QVariantAnimation clock_;
};

}  // namespace tileproof::editor

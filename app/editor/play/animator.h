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

signals:
    void began(const tileproof::Frame& frame);
    void finished();

private:
    void playNext();

    Stage& stage_;
    Scene shown_;
    /// A frame without events ends each move.
    std::deque<Frame> frames_;
    std::optional<int> marked_;
    QVariantAnimation clock_;
};

}  // namespace tileproof::editor

#include "app/editor/play/animator.h"

#include <algorithm>

namespace tileproof::editor {

Animator::Animator(Stage& stage) : stage_(stage) {
    clock_.setStartValue(0.0F);
    clock_.setEndValue(1.0F);
    connect(&clock_, &QVariantAnimation::valueChanged, this, [this](const QVariant& progress) {
        if (isBusy() && clock_.state() == QAbstractAnimation::Running)
            stage_.showDuring(shown_, frames_.front(), progress.toFloat(), marked_);
    });
    connect(&clock_, &QVariantAnimation::finished, this, [this] {
        shown_ = std::move(frames_.front().scene);
        frames_.pop_front();
        playNext();
    });
}

void Animator::cutTo(Scene scene) {
    clock_.stop();
    frames_.clear();
    shown_ = std::move(scene);
    stage_.show(shown_, marked_);
    emit messageChanged();
}

bool Animator::hasMessage() const {
    return std::ranges::any_of(frames_, [](const Frame& frame) { return frame.message.has_value(); });
}

void Animator::dismiss() {
    if (!message()) return;
    frames_.pop_front();
    playNext();
    emit messageChanged();
}

void Animator::enqueue(std::vector<Frame> frames, Scene after) {
    const bool wasBusy = isBusy();
    std::ranges::move(frames, std::back_inserter(frames_));
    frames_.push_back({{}, std::move(after)});
    if (!wasBusy) playNext();
}

void Animator::mark(std::optional<int> walker) {
    marked_ = walker;
    if (!isBusy()) stage_.show(shown_, marked_);
}

void Animator::playNext() {
    for (; isBusy() && durationOf(frames_.front()) == 0; frames_.pop_front()) {
        Frame& frame = frames_.front();
        shown_ = std::move(frame.scene);
        stage_.show(shown_, marked_);
        if (!frame.sounds.empty()) emit began(frame);
        if (!frame.message) continue;
        emit messageChanged();
        return;
    }
    if (!isBusy()) {
        emit finished();
        return;
    }
    // When keys come faster than the animation, it hurries to catch up.
    const auto waitingMoves = std::ranges::count_if(
        frames_, [](const Frame& frame) { return frame.events.empty() && !frame.milliseconds; });
    clock_.setDuration(std::max(1, durationOf(frames_.front()) / std::clamp(static_cast<int>(waitingMoves), 1, 6)));
    clock_.start();
    emit began(frames_.front());
}

}  // namespace tileproof::editor

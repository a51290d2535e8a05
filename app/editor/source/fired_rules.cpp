#include "app/editor/source/fired_rules.h"

namespace tileproof::editor {

FiredRules::FiredRules(Document& document, Stage& stage, Playtest& playtest, Trails& trails)
    : document_(document), stage_(stage), playtest_(playtest), trails_(trails) {
    connect(&playtest, &Playtest::positionChanged, this, &FiredRules::follow);
    connect(&trails, &Trails::moved, this, &FiredRules::follow);
    connect(this, &FiredRules::shownChanged, this, [this] {
        setStep(0);
        follow();
    });
}

void FiredRules::follow() {
    const bool isPlaying = playtest_.isActive();
    const bool isActive = isShown_ && document_.hasSource() && (isPlaying || trails_.position() > 0);
    if (!std::exchange(isActive_, isActive) && !isActive) return;
    worker_.cancel();
    steps_ = {};
    step_ = 0;
    stage_.mark(Stage::RuleStep, {});
    emit changed();
    if (!isActive) return;

    const std::span<const Move> moves = isPlaying ? playtest_.played() : trails_.movesMade();
    worker_.start(
        [this, level = document_.level(), moves = std::vector(moves.begin(), moves.end()),
         seed = isPlaying ? playtest_.seed() : Showing().seed,
         screen = isPlaying ? playtest_.session().scene().screen : std::nullopt](const Worker::Line& line) {
            line.post([this, steps = puzzlescript::stepsOfLastMove(level, moves, seed, screen)] {
                steps_ = steps;
                emit changed();
            });
        });
}

void FiredRules::setStep(int step) {
    step = (step + stepCount() + 1) % (stepCount() + 1);
    if (std::exchange(step_, step) == step) return;
    std::vector<Mark> marks;
    if (step > 0) {
        const puzzlescript::RuleStep& shown = steps_.steps[step - 1];
        stage_.show(shown.scene);
        marks = marksOn("changed", shown.changedCells);
        for (const auto& [cell, way] : shown.arrows) marks.push_back({"moving", cell, 0, 90 * indexOf(way)});
    } else {
        stage_.show(playtest_.isActive() ? playtest_.session().scene() : trails_.scene());
    }
    stage_.mark(Stage::RuleStep, std::move(marks));
    emit changed();
}

}  // namespace tileproof::editor

#include "app/editor/aids/trails.h"

#include "app/editor/view/level_meshes.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "solver/aids/survey.h"
#include "solver/requirement.h"

namespace tileproof::editor {
namespace {

/// Blue and orange can be told apart by nearly everyone.
QColor colourOf(std::size_t way) {
    return way == 0 ? "#1668dc" : "#e2590b";
}

}  // namespace

Trails::Trails(Document& document, Stage& stage, LiveVerdict& verdict)
    : document_(document), stage_(stage), verdict_(verdict) {
    connect(&verdict, &LiveVerdict::changed, this, &Trails::follow);
}

void Trails::setVisible(bool isVisible) {
    // Whatever hides the trails shows its own scene.
    position_ = 0;
    isVisible_ = isVisible;
    draw();
    emit moved();
}

int Trails::length() const {
    return ways_.empty() ? 0 : static_cast<int>(ways_[way_].trail.focuses.size());
}

std::span<const Move> Trails::movesMade() const {
    return ways_.empty() ? std::span<const Move>() : std::span(ways_[way_].moves).first(position_);
}

Scene Trails::scene() const {
    const Level& level = document_.level();
    return position_ > 0 ? ways_[way_].trail.scenes[position_] : level.game().looks().scene(level);
}

void Trails::setWay(int way) {
    way_ = way >= 0 && way < std::ssize(ways_) ? way : 0;
    setPosition(position_);
}

void Trails::setPosition(int position) {
    const int before = std::exchange(position_, std::clamp(position, 0, length()));
    if (position_ > 0 || before > 0) stage_.show(scene());
    emit moved();
}

void Trails::forget() {
    position_ = 0;
    worker_.cancel();
    ways_.clear();
    way_ = 0;
    parting_.reset();
    idle_.clear();
    reached_.clear();
    difficulty_.clear();
    reach_.clear();
}

void Trails::follow() {
    setPosition(0);
    forget();
    if (const solver::Report* const report = verdict_.report()) {
        chooseWays(*report);
        for (const Offer& offer : solver::idleOffers(document_.level(), *report)) {
            if (offer.cell) idle_.push_back(*offer.cell);
        }
        if (!verdict_.isSearching()) startSurvey(*report);
    }
    draw();
    emit moved();
}

void Trails::chooseWays(const solver::Report& report) {
    const Level& level = document_.level();
    std::vector<std::pair<QString, std::vector<Move>>> lines;
    if (report.bypass) {
        lines = {{tr("Intended"), movesIn(level.game(), level.property(key::kSolution))},
                 {tr("Short cut"), report.bypass->moves}};
    } else if (report.minimal && report.alternative) {
        lines = {{tr("One way"), report.minimal->moves}, {tr("Another"), report.alternative->moves}};
    } else if (report.solution) {
        lines = {{report.minimal && !report.minimal->plan.empty() ? tr("The plan") : tr("Solution"),
                  report.minimal.value_or(*report.solution).moves}};
    }
    for (const auto& [name, moves] : lines) ways_.push_back({name, moves, trailOf(level, moves)});
    if (lines.size() < 2) return;
    const std::size_t shared =
        std::ranges::mismatch(lines[0].second, lines[1].second).in1 - lines[0].second.begin();
    for (const Trail::Leg& leg : ways_[0].trail.legs) {
        if (!parting_ && std::cmp_greater(leg.move, shared)) parting_ = leg.from.cell;
    }
    if (!parting_ && shared < ways_[0].trail.focuses.size()) parting_ = ways_[0].trail.focuses[shared];
}

void Trails::startSurvey(const solver::Report& report) {
    const auto job = [this, report, level = document_.level()](const Worker::Line& line) {
        const solver::Survey survey = solver::survey(level, solver::kUsualPositions, line.cancel);
        line.post([=, this] {
            if (const auto estimate = solver::estimateDifficulty(report, survey)) {
                // Rounded down, as a level that can be won is never all dead ends.
                const int dead = static_cast<int>(100 * survey.deadShare);
                difficulty_ = tr("%1 of 10. ").arg(*estimate, 0, 'f', 1);
                if (survey.isComplete) {
                    difficulty_ += tr("%1% of its positions are dead ends.").arg(dead);
                } else {
                    difficulty_ += dead > 0 ? tr("At least %1% of its positions are dead ends.").arg(dead)
                                            : tr("It has too many positions to count the dead ends.");
                }
            } else if (report.verdict == solver::Verdict::Unsolvable && !survey.reached.empty()) {
                reached_ = survey.reached;
                reach_ = survey.isComplete ? tr("The shaded tiles are all that can ever be reached.")
                                           : tr("The shaded tiles can be reached, and perhaps more.");
            }
            draw();
        });
    };
    worker_.start(job, [this](const QString& fault) {
        reach_ = fault;
        emit changed();
    });
}

std::vector<Badge> Trails::deedNumbers() const {
    constexpr qsizetype kWidthOfCell = 5;
    std::map<Point, Badge> numbers;
    for (std::size_t index = 0; index < ways_.size(); ++index) {
        const auto& deeds = ways_[index].trail.deeds;
        for (std::size_t deed = 0; deed < deeds.size(); ++deed) {
            const Point cell = deeds[deed].cell;
            Badge& badge = numbers.try_emplace(cell, "", colourOf(index), cell).first->second;
            // Where both ways do a deed, the first one's number stands for it.
            if (badge.colour != colourOf(index) || badge.text.endsWith("…")) continue;
            const QString longer = badge.text + (badge.text.isEmpty() ? "" : ",") + QString::number(deed + 1);
            badge.text = longer.size() > kWidthOfCell ? badge.text + "…" : longer;
        }
    }
    std::vector<Badge> badges;
    badges.reserve(numbers.size());
    for (const auto& [cell, badge] : numbers) badges.push_back(badge);
    return badges;
}

void Trails::draw() {
    Mesh mesh;
    std::vector<Badge> badges;
    std::vector<Mark> marks;
    if (isVisible_) {
        for (std::size_t index = 0; index < ways_.size(); ++index) {
            const float aside = ways_.size() == 1 ? 0 : (0.26F * static_cast<float>(index)) - 0.13F;
            mesh.add(trailMesh(stage_.relief().terrain, ways_[index].trail, colourOf(index), aside), {});
        }
        badges = deedNumbers();
        for (const Point cell : idle_) badges.push_back({tr("idle"), "#6b5fa8", cell});
        marks = marksOn("reached", reached_);
        if (parting_) marks.push_back({"parting", *parting_});
    }
    stage_.overlay(Stage::Trails)->setMesh(mesh);
    stage_.mark(Stage::Findings, std::move(marks));
    stage_.setBadges(std::move(badges));
    std::vector<LegendRow> legend;
    legend.reserve(ways_.size());
    for (const Way& shown : ways_) legend.push_back({shown.name, colourOf(legend.size())});
    legend_.setRows(std::move(legend));
    emit changed();
}

}  // namespace tileproof::editor

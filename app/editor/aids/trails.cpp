#include "app/editor/aids/trails.h"

#include "core/game/properties.h"
#include "core/game/replay.h"
#include "solver/requirement.h"

namespace tileproof::editor {
namespace {

/// Blue and orange can be told apart by nearly everyone.
QColor colourOf(std::size_t way) {
    return std::array{"#1668dc", "#e2590b", "#c03329"}.at(way);
}

}  // namespace

Trails::Trails(Document& document, Stage& stage, LiveVerdict& verdict, Reasons& reasons)
    : document_(document), stage_(stage), verdict_(verdict), reasons_(reasons) {
    connect(&reasons, &Reasons::changed, this, &Trails::follow);
    connect(&verdict, &LiveVerdict::changed, this, &Trails::follow);
}

void Trails::setVisible(bool isVisible) {
    // Whatever hides the trails shows its own scene.
    position_ = 0;
    marksMove_ = false;
    isVisible_ = isVisible;
    draw();
    emit moved();
}

int Trails::length() const {
    return ways_.empty() ? 0 : static_cast<int>(ways_[way_].trail.focuses.size());
}

std::span<const Move> Trails::movesMade() const {
    return moves().first(position_);
}

std::span<const Move> Trails::moves() const {
    return ways_.empty() ? std::span<const Move>() : ways_[way_].moves;
}

QString Trails::reach() const {
    const solver::Survey& survey = reasons_.explanation().survey;
    if (survey.reached.empty()) return {};
    return survey.isComplete ? tr("The shaded tiles are all that can ever be reached.")
                             : tr("The shaded tiles can be reached, and perhaps more.");
}

Scene Trails::scene() const {
    const Level& level = document_.level();
    return position_ > 0 ? ways_[way_].trail.scenes[position_] : level.game().looks().scene(level);
}

void Trails::setWay(int way) {
    if (hasTrap_ && way + 1 != std::ssize(ways_)) {
        ways_.pop_back();
        hasTrap_ = false;
    }
    way_ = way >= 0 && way < std::ssize(ways_) ? way : 0;
    setPosition(position_);
    draw();
    emit wayChanged();
}

void Trails::setPosition(int position) {
    const int before = std::exchange(position_, std::clamp(position, 0, length()));
    if (position_ > 0 || before > 0) stage_.show(scene());
    if (std::exchange(marksMove_, false) || before != position_) draw();
    emit moved();
}

void Trails::showMove(int move) {
    setPosition(move);
    marksMove_ = position_ > 0;
    draw();
}

void Trails::showTrap(const std::vector<Move>& moves) {
    if (std::exchange(hasTrap_, true)) ways_.pop_back();
    ways_.push_back({tr("Trap"), moves, false, trailOf(document_.level(), moves)});
    way_ = static_cast<int>(ways_.size()) - 1;
    showMove(length());
    emit wayChanged();
}

void Trails::forget() {
    position_ = 0;
    ways_.clear();
    way_ = 0;
    parting_.reset();
    idle_.clear();
    hasTrap_ = marksMove_ = false;
}

void Trails::follow() {
    std::vector<Way> wanted = waysToShow();
    const auto isSame = [](const Way& one, const Way& other) {
        return one.name == other.name && one.moves == other.moves;
    };
    // A further finding must not take the timeline from the user's hand.
    if (wanted.empty() ||
        !std::ranges::equal(wanted, std::span(ways_).first(ways_.size() - (hasTrap_ ? 1 : 0)), isSame)) {
        setPosition(0);
        forget();
        ways_ = std::move(wanted);
        for (Way& way : ways_) way.trail = trailOf(document_.level(), way.moves);
        findParting();
        emit wayChanged();
    }
    idle_.clear();
    const solver::Report* const report = verdict_.report();
    for (const Offer& offer :
         report != nullptr ? solver::idleOffers(document_.level(), *report) : std::vector<Offer>()) {
        if (offer.cell) idle_.push_back(*offer.cell);
    }
    draw();
    emit moved();
}

std::vector<Trails::Way> Trails::waysToShow() const {
    const Level& level = document_.level();
    const solver::Report* const report = verdict_.report();
    if (report == nullptr) return {};
    if (const solver::Solution* const picked = reasons_.pickedPlan())
        return {{tr("Way %1").arg(reasons_.picked() + 1), picked->moves}};
    if (report->bypass)
        return {{tr("Intended"), movesIn(level.game(), level.property(key::kSolution))},
                {tr("Short cut"), report->bypass->moves}};
    if (report->minimal && report->alternative)
        return {{tr("One way"), report->minimal->moves}, {tr("Another"), report->alternative->moves}};
    if (report->solution) {
        return {{report->minimal && !report->minimal->plan.empty() ? tr("The plan") : tr("Solution"),
                 report->minimal.value_or(*report->solution).moves}};
    }
    const std::vector<Move>& attempt = reasons_.explanation().survey.closestAttempt;
    return attempt.empty() ? std::vector<Way>() : std::vector<Way>{{tr("Closest attempt"), attempt, false}};
}

void Trails::findParting() {
    if (ways_.size() < 2) return;
    const std::size_t shared = std::ranges::mismatch(ways_[0].moves, ways_[1].moves).in1 - ways_[0].moves.begin();
    for (const Trail::Leg& leg : ways_[0].trail.legs) {
        if (!parting_ && std::cmp_greater(leg.move, shared)) parting_ = leg.from.cell;
    }
    if (!parting_ && shared < ways_[0].trail.focuses.size()) parting_ = ways_[0].trail.focuses[shared];
}

Stretch Trails::stretchOf(std::size_t way) const {
    constexpr int kBehind = 3;
    constexpr int kMoves = 14;
    const auto moves = static_cast<int>(ways_[way].trail.focuses.size());
    if (std::cmp_not_equal(way, way_) && hasTrap_) return {};
    if (std::cmp_not_equal(way, way_) && moves > kMoves) {
        // Of the other way, what matters is how it leaves this one.
        const std::vector<Move>& other = ways_[way].moves;
        const auto shared = static_cast<int>(std::ranges::mismatch(other, ways_[way_].moves).in1 - other.begin());
        return {shared + 1, shared + (kMoves / 2)};
    }
    const int first = std::clamp(position_ + 1 - kBehind, 1, std::max(1, moves + 1 - kMoves));
    return {first, first + kMoves - 1};
}

std::vector<Badge> Trails::deedNumbers() const {
    constexpr qsizetype kWidthOfCell = 5;
    std::map<Point, Badge> numbers;
    for (std::size_t index = 0; index < ways_.size(); ++index) {
        const auto& deeds = ways_[index].trail.deeds;
        for (std::size_t deed = 0; deed < deeds.size(); ++deed) {
            if (!stretchOf(index).contains(deeds[deed].move)) continue;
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
    std::vector<Mark> blamed;
    if (isVisible_) {
        for (std::size_t index = 0; index < ways_.size(); ++index) {
            const float aside = ways_.size() == 1 ? 0 : (0.13F * static_cast<float>(index));
            mesh.add(
                trailMesh(stage_.relief().terrain, ways_[index].trail, colourOf(index), aside, stretchOf(index)),
                {});
        }
        badges = deedNumbers();
        for (const Point cell : idle_) badges.push_back({tr("idle"), "#6b5fa8", cell});
        marks = marksOn("reached", reasons_.explanation().survey.reached);
        if (parting_) marks.push_back({"parting", *parting_});
        blamed = marksOn("blamed", reasons_.explanation().cells);
    }
    if (marksMove_) blamed.push_back({"chosen", ways_[way_].trail.focuses[position_ - 1]});
    stage_.mark(Stage::Blame, std::move(blamed));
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

#include "core/games/sokoban/planning/feature_search.h"

namespace tileproof::sokoban {
namespace {

/// A move may be advised for one of the first two features at any cost. For another it must not worsen these.
constexpr std::size_t kMajorFeatures = 3;
/// So many of the best moves for a feature are tried, to find one that is not dead.
constexpr int kMostAdvisedTried = 4;

bool isAdvisable(const Features& after, const Features& before, std::size_t feature) {
    return after[feature] < before[feature] &&
           (feature < 2 ||
            std::equal(after.begin(), after.begin() + kMajorFeatures, before.begin(), std::less_equal()));
}

}  // namespace

FeatureSearch::FeatureSearch(const Floor& floor, Way way, std::vector<char> live, Aim& aim,
                             std::pmr::memory_resource& memory)
    : floor_(floor),
      aim_(aim),
      memory_(memory),
      regions_(floor),
      boxMoves_(regions_, way, std::move(live)),
      positions_(floor, memory),
      parents_(&memory),
      choices_(&memory) {}

FeatureSearch::Score FeatureSearch::scoreOf(const Features& features) {
    Score score = 0;
    for (const std::uint8_t feature : features) score = score << 8U | feature;
    return score;
}

void FeatureSearch::addRoot(const Position& root) {
    boxes_ = root.boxes;
    survey(root.player);
    if (!hasMetAim_) visit(kNone, 0);
}

void FeatureSearch::load(std::uint32_t position) {
    const std::span boxes = positions_.boxesOf(position);
    boxes_.assign(boxes.begin(), boxes.end());
}

void FeatureSearch::survey(CellAddress player) {
    regions_.survey(boxes_.data(), player);
    work_ += regions_.freeSquares();
}

bool FeatureSearch::make(const Choice& choice) {
    toggleBox(boxes_.data(), choice.from);
    if (choice.to != kNoAddress) toggleBox(boxes_.data(), choice.to);
    survey(choice.player);
    return choice.to == kNoAddress || !aim_.isDead(boxes_, regions_, choice.to);
}

void FeatureSearch::listMoves() {
    listed_.clear();
    features_.clear();
    const Word* const urgent = aim_.urgentBoxes(boxes_, regions_);
    floor_.forEachBox(boxes_.data(), [&](CellAddress box) {
        if (urgent != nullptr && !hasBox(urgent, box)) return;
        moves_.clear();
        boxMoves_.list(box, moves_);
        if (moves_.empty()) return;
        aim_.judge(boxes_, regions_, moves_, features_);
        for (const BoxMove& move : moves_)
            listed_.push_back({scoreOf(features_[listed_.size()]), move.from, move.to, move.player});
    });
    work_ += std::ssize(listed_);
}

void FeatureSearch::visit(std::uint32_t parent, std::uint32_t weight) {
    const auto [position, isNew] = positions_.insert(boxes_, regions_.home());
    if (!isNew) return;
    parents_.push_back(parent);
    const Features own = aim_.featuresOf(boxes_, regions_);
    hasMetAim_ = aim_.isMet(boxes_, regions_);
    if (hasMetAim_ || scoreOf(own) < bestScore_) std::tie(best_, bestScore_) = std::pair(position, scoreOf(own));
    listMoves();
    states_ += regions_.reachedSquares() + listed_.size();
    if (listed_.empty()) return;
    Cell& cell = cells_.try_emplace(static_cast<std::uint32_t>(scoreOf(own) >> 32U), &memory_).first->second;
    cell.push({weight + 1, position, std::ranges::min(listed_, {}, &Choice::score).score});
    advise(own, position, weight, cell);
}

void FeatureSearch::advise(const Features& own, std::uint32_t position, std::uint32_t weight, Cell& cell) {
    const std::size_t firstAdvised = choices_.size();
    for (std::size_t feature = 0; feature + 1 < own.size(); ++feature) {
        advisable_.clear();
        for (std::size_t index = 0; index < listed_.size(); ++index) {
            if (isAdvisable(features_[index], own, feature)) advisable_.push_back(listed_[index]);
        }
        for (int tries = 0; tries < kMostAdvisedTried && !advisable_.empty(); ++tries) {
            const auto best = std::ranges::min_element(advisable_, {}, &Choice::score);
            const Choice choice = std::exchange(*best, advisable_.back());
            advisable_.pop_back();
            const auto isSame = [&](const Choice& other) {
                return other.from == choice.from && other.to == choice.to;
            };
            if (std::any_of(choices_.begin() + static_cast<std::ptrdiff_t>(firstAdvised), choices_.end(), isSame))
                break;
            load(position);
            if (!make(choice)) continue;
            cell.push({weight, position, choice.score, static_cast<std::uint32_t>(choices_.size())});
            choices_.push_back(choice);
            break;
        }
    }
}

bool FeatureSearch::step() {
    if (hasMetAim_ || cells_.empty()) return false;
    auto found = cells_.lower_bound(nextCell_);
    if (found == cells_.end()) found = cells_.begin();
    nextCell_ = found->first + 1;
    Cell& cell = found->second;
    Entry entry = cell.top();
    cell.pop();
    load(entry.position);
    if (entry.choice == kNone) {
        survey(positions_.playerOf(entry.position));
        listMoves();
        std::ranges::stable_sort(listed_, {}, &Choice::score);
        for (Choice& choice : listed_) choice.isLast = &choice == &listed_.back();
        entry.choice = static_cast<std::uint32_t>(choices_.size());
        choices_.insert(choices_.end(), listed_.begin(), listed_.end());
    }
    const Choice choice = choices_[entry.choice];
    if (!choice.isLast)
        cell.push({entry.weight, entry.position, choices_[entry.choice + 1].score, entry.choice + 1});
    if (cell.empty()) cells_.erase(found);
    if (make(choice)) visit(entry.position, entry.weight);
    return !hasMetAim_;
}

std::vector<Position> FeatureSearch::bestPath() const {
    std::vector<Position> path;
    for (std::uint32_t position = best_; position != kNone; position = parents_[position]) {
        const std::span boxes = positions_.boxesOf(position);
        path.push_back({{boxes.begin(), boxes.end()}, positions_.playerOf(position)});
    }
    std::ranges::reverse(path);
    return path;
}

}  // namespace tileproof::sokoban

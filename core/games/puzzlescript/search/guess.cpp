#include "core/games/puzzlescript/search/guess.h"

#include <queue>

namespace tileproof::puzzlescript {
namespace {

/// In steps: what it costs that one thing is not yet right, and a step that the rules never allow.
constexpr int kFault = 6;
constexpr int kBarredStep = 8;
constexpr std::size_t kMostFacts = 100;
/// The distance of a board on which something can never get where it is needed. That is not proved, so it only goes
/// last.
constexpr int kStuck = 1'000'000;
/// More cells than this of one kind are counted, but not measured.
constexpr std::size_t kMostMeasured = 32;
constexpr int kFar = 0xFFFF;
constexpr std::size_t kMostTableBytes = std::size_t{1} << 21U;

std::span<const int> measured(const std::vector<int>& cells) {
    return std::span(cells).first(std::min(cells.size(), kMostMeasured));
}

}  // namespace

std::size_t Guesser::bytesFor(Size size) {
    const std::size_t cells = size.area();
    return std::min(kMostTableBytes, 4 * cells * cells * sizeof(std::uint16_t));
}

Guesser::Guesser(const BitProgram& program, Leads leads)
    : program_(program),
      leads_(std::move(leads)),
      row_(program.fixedRow),
      tablesLeft_(bytesFor(program.size) / (program.size.area() * sizeof(std::uint16_t))) {
    row_.resize(row_.size() + program.planeWords + 2);
}

void Guesser::list(const BitSegment& segment, Places& cells) const {
    cells.clear();
    for (std::size_t word = segment.firstWord; word < segment.endWord; ++word) {
        forEachBit(segment.filter(&row_[word], segment.starts[word]), word,
                   [&](std::size_t cell) { cells.push_back(static_cast<int>(cell)); });
    }
}

std::vector<std::uint16_t> Guesser::distancesTo(const Mobility& mobility, const Places& ends) const {
    std::vector<std::uint16_t> distances(program_.size.area(), kFar);
    std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> open;
    for (const int end : ends) open.emplace(0, end);
    while (!open.empty()) {
        const auto [steps, cell] = open.top();
        open.pop();
        if (steps >= distances[cell]) continue;
        distances[cell] = static_cast<std::uint16_t>(steps);
        for (std::size_t way = 0; way < 4; ++way) {
            const Point step = stepOf(kMovements[way]);
            const Point before{program_.points[cell].x - step.x, program_.points[cell].y - step.y};
            if (!program_.size.contains(before)) continue;
            const int from = (before.x * program_.size.height) + before.y;
            open.emplace(steps + (mobility.exits[way].has(from) ? 1 : kBarredStep), from);
        }
    }
    return distances;
}

int Guesser::distance(const Mobility& mobility, int from, int to) {
    auto& tables = distances_[&mobility];
    tables.resize(program_.size.area());
    if (tables[to].empty() && tablesLeft_ > 0) {
        --tablesLeft_;
        tables[to] = distancesTo(mobility, {to});
    }
    if (!tables[to].empty()) return tables[to][from];
    const auto& points = program_.points;
    return std::abs(points[from].x - points[to].x) + std::abs(points[from].y - points[to].y);
}

int Guesser::distanceToSpot(const Mobility& mobility, int from, const Cells& spots) {
    std::vector<std::uint16_t>& table = toSpots_[{&mobility, &spots}];
    if (table.empty()) {
        Places ends;
        forEachBit(spots.words(), [&](std::size_t cell) {
            if (std::cmp_less(cell, program_.size.area())) ends.push_back(static_cast<int>(cell));
        });
        table = ends.empty() ? std::vector<std::uint16_t>(program_.size.area()) : distancesTo(mobility, ends);
    }
    return table[from];
}

void Guesser::judgeNo(const BitWin& win, const WinLeads& leads) {
    list(win.example, examples_);
    faults_ += static_cast<int>(examples_.size());
    steps_ += kFault / 2 * static_cast<int>(examples_.size());
    for (const int example : measured(examples_)) {
        if (leads.subject.canMove) steps_ += distanceToSpot(leads.subject, example, leads.spots);
        approach(example);
    }
}

void Guesser::approach(int cell) {
    for (const int player : measured(players_)) {
        if (player != cell) walk_ = std::min(walk_, distance(leads_.player, player, cell));
    }
}

void Guesser::judgeOn(const BitWin& win, const WinLeads& leads) {
    const bool isAll = win.quantifier == WinCondition::Quantifier::All;
    list(win.example, examples_);
    if (examples_.empty() == isAll) return;
    faults_ += isAll ? static_cast<int>(examples_.size()) : 1;
    list(win.subject, subjects_);
    if (subjects_.empty() && !players_.empty())
        walk_ = std::min(walk_, distanceToSpot(leads_.player, players_.front(), leads.spots));
    list(win.place, scratch_);
    places_.clear();
    std::ranges::set_difference(scratch_, subjects_, std::back_inserter(places_));
    if (const auto& live = leads.live) {
        const auto isLive = [&](int cell) { return live->has(cell); };
        isStuck_ |= leads.subject.canMove ? !std::ranges::all_of(examples_, isLive)
                                          : std::ranges::count_if(places_, isLive) < std::ssize(examples_);
    }
    places_.resize(measured(places_).size());

    // Each subject in turn takes the nearest place that is left.
    int least = kFar;
    for (const int subject : measured(isAll ? examples_ : subjects_)) {
        if (places_.empty()) {
            steps_ += kFault;
            approach(subject);
            continue;
        }
        const auto stepsTo = [&](int place) {
            return leads.subject.canMove ? distance(leads.subject, subject, place)
                                         : distance(leads.place, place, subject);
        };
        const auto nearest = std::ranges::min_element(places_, {}, stepsTo);
        approach(leads.subject.canMove || !leads.place.canMove ? subject : *nearest);
        least = std::min(least, stepsTo(*nearest));
        if (!isAll) continue;
        steps_ += stepsTo(*nearest);
        places_.erase(nearest);
    }
    if (!isAll && least != kFar) steps_ += least;
}

void Guesser::listFacts(std::span<const Word> objects, std::span<const Word> start) {
    facts_.clear();
    for (const int player : measured(players_)) facts_.push_back(~static_cast<std::uint32_t>(player));
    for (std::size_t word = 0; word < objects.size() && facts_.size() < kMostFacts; ++word) {
        forEachBit(objects[word] ^ start[word], word,
                   [this](std::size_t bit) { facts_.push_back(static_cast<std::uint32_t>(bit)); });
    }
}

Guess Guesser::guess(std::span<const Word> objects, std::span<const Word> start) {
    std::ranges::copy(objects, row_.begin());
    list(program_.player, players_);
    isStuck_ = false;
    faults_ = steps_ = 0;
    walk_ = kFar;
    for (std::size_t index = 0; index < program_.wins.size(); ++index) {
        const BitWin& win = program_.wins[index];
        if (win.quantifier == WinCondition::Quantifier::No) {
            judgeNo(win, leads_.wins[index]);
        } else {
            judgeOn(win, leads_.wins[index]);
        }
    }
    if (!players_.empty() && !leads_.winSpots.isEmpty())
        walk_ = std::min(walk_, distanceToSpot(leads_.player, players_.front(), leads_.winSpots));
    if (walk_ == kFar) walk_ = players_.empty() ? 100 * kFault : 0;
    if (isStuck_) return {kStuck, -1};
    listFacts(objects, start);
    // A board that has changed more is of another stage, as a win often lies past changes that no condition counts.
    constexpr int kStagesInFault = 256;
    return {.distance = (kFault * faults_) + (2 * steps_) + walk_,
            .stage = (kStagesInFault * faults_) + static_cast<int>(facts_.size()),
            .facts = facts_};
}

}  // namespace tileproof::puzzlescript

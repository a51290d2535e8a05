// In an open level a breadth-first search drowns in moves that lead away from the win. Once the level is known to
// have a solution, the search starts again with only as many moves as the bound, and is given more each time that
// it finds nothing. Each run is exact for the lengths that it allows.

#include "solver/search/shortest.h"

namespace tileproof::solver {

Shortest::Shortest(WorkerSet& workers, const SearchMode& mode, std::optional<Order> order, bool counts,
                   Findings& findings)
    : counts_(counts),
      mayDeepen_(!order && workers.space(mode).prunesByLength()),
      bound_(findings.lowerBound),
      findings_(findings),
      own_{findings.lowerBound},
      run_(workers, mode, [this, order](SearchContext context) {
          return order ? makeBestFirst(context, *order, counts_, own_) : makeBreadthFirst(context, counts_, own_);
      }) {}

bool Shortest::advance() {
    const int known =
        findings_.solution ? static_cast<int>(findings_.solution->size()) : std::numeric_limits<int>::max();
    if (!counts_ && known == findings_.lowerBound) return false;
    if (known < own_.longest) takeLength(known);

    const bool goesOn = run_.advance();
    const bool isLimited = own_.longest < known;
    findings_.lowerBound = std::max(findings_.lowerBound, std::min(own_.lowerBound, own_.longest));
    if (own_.solution) findings_.solution = own_.solution;
    if (goesOn) return true;
    if (!own_.solution && isLimited) {
        lengthen(known);
        return true;
    }
    findings_.solution = own_.solution;
    findings_.count = own_.count;
    return false;
}

void Shortest::takeLength(int known) {
    // A search that has come far past the bound is not drowning, and would gain little.
    constexpr int kMostSlack = 4;
    own_.longest = known;
    if (!std::exchange(mayDeepen_, false) || findings_.lowerBound > bound_ + kMostSlack) return;
    run_.drop();
    own_ = {.lowerBound = findings_.lowerBound, .longest = findings_.lowerBound};
}

void Shortest::lengthen(int known) {
    // Each run should cost several times the last, so that the last is most of the work.
    if (run_.states() < 3 * statesBefore_) step_ *= 2;
    statesBefore_ = run_.states();
    run_.drop();
    findings_.lowerBound = own_.longest + 1;
    own_ = {.lowerBound = findings_.lowerBound, .longest = std::min(known, own_.longest + step_)};
}

}  // namespace tileproof::solver

// A rival is a solution that does without some deed of the kept plan. Each rival that is found is filed with the
// edits that would stop it, and a small set of edits is chosen that has one of these for every rival so far. The
// level with those edits is searched for a further rival, until there is none.

#include "solver/aids/repair.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <map>
#include <numeric>
#include <random>
#include <set>

#include "core/game/narration.h"
#include "core/game/properties.h"
#include "core/game/replay.h"
#include "core/text/wording.h"
#include "solver/aids/inquiry.h"

namespace tileproof::solver {
namespace {

/// Places in the list of single edits, in order.
using EditSet = std::vector<int>;

EditSet without(EditSet edits, int edit) {
    std::erase(edits, edit);
    return edits;
}

/// The plan of moves that win, with whatever follows the win left out.
std::optional<Plan> planOf(const Level& level, std::span<const Move> moves) {
    const auto session = level.game().play().session(level);
    std::set<Deed> deeds;
    for (const Move move : moves) {
        if (session->status() != Status::Playing) break;
        const Turn turn = session->play(move);
        if (!turn.accepted) return std::nullopt;
        deeds.insert(turn.deeds.begin(), turn.deeds.end());
    }
    if (session->status() != Status::Won) return std::nullopt;
    return Plan(deeds.begin(), deeds.end());
}

std::set<Point> cellsTouchedBy(const Level& level, std::span<const Move> moves) {
    const auto session = level.game().play().session(level);
    std::set<Point> cells;
    for (const Move move : moves) {
        const Level before = session->position();
        for (const Frame& frame : session->play(move).frames) {
            for (const Event& event : frame.events) cells.insert({event.from.cell, event.to.cell});
        }
        for (const Point cell : differingCells(before, session->position())) cells.insert(cell);
    }
    return cells;
}

class Repairer {
public:
    Repairer(const Level& level, std::span<const Move> kept, int mostEdits, const Budget& budget)
        : level_(level),
          kept_(kept.begin(), kept.end()),
          plan_(planOf(level, kept).value_or(Plan())),
          mayReroute_(level.property(key::kSolution).empty()),
          mostEdits_(mostEdits),
          budget_(budget),
          singles_(singleEditsOf(level, true)) {}

    /// Rejects with the reason if there is none.
    Suggestion run() {
        if (plan_.empty()) reject({}, "the plan to keep has no deeds");
        while (true) {
            const EditSet edits = chooseEdits();
            const auto moves = keptMovesWith(edits);
            if (!moves) {
                ban(edits, [this](const EditSet& fewer) { return !keptMovesWith(fewer); });
            } else if (const auto rival = rivalWith(edits, *moves)) {
                file(*rival, edits);
            } else {
                return suggestionOf(withoutNeedless(edits));
            }
        }
    }

private:
    struct Rival {
        std::vector<Move> moves;
        Deed lacked = 0;
    };

    void requireTime() const {
        if (budget_.cancel.stop_requested()) reject({}, "time ran out");
    }

    [[nodiscard]] std::optional<Level> levelWith(const EditSet& edits) const {
        Level level = level_;
        const bool isMade = std::ranges::all_of(edits, [&](int edit) { return make(level, singles_[edit]); });
        return isMade && !objectToPlaying(level) ? std::optional(std::move(level)) : std::nullopt;
    }

    [[nodiscard]] std::optional<std::vector<Move>> keptMovesWith(const EditSet& edits) const {
        requireTime();
        const std::optional<Level> level = levelWith(edits);
        if (!level) return std::nullopt;
        if (planOf(*level, kept_) == plan_ && winsAtTheLastMove(*level)) return kept_;
        if (!mayReroute_) return std::nullopt;
        const auto found =
            inquire(*level, budget_, [this](Inquiry& inquiry) { return inquiry.shortestUnder({plan_}); });
        return found && *found && (*found)->plan == plan_ ? std::optional((*found)->moves) : std::nullopt;
    }

    [[nodiscard]] bool winsAtTheLastMove(const Level& level) const {
        return !planOf(level, std::span(kept_).first(kept_.size() - 1));
    }

    [[nodiscard]] std::optional<Rival> rivalWith(const EditSet& edits, const std::vector<Move>& moves) const {
        const auto search = [&](Inquiry& inquiry) -> std::optional<Rival> {
            const auto lacked = inquiry.searcher().findAvoidable(plan_, moves, {});
            if (!lacked) return std::nullopt;
            // The smallest detour has the fewest cells of its own, and so narrows the choice most.
            return Rival{inquiry.searcher().findWithout(*lacked, moves).value_or(std::vector<Move>()), *lacked};
        };
        const auto found = inquire(levelWith(edits).value_or(level_), budget_, search);
        requireTime();
        if (!found) reject({}, "the level is too large to search for other ways so many times");
        return *found;
    }

    [[nodiscard]] bool stillWins(const Rival& rival, const std::optional<Level>& level) const {
        const std::optional<Plan> plan = level ? planOf(*level, rival.moves) : std::nullopt;
        return plan && !std::ranges::includes(*plan, plan_);
    }

    /// The edits that, each alone, stop the rival and keep the plan.
    EditSet stoppersOf(const Rival& rival, const std::set<Point>* cells) {
        EditSet stoppers;
        for (int edit = 0; edit < std::ssize(singles_); ++edit) {
            const SingleEdit& single = singles_[edit];
            if (cells != nullptr && single.target == SingleEdit::Target::Cell && !cells->contains(single.cell))
                continue;
            const auto [known, isNew] = harmless_.try_emplace(edit);
            if (isNew && keptMovesWith({edit})) known->second = levelWith({edit});
            if (known->second && !stillWins(rival, known->second)) stoppers.push_back(edit);
        }
        return stoppers;
    }

    void file(const Rival& rival, const EditSet& edits) {
        // The edits themselves may have opened this way, or undone each other.
        const auto opensIt = [&](const EditSet& fewer) { return stillWins(rival, levelWith(fewer)); };
        if (!stillWins(rival, level_)) return ban(edits, opensIt);

        const std::set<Point> cells = cellsTouchedBy(level_, rival.moves);
        EditSet stoppers = stoppersOf(rival, &cells);
        if (stoppers.empty()) stoppers = stoppersOf(rival, nullptr);
        if (stoppers.empty())
            reject({}, fmt::format("no edit stops a way that does without \"{}\" and spares the plan to keep",
                                   wordsFor(rival.lacked)));
        const auto hasStopper = [&](const EditSet& some) {
            return std::ranges::find_first_of(some, stoppers) != some.end();
        };
        if (hasStopper(edits))
            return ban(edits, [&](const EditSet& fewer) { return hasStopper(fewer) && opensIt(fewer); });
        rivals_.push_back(std::move(stoppers));
    }

    [[nodiscard]] std::string wordsFor(Deed deed) const {
        const std::vector<ToldDeed> told = tellDeeds(level_, kept_);
        return std::ranges::find(told, deed, &ToldDeed::deed)->text;
    }

    /// Rules out every set that holds a least part of this one that is still bad.
    void ban(EditSet edits, const std::function<bool(const EditSet&)>& isBad) {
        for (const int edit : EditSet(edits)) {
            if (edits.size() > 1 && isBad(without(edits, edit))) edits = without(edits, edit);
        }
        if (edits.empty()) throw std::logic_error("a search and a replay disagree on a solution");
        banned_.push_back(std::move(edits));
    }

    [[nodiscard]] bool mayAdd(const std::set<int>& chosen, int edit) const {
        const auto isOnItsCell = [&](int other) {
            return singles_[edit].target == singles_[other].target &&
                   singles_[edit].index == singles_[other].index && singles_[edit].cell == singles_[other].cell;
        };
        const auto isCompleted = [&](const EditSet& bad) {
            return std::ranges::all_of(bad, [&](int one) { return one == edit || chosen.contains(one); });
        };
        return std::ranges::none_of(chosen, isOnItsCell) && std::ranges::none_of(banned_, isCompleted);
    }

    /// It takes the rival that is hardest to stop, and of its stoppers the one that stops most others. `luck` blurs
    /// those counts.
    std::optional<EditSet> greedyCover(unsigned luck) {
        std::vector<const EditSet*> left;
        for (const EditSet& stoppers : rivals_) left.push_back(&stoppers);
        std::set<int> chosen;
        while (!left.empty()) {
            std::optional<std::pair<double, int>> best;
            for (const int edit : **std::ranges::min_element(left, {}, &EditSet::size)) {
                const auto stops = std::ranges::count_if(
                    left, [&](const EditSet* one) { return std::ranges::binary_search(*one, edit); });
                const double worth = static_cast<double>(stops) * (100 + static_cast<double>(dice_() % (luck + 1)));
                if ((!best || worth > best->first) && mayAdd(chosen, edit)) best = {worth, edit};
            }
            if (!best) return std::nullopt;
            chosen.insert(best->second);
            std::erase_if(left, [&](const EditSet* one) { return std::ranges::binary_search(*one, best->second); });
        }
        return EditSet(chosen.begin(), chosen.end());
    }

    EditSet chooseEdits() {
        constexpr int kUsualTries = 8;
        constexpr int kMostTries = 200;
        std::optional<EditSet> best;
        for (int tries = 0; tries < (best && std::ssize(*best) <= mostEdits_ ? kUsualTries : kMostTries); ++tries) {
            std::optional<EditSet> cover = greedyCover(tries == 0 ? 0 : 150);
            if (cover && (!best || cover->size() < best->size())) best = std::move(cover);
        }
        if (!best) reject({}, "the edits that stop the other ways would, together, stop the plan to keep too");
        if (std::ssize(*best) > mostEdits_)
            reject({},
                   fmt::format("to stop the other ways seems to take more than {}", counted(mostEdits_, "edit")));
        return *best;
    }

    [[nodiscard]] EditSet withoutNeedless(EditSet edits) const {
        for (std::size_t index = 0; index < edits.size();) {
            const EditSet fewer = without(edits, edits[index]);
            const auto moves = keptMovesWith(fewer);
            const bool isEnough = moves && !rivalWith(fewer, *moves);
            if (isEnough) edits = fewer;
            index = isEnough ? 0 : index + 1;
        }
        return edits;
    }

    [[nodiscard]] Suggestion suggestionOf(const EditSet& edits) const {
        Suggestion suggestion{{}, levelWith(edits).value_or(level_)};
        for (const int edit : edits) suggestion.edits.push_back(nameOf(level_, singles_[edit]));
        suggestion.report = check(suggestion.level, {.budget = budget_, .settlesForAny = false});
        if (suggestion.report.isUnsettled()) reject({}, "the mended level is too large to prove");
        if (!isProperlyUnique(suggestion.report)) throw std::logic_error("two searches disagree on a mended level");
        return suggestion;
    }

    const Level& level_;
    std::vector<Move> kept_;
    Plan plan_;
    bool mayReroute_;
    int mostEdits_;
    const Budget& budget_;
    std::vector<SingleEdit> singles_;
    /// For each single edit that has been tried: the level after it, if that keeps the plan.
    std::map<int, std::optional<Level>> harmless_;
    /// The stoppers of each.
    std::vector<EditSet> rivals_;
    std::vector<EditSet> banned_;
    std::minstd_rand dice_{static_cast<unsigned>(kept_.size())};
};

}  // namespace

std::string Suggestion::text() const {
    std::vector<std::string_view> texts;
    for (const NamedEdit& edit : edits) texts.push_back(edit.text);
    return fmt::to_string(fmt::join(texts, "; "));
}

Result<Suggestion> repair(const Level& level, std::span<const Move> kept, int mostEdits,
                          const Budget& budgetForEach) {
    const Interruption byCancel([&] {
        if (budgetForEach.cancel.stop_requested()) reject({}, "time ran out");
    });
    return attempt([&] { return Repairer(level, kept, mostEdits, budgetForEach).run(); });
}

}  // namespace tileproof::solver

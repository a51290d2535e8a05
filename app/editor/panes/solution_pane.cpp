#include "app/editor/panes/solution_pane.h"

#include "app/editor/support/text.h"

namespace tileproof::editor {

SolutionPane::SolutionPane(Document& document, LiveVerdict& verdict, Trails& trails)
    : document_(document), verdict_(verdict), trails_(trails) {
    connect(&trails, &Trails::wayChanged, this, &SolutionPane::follow);
    connect(this, &SolutionPane::shownChanged, this, &SolutionPane::follow);
}

void SolutionPane::follow() {
    const std::span<const Move> moves = isShown_ ? trails_.moves() : std::span<const Move>();
    std::vector<Turn> rows;
    for (const auto& [text, move, isDeed] :
         moves.empty() ? std::vector<ToldTurn>() : tellTurns(document_.level(), moves))
        rows.push_back({toQt(text), rows.empty() ? 1 : rows.back().move + 1, move, isDeed});
    turns_.setRows(std::move(rows));

    const QByteArray question = moves.empty() ? QByteArray() : questionOf(document_.level());
    // A trap on the timeline leaves the graph as it is.
    if (std::exchange(question_, question) == question && !moves_.empty() &&
        (!trails_.wins() || std::ranges::equal(moves, moves_)))
        return;
    worker_.cancel();
    const bool hasGraph = !moves.empty() && trails_.wins() && verdict_.report() != nullptr;
    moves_.assign(moves.begin(), hasGraph ? moves.end() : moves.begin());
    way_ = trails_.way();
    deeds_.setRows({});
    remark_ = hasGraph ? tr("Working out the order…") : tr("A level that can be won shows its shape here.");
    showTraps({.areAll = true});
    if (!hasGraph) return;

    const auto job = [this, level = document_.level(), report = *verdict_.report(),
                      way = moves_](const Worker::Line& line) {
        const solver::Budget budget = budgetToExplain(report, line.cancel);
        solver::Solution solution{way};
        for (const ToldDeed& told : tellDeeds(level, way)) solution.plan.push_back(told.deed);
        std::ranges::sort(solution.plan);
        line.post([this, order = solver::orderOf(level, solution, budget)] {
            remark_ = !order           ? tr("The plan is too large to work out its order.")
                      : order->empty() ? tr("This way has no deeds: it is just a walk.")
                                       : QString();
            layOut(order.value_or(std::vector<solver::OrderedDeed>()));
        });
        line.post([this, traps = solver::trapsOf(level, budget)] { showTraps(traps); });
    };
    worker_.start(job, [this](const QString& fault) {
        remark_ = fault;
        emit changed();
    });
}

void SolutionPane::layOut(const std::vector<solver::OrderedDeed>& order) {
    std::vector<Node> nodes;
    // The last deed of each lane.
    std::vector<int> ends;
    for (const auto& [told, after] : order) {
        Node node{toQt(told.text), told.move, 0, static_cast<int>(ends.size()), {after.begin(), after.end()}};
        for (const int earlier : after) {
            node.column = std::max(node.column, nodes[earlier].column + 1);
            if (ends[nodes[earlier].lane] == earlier) node.lane = std::min(node.lane, nodes[earlier].lane);
        }
        ends.resize(std::max<std::size_t>(ends.size(), node.lane + 1));
        ends[node.lane] = static_cast<int>(nodes.size());
        nodes.push_back(std::move(node));
    }
    deeds_.setRows(std::move(nodes));
    emit changed();
}

void SolutionPane::showTraps(solver::Traps traps) {
    traps_ = std::move(traps.traps);
    trapTexts_.clear();
    for (const solver::Trap& trap : traps_) trapTexts_ << toQt(trap.text);
    if (!traps.areAll && remark_.isEmpty())
        remark_ = tr("There may be more traps: not all first deeds were settled.");
    emit changed();
}

void SolutionPane::showDeed(int move) {
    if (trails_.way() != way_) trails_.setWay(way_);
    trails_.showMove(move);
}

}  // namespace tileproof::editor

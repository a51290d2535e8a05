#include "app/editor/play/chart.h"

#include "app/editor/support/text.h"

namespace tileproof::editor {

Chart::Chart(Playtest& playtest) {
    connect(&playtest, &Playtest::positionChanged, this, [this, &playtest] {
        history_.resize(playtest.moveCount());
        if (playtest.isActive()) {
            history_.push_back(playtest.session().scene().counters);
            std::erase_if(history_.back(), [](const Counter& counter) { return counter.look.empty(); });
        }
        listSeries(piecesOf(playtest.game()));
        emit changed();
    });
}

void Chart::listSeries(const Pieces& pieces) {
    std::vector<Series> rows;
    for (std::size_t index = 0; !history_.empty() && index < history_.back().size(); ++index) {
        QList<int> values;
        for (const std::vector<Counter>& counters : history_) values << counters.at(index).value;
        const Counter& last = history_.back()[index];
        rows.push_back({toQt(last.name), pieces[last.look].tint, values, last.value});
    }
    series_.setRows(std::move(rows));
}

}  // namespace tileproof::editor

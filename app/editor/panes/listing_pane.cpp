#include "app/editor/panes/listing_pane.h"

#include <fmt/format.h>

#include "app/editor/support/text.h"
#include "core/edit/edit.h"

namespace tileproof::editor {

ListingPane::ListingPane(Document& document) : document_(document) {
    connect(&document, &Document::replaced, this, &ListingPane::followGame);
    connect(&document, &Document::levelChanged, this, [this] {
        refusal_.clear();
        listRecords();
        emit changed();
    });
    followGame();
    listRecords();
}

ListingSpec ListingPane::spec() const {
    return document_.level().game().spec().listing.value_or(ListingSpec());
}

QString ListingPane::title() const {
    const QString name = toQt(spec().name);
    return name.left(1).toUpper() + name.mid(1);
}

QString ListingPane::help() const {
    return toQt(spec().help);
}

QString ListingPane::noun() const {
    return toQt(spec().noun);
}

void ListingPane::followGame() {
    showSettings(fields_, spec().fields);
    emit gameChanged();
}

void ListingPane::listRecords() {
    std::vector<RecordRow> rows;
    for (const auto& [name, values] : recordsOf(document_.level()))
        rows.push_back({toQt(name), QList<int>(values.begin(), values.end())});
    records_.setRows(std::move(rows));
}

std::vector<Problem> ListingPane::faults() const {
    const Level& level = document_.level();
    std::vector<Problem> found =
        level.listing().empty() ? std::vector<Problem>() : level.game().play().problems(level);
    std::erase_if(found, [](const Problem& problem) { return problem.inListing.line == 0; });
    return found;
}

QString ListingPane::fault() const {
    const std::vector<Problem> found = faults();
    return refusal_.isEmpty() && !found.empty() ? sentence(found.front().text) : refusal_;
}

QList<int> ListingPane::faultyRows() const {
    QList<int> rows;
    for (const Problem& problem : faults()) rows << problem.inListing.line;
    return rows;
}

void ListingPane::change(const std::function<void(Level&)>& edit) {
    Level level = document_.level();
    const auto done = attempt([&] { edit(level); });
    refusal_ = done ? QString() : sentence(done.error().message);
    if (done) document_.edit(std::move(level), tr("Edit the %1").arg(toQt(spec().name)));
    emit changed();
}

void ListingPane::changeRecords(const std::function<void(std::vector<Record>&)>& edit) {
    change([&](Level& level) {
        std::vector<Record> records = recordsOf(level);
        edit(records);
        setRecords(level, records);
    });
}

void ListingPane::add() {
    changeRecords([listing = spec()](std::vector<Record>& records) {
        Record added;
        for (int number = 1; added.name.empty() || findRecord(records, added.name); ++number)
            added.name = fmt::format("New {} {}", listing.noun, number);
        std::ranges::transform(listing.fields, std::back_inserter(added.values), &SettingSpec::usual);
        records.push_back(std::move(added));
    });
}

void ListingPane::remove(int record) {
    change([record](Level& level) { removeRecord(level, static_cast<ActorType>(record)); });
}

void ListingPane::rename(int record, const QString& name) {
    changeRecords([&](std::vector<Record>& records) {
        // A field may finish its editing as its row goes.
        if (record < std::ssize(records)) records[record].name = name.toStdString();
    });
}

void ListingPane::setValue(int record, int field, int value) {
    changeRecords([=](std::vector<Record>& records) { records.at(record).values.at(field) = value; });
}

}  // namespace tileproof::editor

#include "core/game/listing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/game/settings.h"
#include "core/text/wording.h"

namespace tileproof {
namespace {

constexpr int kLongestRow = 200;
constexpr int kLongestName = 24;

void requireName(const ListingSpec& spec, Snippet name) {
    // Games list names between commas, with remarks in brackets and a dash for none.
    if (const auto odd = name.text.find_first_of(",:;()[]\r\n"); odd != std::string_view::npos)
        reject(name.part(odd).where,
               fmt::format("a {}'s name cannot have {}", spec.noun, quote(name.text.substr(odd, 1))));
    if (name.empty() || name.text == "-" || std::ranges::count_if(name.text, startsCharacter) > kLongestName)
        reject(name.where,
               fmt::format("expected a name of 1 to {} characters for the {}", kLongestName, spec.noun));
}

std::string textOf(const ListingSpec& spec, const Record& record) {
    std::vector<std::string> items;
    for (std::size_t index = 0; index < spec.fields.size(); ++index)
        items.push_back(
            fmt::format("{} {}", spec.fields[index].key, settingText(spec.fields[index], record.values[index])));
    return fmt::format("{}: {}", record.name, fmt::join(items, ", "));
}

Record readRecord(const ListingSpec& spec, Snippet row) {
    Record record{"Name"};
    std::vector<std::string> keys;
    for (const SettingSpec& field : spec.fields) {
        record.values.push_back(field.usual);
        keys.emplace_back(field.key);
    }
    const std::size_t colon = row.text.find(':');
    if (colon == std::string_view::npos)
        reject(row.where, fmt::format("expected a {} such as '{}'", spec.noun, textOf(spec, record)));
    const Snippet name = row.part(0, colon).trimmed();
    requireName(spec, name);
    record.name = name.text;

    std::vector<bool> isGiven(keys.size());
    for (const Snippet& item : row.part(colon + 1).split(",")) {
        const std::vector<Snippet> words = item.words();
        const std::size_t index = std::ranges::find(keys, lowered(words[0].text)) - keys.begin();
        if (index == keys.size() || words.size() != 2) {
            reject(item.where, fmt::format("expected {}, then a value and a comma, not {}", alternatives(keys),
                                           quote(item.text)));
        }
        if (isGiven[index]) reject(item.where, fmt::format("expected the {} once", keys[index]));
        isGiven[index] = true;
        record.values[index] = readSetting(spec.fields[index], words[1]);
    }
    return record;
}

const ListingSpec& listingOf(const Level& level) {
    const std::optional<ListingSpec>& spec = level.game().spec().listing;
    if (!spec) reject({}, fmt::format("a {} level has no listing", level.game().spec().name));
    return *spec;
}

}  // namespace

void readListing(std::span<const Snippet> rows, Level& level) {
    const ListingSpec& spec = listingOf(level);
    std::vector<ListingRow> listing;
    std::vector<Record> records;
    for (const Snippet& line : rows) {
        const Snippet row = line.trimmed();
        if (row.empty()) continue;
        if (std::ssize(listing) == spec.mostRows)
            reject(row.where, fmt::format("[{}] may have at most {} lines", spec.name, spec.mostRows));
        if (std::ranges::count_if(row.text, startsCharacter) > kLongestRow)
            reject(row.where, fmt::format("a line of [{}] may have at most {} characters", spec.name, kLongestRow));
        if (row.text.front() == '[' || row.text.front() == ';' ||
            row.text.find_first_of("\r\n") != std::string_view::npos)
            reject(row.where, "expected one line that starts with neither '[' nor ';'");
        listing.push_back({std::string(row.text), row.where});
        if (spec.fields.empty()) continue;
        Record record = readRecord(spec, row);
        if (findRecord(records, record.name))
            reject(row.where, fmt::format("there is already a {} called {}", spec.noun, quote(record.name)));
        listing.back().text = textOf(spec, record);
        records.push_back(std::move(record));
    }
    level.setListing(std::move(listing));
}

WrittenSection writeListing(const Level& level) {
    WrittenSection section{std::string(listingOf(level).name)};
    for (const ListingRow& row : level.listing()) section.rows.push_back(row.text);
    return section;
}

std::vector<Record> recordsOf(const Level& level) {
    const ListingSpec* const spec = level.game().spec().records();
    std::vector<Record> records;
    if (spec == nullptr) return records;
    for (const ListingRow& row : level.listing()) records.push_back(readRecord(*spec, {row.text}));
    return records;
}

void setRecords(Level& level, std::span<const Record> records) {
    std::vector<std::string> texts;
    for (const Record& record : records) {
        requireName(listingOf(level), Snippet{record.name}.trimmed());
        texts.push_back(textOf(listingOf(level), record));
    }
    std::vector<Snippet> rows(texts.size());
    std::ranges::transform(texts, rows.begin(), [](const std::string& text) { return Snippet{text, {}}; });
    readListing(rows, level);
}

std::optional<ActorType> findRecord(std::span<const Record> records, std::string_view name) {
    const auto found =
        std::ranges::find(records, lowered(name), [](const Record& record) { return lowered(record.name); });
    return found == records.end() ? std::nullopt : std::optional(static_cast<ActorType>(found - records.begin()));
}

}  // namespace tileproof

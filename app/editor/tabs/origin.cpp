#include "app/editor/tabs/origin.h"

#include <QFileInfo>
#include <algorithm>

#include "app/editor/support/busy.h"
#include "app/editor/support/text.h"
#include "core/game/game.h"
#include "core/game/properties.h"

namespace tileproof::editor {
namespace {

using Entries = std::span<const files::Entry>;

std::vector<int> numbersWhere(Entries entries, const std::function<bool(const Level&)>& matches) {
    std::vector<int> numbers;
    for (const files::Entry& entry : entries) {
        if (entry.level && matches(*entry.level)) numbers.push_back(entry.number);
    }
    return numbers;
}

std::vector<int> namesakesOf(const Level& level, Entries entries) {
    const std::string_view title = level.property(key::kTitle);
    if (title.empty()) return {};
    return numbersWhere(entries, [title](const Level& other) { return other.property(key::kTitle) == title; });
}

Rank rankOf(int number, const std::vector<int>& numbers) {
    if (numbers.empty()) return {};
    return {static_cast<int>(std::ranges::find(numbers, number) - numbers.begin()) + 1,
            static_cast<int>(numbers.size())};
}

/// Which of the levels that match is the one that had these ranks, in a file that now has `levelCount` levels.
std::optional<int> choose(const std::vector<int>& matches, int levelCount, Rank inFile, Rank amongMatches) {
    const bool isInPlace = std::ranges::binary_search(matches, inFile.number);
    if (isInPlace && levelCount == inFile.count) return inFile.number;
    // Other levels have come or gone, so the second of two copies is still the second.
    if (std::ssize(matches) == amongMatches.count) return matches[amongMatches.number - 1];
    return isInPlace ? std::optional(inFile.number) : std::nullopt;
}

}  // namespace

LoadedFile::LoadedFile(const QString& file, const Registry& games) : path(file), stamp(file) {
    wasStopped = !Busy::run(Busy::tr("Reading %1").arg(QFileInfo(file).fileName()),
                            [&] { entries = files::load(file, games); });
}

bool LoadedFile::namesOtherFiles() const {
    return !entries.front().pack.isEmpty() || QFileInfo(path).isDir();
}

Origin LoadedFile::originAt(int index) const {
    const files::Entry& entry = entries[index];
    // In a pack, the levels of one file follow one another.
    const Entries rest = Entries(entries).subspan(index - entry.number + 1);
    int count = entry.number;
    while (count < std::ssize(rest) && rest[count].number == count + 1) ++count;
    Origin origin{entry, {.inFile = {entry.number, count}}};
    if (!entry.level) return origin;
    const auto isCopy = [&](const Level& other) { return other == *entry.level; };
    origin.place.amongCopies = rankOf(entry.number, numbersWhere(rest.first(count), isCopy));
    origin.place.amongNamesakes = rankOf(entry.number, namesakesOf(*entry.level, rest.first(count)));
    return origin;
}

std::optional<Origin> LoadedFile::findUnchanged(const std::optional<Place>& place,
                                                const std::function<bool(const Level&)>& isSame) const {
    if (namesOtherFiles()) return std::nullopt;
    // No level has the number 0.
    const Place known = place.value_or(Place{.inFile = {0, 0}});
    const auto number =
        choose(numbersWhere(entries, isSame), static_cast<int>(entries.size()), known.inFile, known.amongCopies);
    if (!number) return std::nullopt;
    return originAt(*number - 1);
}

Result<Origin> LoadedFile::find(const Origin& old, bool trustsNumber) const {
    const Level& level = *old.entry.level;
    if (auto same = findUnchanged(old.place, [&](const Level& other) { return other == level; }))
        return std::move(*same);
    const int count = static_cast<int>(entries.size());
    const Rank inFile = old.place.inFile;
    std::optional<int> number = choose(namesakesOf(level, entries), count, inFile, old.place.amongNamesakes);
    if (!number && count == inFile.count && (trustsNumber || count == 1)) number = inFile.number;
    // A fault of the whole file is its only entry.
    if (!number && count == 1 && !entries.front().level) number = 1;
    if (!number || namesOtherFiles()) return failure("the level is no longer in this file");
    if (const Result<Level>& found = entries[*number - 1].level; !found) return std::unexpected(found.error());
    return originAt(*number - 1);
}

QString faultOf(const files::Entry& entry) {
    return entry.level ? QString() : toQt(files::describe(entry.file, entry.level.error()));
}

}  // namespace tileproof::editor

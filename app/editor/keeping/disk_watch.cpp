#include "app/editor/keeping/disk_watch.h"

#include "app/editor/text.h"
#include "core/text/properties.h"

namespace tileproof::editor {

DiskWatch::DiskWatch(Document& document, Storage& storage) : document_(document), storage_(storage) {
    connect(&timer_, &QTimer::timeout, this, &DiskWatch::look);
    // The question was about the tab that has been left, and is asked again on return.
    connect(&document, &Document::replaced, this, [this] {
        if (std::exchange(conflict_, std::nullopt)) emit askingChanged();
    });
    timer_.start(500);
}

bool DiskWatch::isEdited() const {
    return document_.level() != *storage_.entry()->level || !document_.faultyTexts().isEmpty();
}

DiskWatch::Reading DiskWatch::reread() const {
    const files::Entry& origin = *storage_.entry();
    const files::FileStamp stamp(origin.file);
    const std::vector<files::Entry> entries = files::load(origin.file);
    // Levels may have come or gone before it in a collection, so it is the likest, and of those the nearest.
    const std::string_view title = origin.level->property(key::kTitle);
    const auto unlikeness = [&](const files::Entry& entry) {
        const bool isSame = entry.level && *entry.level == *origin.level;
        const bool hasTitle = entry.level && !title.empty() && entry.level->property(key::kTitle) == title;
        return std::tuple(!isSame, !hasTitle, std::abs(entry.number - origin.number));
    };
    files::Entry found = *std::ranges::min_element(entries, {}, unlikeness);
    // One that merely has its number may be another level, which our edits must not be saved over.
    const auto [isChanged, isRetitled, distance] = unlikeness(found);
    const bool isInDoubt = isChanged && isRetitled && entries.size() > 1 && isEdited();
    if (!found.pack.isEmpty() || (found.level && isInDoubt))
        found.level = failure("the level is no longer in this file");
    return {stamp, std::move(found)};
}

void DiskWatch::look() {
    if (isAsking()) return;
    storage_.refreshPack();
    if (!storage_.isStale()) return;
    Reading now = reread();
    const Level& original = *storage_.entry()->level;
    if (!now.entry.level) {
        storage_.rebase(nullptr, now.stamp);
        emit objected(toQt(files::describe(now.entry.file, now.entry.level.error())));
    } else if (*now.entry.level == original || *now.entry.level == document_.level()) {
        adopt(now, false);
    } else if (!isEdited()) {
        adopt(now, true);
    } else {
        conflict_ = std::move(now);
        emit askingChanged();
    }
}

void DiskWatch::answer(bool takesTheFiles) {
    const std::optional<Reading> reading = std::exchange(conflict_, std::nullopt);
    emit askingChanged();
    if (reading) adopt(*reading, takesTheFiles);
}

void DiskWatch::adopt(const Reading& reading, bool takesItsLevel) {
    if (takesItsLevel) {
        document_.edit(*reading.entry.level, tr("Reload"));
        emit storage_.noticed(tr("Reloaded %1").arg(storage_.name()));
    }
    storage_.rebase(&reading.entry, reading.stamp);
}

}  // namespace tileproof::editor

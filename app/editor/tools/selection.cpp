#include "app/editor/tools/selection.h"

#include <QClipboard>
#include <QGuiApplication>
#include <set>

#include "app/editor/text.h"
#include "core/text/level_text.h"
#include "core/text/properties.h"

namespace tileproof::editor {

Selection::Selection(Document& document, Stage& stage) : document_(document), stage_(stage) {
    connect(&document, &Document::replaced, this, &Selection::deselect);
    connect(&document, &Document::levelChanged, this, [this] {
        select(area_);
        stage_.mark(Stage::Locks, marksOn("locked", lockedCells(document_.level())));
    });
}

void Selection::select(std::optional<Area> area) {
    std::vector<Point> cells = area ? area->cells() : std::vector<Point>();
    std::erase_if(cells, [this](Point cell) { return !document_.level().size().contains(cell); });
    area = cells.empty() ? std::nullopt : std::optional(Area::between(cells.front(), cells.back()));
    if (std::exchange(area_, area) == area) return;
    stage_.mark(Stage::Selection, marksOn("selection", cells));
    emit changed();
}

void Selection::copy() const {
    if (area_) QGuiApplication::clipboard()->setText(toQt(writeLevelText(patchOf(document_.level(), *area_))));
}

void Selection::erase() {
    if (!area_) return;
    Level level = document_.level();
    clear(level, *area_);
    document_.edit(std::move(level), tr("Delete"));
}

void Selection::toggleLock() {
    if (!area_) return;
    Level level = document_.level();
    const std::vector<Point> before = lockedCells(level);
    const std::vector<Point> chosen = area_->cells();
    std::set<Point> locked(before.begin(), before.end());
    const bool unlocks = std::ranges::includes(locked, chosen);
    locked.insert(chosen.begin(), chosen.end());
    std::vector<std::string> words;
    for (const Point cell : locked) {
        if (!unlocks || !area_->contains(cell)) words.push_back(toText(cell));
    }
    setWords(level, key::kLocked, words);
    document_.edit(std::move(level), unlocks ? tr("Unlock") : tr("Lock"));
}

std::optional<Level> Selection::replacedBy(const Level& patch, Point corner) const {
    Level level = document_.level();
    if (area_) clear(level, *area_);
    return paste(level, patch, corner) ? std::nullopt : std::optional(level);
}

std::optional<Level> Selection::movedTo(Point corner) const {
    if (!area_) return std::nullopt;
    return replacedBy(patchOf(document_.level(), *area_),
                      Area{corner, area_->size}.within(document_.level().size()).corner);
}

void Selection::moveTo(Point corner) {
    auto level = movedTo(corner);
    if (!level || !area_) return;
    const Area moved = Area{corner, area_->size}.within(level->size());
    document_.edit(std::move(*level), tr("Move"));
    select(moved);
}

void Selection::nudge(int way) {
    if (area_) moveTo(area_->corner + kDirections.at(way));
}

void Selection::turn(Turning turning) {
    if (!area_) return;
    const Size map = document_.level().size();
    const Level patch = turned(patchOf(document_.level(), *area_), turning);
    const Size size = patch.size();
    const QString label = turning <= Turning::Anticlockwise ? tr("Rotate") : tr("Flip");
    if (area_->size == map) {
        Level level = document_.level().resized(size);
        if (!paste(level, patch, {})) document_.edit(std::move(level), label);
        selectAll();
    } else if (size.width > map.width || size.height > map.height) {
        emit objected(tr("Turned, the selection would not fit on the map."));
    } else {
        const Area to = Area{{area_->corner.x + ((area_->size.width - size.width) / 2),
                              area_->corner.y + ((area_->size.height - size.height) / 2)},
                             size}
                            .within(map);
        if (auto level = replacedBy(patch, to.corner)) document_.edit(std::move(*level), label);
        select(to);
    }
}

}  // namespace tileproof::editor

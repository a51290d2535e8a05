#include "app/editor/tools/selection.h"

#include <QClipboard>
#include <QGuiApplication>
#include <set>

#include "app/editor/support/text.h"
#include "core/game/level_text.h"
#include "core/game/properties.h"

namespace tileproof::editor {

Selection::Selection(Document& document, Stage& stage) : document_(document), stage_(stage) {
    // Each tab keeps what floats in it, and `follow` shows that again.
    connect(&document, &Document::replaced, this, [this] { show(std::nullopt); });
    connect(&document, &Document::levelChanged, this, [this] {
        follow();
        stage_.mark(Stage::Locks, marksOn("locked", lockedCells(document_.level())));
    });
    connect(&document, &Document::contentChanged, this, &Selection::follow);
}

void Selection::follow() {
    show(document_.floating() ? document_.floating()->area() : area_);
}

void Selection::select(std::optional<Area> area) {
    document_.putDown();
    show(area);
}

void Selection::show(std::optional<Area> area) {
    std::vector<Point> cells = area ? area->cells() : std::vector<Point>();
    const bool isCut =
        std::erase_if(cells, [this](Point cell) { return !document_.level().size().contains(cell); }) > 0;
    area = cells.empty() ? std::nullopt : std::optional(Area::between(cells.front(), cells.back()));
    const bool floats = area && document_.floating();
    if (area == area_ && floats == isFloating_ && (floats && isCut) == isOverhanging_) return;
    area_ = area;
    isFloating_ = floats;
    isOverhanging_ = floats && isCut;
    stage_.mark(Stage::Selection, marksOn("selection", cells));
    emit changed();
}

Floating Selection::lifted() const {
    if (document_.floating() || !area_) return document_.floating();
    return std::make_shared<const FloatingSelection>(FloatingSelection::lifted(document_.level(), *area_));
}

void Selection::copy() const {
    if (const Floating taken = lifted())
        QGuiApplication::clipboard()->setText(toQt(writeLevelText(taken->cells())));
}

void Selection::erase() {
    const Floating taken = lifted();
    if (!taken) return;
    const bool wasFloating = isFloating_;
    document_.editFloating(taken->levelWithout(), tr("Delete"), document_.floating(), nullptr);
    // What has come back from beneath was never selected.
    if (wasFloating) deselect();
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

bool Selection::change(Floating before, FloatingSelection after, const QString& label) {
    auto level = after.level();
    if (!level) {
        emit objected(sentence(level.error().message));
        return false;
    }
    document_.editFloating(std::move(*level), label, std::move(before),
                           std::make_shared<const FloatingSelection>(std::move(after)));
    follow();
    return true;
}

bool Selection::paste(const Level& patch, Point corner) {
    return change(document_.floating(), FloatingSelection::pasted(document_.level(), patch, corner), tr("Paste"));
}

std::optional<Level> Selection::movedBy(Point step) const {
    const Floating taken = lifted();
    if (!taken) return std::nullopt;
    auto level = taken->movedBy(step).level();
    return level ? std::optional(std::move(*level)) : std::nullopt;
}

void Selection::moveBy(Point step) {
    if (const Floating taken = lifted()) change(taken, taken->movedBy(step), tr("Move"));
}

void Selection::nudge(int way) {
    moveBy(Point() + kDirections.at(way));
}

void Selection::turn(Turning turning) {
    if (const Floating taken = lifted())
        change(taken, taken->turnedBy(turning), turning <= Turning::Anticlockwise ? tr("Rotate") : tr("Flip"));
}

}  // namespace tileproof::editor

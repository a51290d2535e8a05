#include "app/editor/document/document.h"

#include "app/editor/support/text.h"
#include "app/editor/tools/floating_selection.h"
#include "app/editor/view/icons.h"
#include "core/game/game.h"
#include "core/game/properties.h"

namespace tileproof::editor {

/// Holds whichever of the two states the level does not. Only the level on show is ever undone or redone.
class Document::Edit final : public QUndoCommand {
public:
    Edit(Document& document, Level level, FaultyTexts faultyTexts, const QString& label, int stroke,
         Floating floatingBefore, Floating floatingAfter)
        : QUndoCommand(label),
          document_(document),
          level_(std::move(level)),
          faultyTexts_(std::move(faultyTexts)),
          stroke_(stroke),
          floatingBefore_(std::move(floatingBefore)),
          floatingAfter_(std::move(floatingAfter)) {}

    void undo() override { swapStates(floatingBefore_); }
    void redo() override { swapStates(floatingAfter_); }
    [[nodiscard]] int id() const override { return stroke_ == 0 ? -1 : stroke_; }
    // This one already holds the state from before the stroke.
    bool mergeWith(const QUndoCommand* /*later*/) override {
        floatingAfter_ = document_.floating();
        setObsolete(level_ == document_.level() && faultyTexts_ == document_.faultyTexts());
        return true;
    }

private:
    void swapStates(const Floating& floating) {
        std::swap(document_.edited_->level, level_);
        std::swap(document_.edited_->faultyTexts, faultyTexts_);
        document_.edited_->floating = floating;
        if (level_ != document_.level()) emit document_.levelChanged();
        if (level_.game() != document_.level().game()) emit document_.replaced();
        emit document_.contentChanged();
    }

    Document& document_;
    Level level_;
    FaultyTexts faultyTexts_;
    int stroke_;
    Floating floatingBefore_;
    Floating floatingAfter_;
};

Level newLevel(const Game& game, Size size, bool withGround) {
    Level level(game, size);
    if (withGround) game.editing().layGround(level);
    return level;
}

ListOf<ToolRow> toolList() {
    return {{"name", &ToolRow::name},
            {"label", &ToolRow::label},
            {"iconId", &ToolRow::icon},
            {"count", &ToolRow::count}};
}

Document::Document(Registry games) : games_(std::move(games)) {
    connect(this, &Document::levelChanged, this, &Document::listTools);
    connect(this, &Document::replaced, this, &Document::listSettings);
    show(std::make_shared<EditedLevel>(blankLevel()));
}

Document::~Document() {
    // The stack signals as it is destroyed.
    edited_->history.disconnect(this);
}

void Document::show(std::shared_ptr<EditedLevel> other) {
    if (other == edited_) return;
    if (edited_) edited_->history.disconnect(this);
    edited_ = std::move(other);
    connect(&edited_->history, &QUndoStack::indexChanged, this, &Document::historyChanged);
    connect(&edited_->history, &QUndoStack::cleanChanged, this, &Document::modifiedChanged);
    emit levelChanged();
    emit replaced();
    emit contentChanged();
    emit historyChanged();
    emit modifiedChanged();
}

void Document::edit(Level level, const QString& label, int stroke) {
    FaultyTexts faultyTexts = faultyTextsAfter(level);
    push(std::move(level), std::move(faultyTexts), label, stroke);
}

void Document::setText(const QString& place, const QString& text, int stroke) {
    const auto typed = typedInto(level(), place, text, games_);
    FaultyTexts faulty = typed ? faultyTextsAfter(*typed) : faultyTexts();
    faulty.remove(place);
    if (!typed) faulty[place] = text;
    push(typed.value_or(level()), std::move(faulty), tr("Edit the %1").arg(nameOfPlace(level(), place)), stroke);
}

QString Document::faultAt(const QString& place) const {
    if (!faultyTexts().contains(place)) return {};
    const auto typed = typedInto(level(), place, faultyTexts()[place], games_);
    return typed ? QString() : typed.error();
}

FaultyTexts Document::faultyTextsAfter(const Level& edited) const {
    FaultyTexts kept = edited.game() == level().game() ? faultyTexts() : FaultyTexts();
    for (const QString& place : kept.keys()) {
        if (textAt(edited, place) != textAt(level(), place)) kept.remove(place);
    }
    return kept;
}

void Document::push(Level level, FaultyTexts faultyTexts, const QString& label, int stroke) {
    if (level == edited_->level && faultyTexts == edited_->faultyTexts) return;
    auto kept = floating() ? floating()->after(edited_->level, level) : std::nullopt;
    Floating after = kept ? std::make_shared<const FloatingSelection>(std::move(*kept)) : nullptr;
    edited_->history.push(
        new Edit(*this, std::move(level), std::move(faultyTexts), label, stroke, floating(), std::move(after)));
}

void Document::editFloating(Level level, const QString& label, Floating before, Floating after) {
    if (level == edited_->level) {
        edited_->floating = std::move(after);
        return;
    }
    FaultyTexts faultyTexts = faultyTextsAfter(level);
    edited_->history.push(
        new Edit(*this, std::move(level), std::move(faultyTexts), label, 0, std::move(before), std::move(after)));
}

int Document::newStroke() {
    static int last = 0;
    return ++last;
}

QStringList Document::steps() const {
    QStringList labels;
    for (int index = 0; index < edited_->history.count(); ++index) labels << edited_->history.text(index);
    return labels;
}

QString Document::game() const {
    return toQt(edited_->level.game().spec().id);
}

int Document::maxSide() const {
    return edited_->level.game().spec().maxSide;
}

QVariantMap Document::properties() const {
    QVariantMap map;
    for (const Property& property : edited_->level.properties()) map[toQt(property.key)] = toQt(property.value);
    return map;
}

void Document::listTools() {
    const GameSpec& spec = level().game().spec();
    const std::vector<int> counts = inventoryOf(level());
    std::vector<ToolRow> rows;
    for (int code = 0; code < std::ssize(spec.tools); ++code) {
        const ToolSpec& tool = spec.tools[code];
        rows.push_back({toQt(tool.name), toQt(tool.label), iconId(level().game(), tool), counts.at(code), code});
    }
    toolKinds_.setRows(std::move(rows));
}

void Document::listSettings() {
    const GameSpec& spec = edited_->level.game().spec();
    std::vector<SettingSpec> settings = spec.settings;
    settings.push_back({std::string(key::kUniqueBy), "Unique by", {"deeds", "pieces", "steps"}});
    if (!spec.hasPieces) std::erase(settings.back().words, "pieces");
    std::erase_if(settings, std::mem_fn(&SettingSpec::isProgress));
    showSettings(settings_, settings);
}

void Document::resize(int width, int height) {
    edit(edited_->level.resized({std::clamp(width, 1, maxSide()), std::clamp(height, 1, maxSide())}), tr("Resize"));
}

void Document::addTools(int tool, int count) {
    std::vector<int> counts = inventoryOf(edited_->level);
    counts.at(tool) = std::clamp(counts.at(tool) + count, 0, kMaxToolCount);
    Level level = edited_->level;
    setInventory(level, counts);
    edit(std::move(level), tr("Set the starting tools"));
}

}  // namespace tileproof::editor

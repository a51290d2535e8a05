#include "app/editor/document/document.h"

#include "app/editor/document/source_text.h"
#include "app/editor/support/text.h"
#include "app/editor/tools/floating_selection.h"
#include "app/editor/view/icons.h"
#include "core/edit/resizing.h"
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
          floatingAfter_(std::move(floatingAfter)),
          numberBefore_(document.level().number()),
          numberAfter_(level_.number()) {}

    void undo() override { swapStates(floatingBefore_, numberBefore_); }
    void redo() override { swapStates(floatingAfter_, numberAfter_); }
    [[nodiscard]] int id() const override { return stroke_ == 0 ? -1 : stroke_; }
    [[nodiscard]] int stamp() const { return stamp_; }
    // This one already holds the state from before the stroke.
    bool mergeWith(const QUndoCommand* /*later*/) override {
        floatingAfter_ = document_.floating();
        numberAfter_ = document_.level().number();
        setObsolete(level_ == document_.level() && faultyTexts_ == document_.faultyTexts());
        return true;
    }

private:
    void swapStates(const Floating& floating, int number) {
        // The user may have gone on to another level of the game, and must see the one that changes.
        if (level_.number() != number) level_ = levelBeside(level_, number).value_or(level_);
        std::swap(document_.edited_->level, level_);
        std::swap(document_.edited_->faultyTexts, faultyTexts_);
        document_.edited_->floating = floating;
        document_.announce(level_);
    }

    Document& document_;
    Level level_;
    FaultyTexts faultyTexts_;
    int stroke_;
    Floating floatingBefore_;
    Floating floatingAfter_;
    int numberBefore_;
    int numberAfter_;
    int stamp_ = newStroke();
};

QString EditedLevel::text() const {
    return faultyTexts.contains(kWholeText) ? faultyTexts[kWholeText] : textAt(level, kWholeText);
}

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
    emit switched();
    emit contentChanged();
    emit historyChanged();
    emit modifiedChanged();
}

void Document::announce(const Level& before) {
    if (before != level()) emit levelChanged();
    const bool isOtherGame = before.game() != level().game();
    if (isOtherGame || before.number() != level().number()) emit replaced();
    if (before.number() != level().number() || (isOtherGame && !hasSource())) emit switched();
    emit contentChanged();
}

void Document::edit(Level level, const QString& label, int stroke) {
    if (auto faultyTexts = prepare(level)) push(std::move(level), std::move(*faultyTexts), label, stroke);
}

std::optional<FaultyTexts> Document::prepare(Level& edited) {
    if (edited.size() != level().size() || edited.actors() != level().actors())
        edited.game().editing().mend(edited);
    FaultyTexts kept = faultyTextsAfter(edited);
    if (!hasSource()) return kept;

    const Result<QString> source = sourceOf(edited);
    if (!source) {
        emit objected(sentence(source.error().message));
        return std::nullopt;
    }
    if (!faultyTexts().contains(kWholeText)) return kept;
    // Typing that has a fault may be an hour's work, so the edit is made in it too.
    const auto text = merged(textAt(level(), kWholeText), faultyTexts()[kWholeText], *source);
    if (!text) {
        emit objected(
            tr("The source has an error, and you have typed where this edit would go. Mend the source first."));
        return std::nullopt;
    }
    kept[kWholeText] = *text;
    return kept;
}

void Document::showLevelOfGame(int number) {
    if (number == level().number()) return;
    Result<Level> other = levelBeside(level(), number);
    if (!other) {
        emit objected(sentence(other.error().message));
        return;
    }
    edited_->faultyTexts.removeIf([](const auto& typed) { return typed.key() != kWholeText; });
    edited_->floating.reset();
    announce(std::exchange(edited_->level, std::move(*other)));
}

void Document::editSource(const std::function<Result<std::string>(const Level&)>& change, int number,
                          const QString& label, int stroke) {
    const Result<Level> current = levelBeside(level(), level().number());
    const Result<std::string> bytes = current ? change(*current) : std::unexpected(current.error());
    Result<Level> edited = bytes ? levelOfSource(textOfBytes(*bytes), number) : std::unexpected(bytes.error());
    if (edited) {
        edit(std::move(*edited), label, stroke);
    } else {
        emit objected(sentence(edited.error().message));
    }
}

void Document::setText(const QString& place, const QString& text, int stroke) {
    const auto typed = typedInto(level(), place, text, games_);
    if (typed && hasSource() && place != kWholeText) {
        Level edited = *typed;
        auto kept = prepare(edited);
        if (!kept) return;
        kept->remove(place);
        return push(std::move(edited), std::move(*kept), tr("Edit the %1").arg(place), stroke);
    }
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
    auto faultyTexts = prepare(level);
    if (!faultyTexts) return;
    edited_->history.push(
        new Edit(*this, std::move(level), std::move(*faultyTexts), label, 0, std::move(before), std::move(after)));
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

int Document::stampOf(int step) const {
    const auto* const edit = dynamic_cast<const Edit*>(edited_->history.command(step));
    return edit == nullptr ? 0 : edit->stamp();
}

void Document::resize(int width, int height, QPoint anchor) {
    const Size size{std::clamp(width, 1, maxSide()), std::clamp(height, 1, maxSide())};
    const Size old = level().size();
    setBounds({{(old.width - size.width) * anchor.x() / 2, (old.height - size.height) * anchor.y() / 2}, size});
}

void Document::setBounds(Area bounds) {
    if (Result<Level> resized = withBounds(level(), bounds)) {
        edit(std::move(*resized), tr("Resize"));
    } else {
        emit objected(sentence(resized.error().message));
    }
}

void Document::crop() {
    setBounds(boundsOfContent(level()));
}

void Document::addTools(int tool, int count) {
    std::vector<int> counts = inventoryOf(edited_->level);
    counts.at(tool) = std::clamp(counts.at(tool) + count, 0, kMaxToolCount);
    Level level = edited_->level;
    setInventory(level, counts);
    edit(std::move(level), tr("Set the starting tools"));
}

}  // namespace tileproof::editor

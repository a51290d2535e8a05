#include "app/editor/document.h"

#include "app/editor/drawing/icons.h"
#include "app/editor/text.h"
#include "core/game/game.h"
#include "core/text/properties.h"

namespace tileproof::editor {

/// Holds whichever of the two levels the document does not.
class Document::Edit final : public QUndoCommand {
public:
    Edit(Document& document, Level level, int stroke)
        : document_(document), other_(std::move(level)), stroke_(stroke) {}

    void undo() override { redo(); }
    void redo() override {
        std::swap(document_.level_, other_);
        emit document_.levelChanged();
    }
    [[nodiscard]] int id() const override { return stroke_ == 0 ? -1 : stroke_; }
    // This one already holds the level from before the stroke.
    bool mergeWith(const QUndoCommand* /*later*/) override { return true; }

private:
    Document& document_;
    Level other_;
    int stroke_;
};

Document::Document(Level level) : level_(std::move(level)) {
    connect(&history_, &QUndoStack::indexChanged, this, &Document::historyChanged);
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::historyChanged);
}

Document::~Document() {
    // The stack signals as it is destroyed.
    history_.disconnect(this);
}

void Document::replace(Level level) {
    level_ = std::move(level);
    history_.clear();
    emit levelChanged();
    emit replaced();
}

void Document::edit(Level level, int stroke) {
    if (level != level_) history_.push(new Edit(*this, std::move(level), stroke));
}

QString Document::game() const {
    return toQt(level_.game().spec().id);
}

int Document::maxSide() const {
    return level_.game().spec().maxSide;
}

QVariantMap Document::properties() const {
    QVariantMap map;
    for (const Property& property : level_.properties()) map[toQt(property.key)] = toQt(property.value);
    return map;
}

QVariantList Document::toolKinds() const {
    QVariantList kinds;
    for (const ToolSpec& tool : level_.game().spec().tools) {
        kinds << QVariantMap{
            {"name", toQt(tool.name)}, {"label", toQt(tool.label)}, {"icon", iconId(level_.game().spec(), tool)}};
    }
    return kinds;
}

QVariantList Document::settings() const {
    const GameSpec& spec = level_.game().spec();
    std::vector<SettingSpec> settings = spec.settings;
    settings.push_back({key::kUniqueBy, "Unique by", {"deeds", "pieces", "steps"}});
    if (!spec.hasPieces) std::erase(settings.back().words, "pieces");
    QVariantList list;
    for (const SettingSpec& setting : settings) {
        list << QVariantMap{{"key", toQt(setting.key)},
                            {"label", toQt(setting.label)},
                            {"words", toQt(setting.words)},
                            {"most", setting.most}};
    }
    return list;
}

QList<int> Document::inventory() const {
    const std::vector<int> counts = inventoryOf(level_);
    return {counts.begin(), counts.end()};
}

void Document::resize(int width, int height) {
    edit(level_.resized({std::clamp(width, 1, maxSide()), std::clamp(height, 1, maxSide())}));
}

QString Document::setValue(const QString& key, const QString& value) {
    const std::string name = key.toStdString();
    const std::string text = QString(value).replace('\n', ' ').replace('\r', ' ').toStdString();
    if (trim(text) == level_.property(name)) return {};
    auto edited = attempt([&] {
        Level level = level_;
        readProperty({name}, {text}, level);
        if (level.property(name).empty()) level.removeProperty(name);
        return level;
    });
    if (!edited) return sentence(edited.error().message);
    edit(std::move(*edited));
    return {};
}

void Document::addTools(int tool, int count) {
    std::vector<int> counts = inventoryOf(level_);
    counts.at(tool) = std::clamp(counts.at(tool) + count, 0, kMaxToolCount);
    Level level = level_;
    setInventory(level, counts);
    edit(std::move(level));
}

}  // namespace tileproof::editor

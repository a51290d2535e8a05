#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QSize>
#include <QUndoStack>
#include <QVariantMap>
#include <memory>

#include <QPoint>
#include "app/editor/document/setting_list.h"
#include "app/editor/document/typing.h"
#include "core/game/game.h"

namespace tileproof::editor {

class FloatingSelection;
/// Null when nothing floats.
using Floating = std::shared_ptr<const FloatingSelection>;

/// A level to start from: empty, or covered with the game's plain ground.
Level newLevel(const Game& game, Size size, bool withGround);

/// A kind of tool, and how many of it the player has.
struct ToolRow {
    QString name;
    QString label;
    QString icon;
    int count = 0;
    /// Its place in the game's list.
    int code = 0;

    bool operator==(const ToolRow&) const = default;
};

/// The roles are `name`, `label`, `iconId` and `count`.
ListOf<ToolRow> toolList();

/// A level with its history.
struct EditedLevel {
    explicit EditedLevel(Level first) : level(std::move(first)) {}

    /// All of it, as it was typed if that has a fault.
    [[nodiscard]] QString text() const;

    Level level;
    FaultyTexts faultyTexts;
    /// `level` always shows it where it is, so that saving, playing and the solver need not know of it.
    Floating floating;
    /// In a designer's own game, the rules against which changes to its levels are told.
    std::shared_ptr<const Game> comparedRules;
    QUndoStack history;
};

/// The level being edited. Every change to it is an undo step.
class Document : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its document.")
    Q_PROPERTY(QString game READ game NOTIFY replaced)
    /// It is a level of a designer's own game, and the tab holds that whole game.
    Q_PROPERTY(bool hasSource READ hasSource NOTIFY replaced)
    Q_PROPERTY(int maxSide READ maxSide NOTIFY replaced)
    Q_PROPERTY(QSize size READ size NOTIFY levelChanged)
    Q_PROPERTY(QVariantMap properties READ properties NOTIFY levelChanged)
    Q_PROPERTY(tileproof::editor::RowModel* toolKinds READ toolKinds CONSTANT)
    Q_PROPERTY(tileproof::editor::RowModel* settings READ settings CONSTANT)
    Q_PROPERTY(bool modified READ isModified NOTIFY modifiedChanged)
    Q_PROPERTY(QStringList steps READ steps NOTIFY historyChanged)
    Q_PROPERTY(int step READ step WRITE setStep NOTIFY historyChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY historyChanged)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY historyChanged)

public:
    /// It starts with a new level of the first game.
    explicit Document(Registry games);
    ~Document() override;

    /// Those that files and typed text may name.
    [[nodiscard]] const Registry& games() const { return games_; }
    [[nodiscard]] Level blankLevel() const { return newLevel(*games_.all().front(), {9, 7}, true); }
    [[nodiscard]] const Level& level() const { return edited_->level; }
    [[nodiscard]] const std::shared_ptr<EditedLevel>& edited() const { return edited_; }
    void show(std::shared_ptr<EditedLevel> other);
    /// Edits that follow one another with the same `stroke`, if it is not 0, are one step.
    /// A faulty text goes if the edit changes what it was typed over.
    void edit(Level level, const QString& label, int stroke = 0);
    static int newStroke();

    [[nodiscard]] bool hasSource() const { return level().game().spec().needsItsFile; }
    /// Goes to another level of the game. That changes nothing, so it is no undo step.
    void showLevelOfGame(int number);
    /// An edit of the source, which then shows the level of that number. `change` is given the level in a game
    /// whose source is up to date.
    void editSource(const std::function<Result<std::string>(const Level&)>& change, int number,
                    const QString& label, int stroke = 0);
    [[nodiscard]] const Floating& floating() const { return edited_->floating; }
    /// An edit that leaves a selection floating. Undoing it brings back `before`.
    void editFloating(Level level, const QString& label, Floating before, Floating after);
    /// It changes nothing that is seen, so it is no undo step.
    void putDown() { edited_->floating.reset(); }
    /// Text with a fault is kept beside the level, as an edit like any other.
    Q_INVOKABLE void setText(const QString& place, const QString& text, int stroke = 0);
    [[nodiscard]] const FaultyTexts& faultyTexts() const { return edited_->faultyTexts; }
    /// Empty if the place has no faulty text.
    [[nodiscard]] QString faultAt(const QString& place) const;
    /// The names of the edits in the history, and how many of them are done.
    [[nodiscard]] QStringList steps() const;
    [[nodiscard]] int step() const { return edited_->history.index(); }
    void setStep(int step) { edited_->history.setIndex(step); }

    [[nodiscard]] QString game() const;
    [[nodiscard]] int maxSide() const;
    [[nodiscard]] QSize size() const { return {edited_->level.size().width, edited_->level.size().height}; }
    [[nodiscard]] QVariantMap properties() const;
    /// Each of the game's tools, with how many the player starts with.
    ListOf<ToolRow>* toolKinds() { return &toolKinds_; }
    /// The keys that say how the level is played or judged.
    RowModel* settings() { return &settings_; }
    [[nodiscard]] bool isModified() const { return !edited_->history.isClean(); }
    [[nodiscard]] bool canUndo() const { return edited_->history.canUndo(); }
    [[nodiscard]] bool canRedo() const { return edited_->history.canRedo(); }

    Q_INVOKABLE void undo() { edited_->history.undo(); }
    Q_INVOKABLE void redo() { edited_->history.redo(); }
    /// A number that is higher for a later edit, in any history; 0 if there is no such step.
    [[nodiscard]] int stampOf(int step) const;
    /// The anchor says which part of the map stays put: 0 is its west or north, 1 its middle and 2 its east or
    /// south.
    Q_INVOKABLE void resize(int width, int height, QPoint anchor = {});
    /// In the level's own cells.
    void setBounds(Area bounds);
    Q_INVOKABLE void crop();
    Q_INVOKABLE void addTools(int tool, int count);

signals:
    void levelChanged();
    /// Follows levelChanged when it is another tab's level, or a level of another game.
    void replaced();
    /// Follows levelChanged when it is another level altogether, and not the same one under other rules.
    void switched();
    void objected(const QString& reason);
    /// The level, or a faulty text.
    void contentChanged();
    void historyChanged();
    void modifiedChanged();

private:
    class Edit;

    void listTools();
    void listSettings();
    [[nodiscard]] FaultyTexts faultyTextsAfter(const Level& edited) const;
    /// Mends the level, and gives the faulty texts that go with it. Objects if its game's source cannot take it.
    std::optional<FaultyTexts> prepare(Level& edited);
    void announce(const Level& before);
    void push(Level level, FaultyTexts faultyTexts, const QString& label, int stroke);

    Registry games_;
    std::shared_ptr<EditedLevel> edited_;
    ListOf<ToolRow> toolKinds_ = toolList();
    ListOf<SettingRow> settings_ = settingList();
};

}  // namespace tileproof::editor

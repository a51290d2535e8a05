#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QUndoStack>

#include "app/editor/settings/preferences.h"
#include "app/editor/tabs/open_pack.h"

namespace tileproof::editor {

/// Changes what the open pack or collection lists, with a history of its own. In a designer's own game the same
/// edits go to its source.
class PackEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its pack editor.")
    /// Whether levels can be added, removed and moved.
    Q_PROPERTY(bool editable READ isEditable NOTIFY changed)
    /// Whether it is a pack, which alone has sections and texts of its own.
    Q_PROPERTY(bool isPack READ isPack NOTIFY changed)
    Q_PROPERTY(bool modified READ isModified NOTIFY changed)
    /// Empty if it has none yet.
    Q_PROPERTY(QString file READ file NOTIFY changed)
    /// Whether the open level is in no file, and is saved with the pack.
    Q_PROPERTY(bool holdsCurrent READ holdsCurrent NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)

public:
    PackEditor(Document& document, Tabs& tabs, OpenPack& pack, GameLevels& game, Preferences& preferences,
               Messages& messages);
    ~PackEditor() override;

    [[nodiscard]] bool isEditable() const { return game_.isActive() || pack_.kind() != OpenPack::Kind::Other; }
    [[nodiscard]] bool isPack() const { return !game_.isActive() && pack_.kind() == OpenPack::Kind::Pack; }
    [[nodiscard]] bool isModified() const { return !history_.isClean(); }
    [[nodiscard]] QString file() const { return pack_.file().path; }
    [[nodiscard]] bool holdsCurrent() const { return pack_.holds(*document_.edited()); }
    [[nodiscard]] bool canUndo() const { return isInView() && history_.canUndo(); }
    [[nodiscard]] bool canRedo() const { return isInView() && history_.canRedo(); }

    /// With one new level of the game. The open pack must have been saved or given up.
    Q_INVOKABLE void create(const QString& title, const QString& game, int width, int height, bool withGround);
    /// The `title`, `author` and `about` of a pack.
    [[nodiscard]] Q_INVOKABLE QVariantMap details() const;
    Q_INVOKABLE void setDetails(const QString& title, const QString& author, const QString& about);
    /// A key under "c64", of the pack or of the open level's section. With no value, it is taken out.
    void setC64Key(const QString& name, const QString& value, bool isOfSection);

    // These put their levels after the open one, and show the first.
    Q_INVOKABLE void addNew();
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void addFile(const QString& path);
    /// The level of the current tab, at the end.
    Q_INVOKABLE void addCurrent();

    // These act on the open level. In a pack, the levels of one file stay together.
    Q_INVOKABLE void remove();
    /// A place up (-1) or down (1).
    Q_INVOKABLE void step(int way);
    Q_INVOKABLE void startSection(const QString& name);

    /// Puts a level before or after another, in that one's section.
    Q_INVOKABLE void move(int from, int beside, bool isAfter);
    /// That of a level. With no name it joins the section before it.
    Q_INVOKABLE void renameSection(int level, const QString& name);

    /// The last edit, be it to the level or to the pack.
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

    /// A new pack needs a path.
    Q_INVOKABLE bool save(const QString& path = {});
    /// Goes back to what the file has.
    Q_INVOKABLE void discard();
    [[nodiscard]] Q_INVOKABLE QString suggestedPath() const;
    /// Starts the player on what is saved.
    Q_INVOKABLE void play();

    /// Takes up a draft that was left by a crash. A collection's fits only the file as it then was. Otherwise, or
    /// if another pack has unsaved changes, its new levels get tabs of their own and the result is false.
    bool restore(const PackDraft& draft, const QString& path, bool isUnchanged);

signals:
    void changed();

private:
    class Step;

    [[nodiscard]] bool isInView() const { return !game_.isActive() && pack_.levelNumber() > 0; }
    [[nodiscard]] int stampAt(int index) const;
    /// `edit` is given a copy of the draft and the open level's member, which may be null.
    void change(const QString& label, const std::function<void(PackDraft&, const Member&)>& edit);
    void add(const std::vector<Member>& members);
    void add(const Level& level);
    void show(PackDraft draft);
    void keepUnsavedLevels(const PackDraft& draft);
    void endDraft();

    Document& document_;
    Tabs& tabs_;
    OpenPack& pack_;
    GameLevels& game_;
    Preferences& preferences_;
    Messages& messages_;
    /// The draft that the file has, once there has been an edit.
    std::optional<PackDraft> written_;
    QUndoStack history_;
};

}  // namespace tileproof::editor

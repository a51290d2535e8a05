#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>
#include <QSize>
#include <QUndoStack>
#include <QVariantMap>

#include "core/level/level.h"

namespace tileproof::editor {

/// The level being edited, and its history. Every change to it is an undo step.
class Document : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its document.")
    Q_PROPERTY(QString game READ game NOTIFY replaced)
    Q_PROPERTY(int maxSide READ maxSide NOTIFY replaced)
    Q_PROPERTY(QSize size READ size NOTIFY levelChanged)
    Q_PROPERTY(QVariantMap properties READ properties NOTIFY levelChanged)
    Q_PROPERTY(QVariantList toolKinds READ toolKinds NOTIFY replaced)
    Q_PROPERTY(QVariantList settings READ settings NOTIFY replaced)
    Q_PROPERTY(QList<int> inventory READ inventory NOTIFY levelChanged)
    Q_PROPERTY(bool modified READ isModified NOTIFY historyChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY historyChanged)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY historyChanged)

public:
    explicit Document(Level level);
    ~Document() override;

    [[nodiscard]] const Level& level() const { return level_; }
    /// Starts afresh with another level.
    void replace(Level level);
    /// Edits that follow one another with the same `stroke`, if it is not 0, are one step.
    void edit(Level level, int stroke = 0);
    void markSaved() { history_.setClean(); }

    [[nodiscard]] QString game() const;
    [[nodiscard]] int maxSide() const;
    [[nodiscard]] QSize size() const { return {level_.size().width, level_.size().height}; }
    [[nodiscard]] QVariantMap properties() const;
    /// A `name`, `label` and `icon` for each of the game's tools.
    [[nodiscard]] QVariantList toolKinds() const;
    /// The keys that say how the level is played or judged. Each has a `key` and a `label`, and either the `words`
    /// that it may be, the default first, or the `most` that its number may be.
    [[nodiscard]] QVariantList settings() const;
    [[nodiscard]] QList<int> inventory() const;
    [[nodiscard]] bool isModified() const { return !history_.isClean(); }
    [[nodiscard]] bool canUndo() const { return history_.canUndo(); }
    [[nodiscard]] bool canRedo() const { return history_.canRedo(); }

    Q_INVOKABLE void undo() { history_.undo(); }
    Q_INVOKABLE void redo() { history_.redo(); }
    Q_INVOKABLE void resize(int width, int height);
    /// An empty value removes the key. Gives what is wrong with the value, or nothing if it was taken.
    Q_INVOKABLE QString setValue(const QString& key, const QString& value);
    Q_INVOKABLE void addTools(int tool, int count);

signals:
    void levelChanged();
    /// Follows levelChanged when it is another level, not an edit of the same one.
    void replaced();
    void historyChanged();

private:
    class Edit;

    Level level_;
    QUndoStack history_;
};

}  // namespace tileproof::editor

#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/document/document.h"
#include "app/editor/tabs/origin.h"

namespace tileproof::editor {

/// The levels and messages of the designer's own game that is in the document, if one is.
class GameLevels : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its game's levels.")
    Q_PROPERTY(QStringList closingMessages READ closingMessages NOTIFY changed)

public:
    explicit GameLevels(Document& document);

    [[nodiscard]] bool isActive() const { return game_ != nullptr; }
    /// As the game's source has them, which may not yet have the last edits of the open one.
    [[nodiscard]] const LoadedFile& file() const { return file_; }
    [[nodiscard]] int count() const { return static_cast<int>(file_.entries.size()); }
    /// That of the open level.
    [[nodiscard]] int index() const { return document_.level().number() - 1; }
    /// With those edits. Null if it cannot be read.
    [[nodiscard]] const Level* levelAt(int index) const;

    /// Those that are shown before a level. After the last level come the closing ones.
    [[nodiscard]] QStringList messagesBefore(int index) const;
    [[nodiscard]] QStringList closingMessages() const { return messagesBefore(count()); }
    /// Where the source has a level's first message, or else its first row.
    [[nodiscard]] Q_INVOKABLE int lineOf(int index) const;

    void show(int index) { document_.showLevelOfGame(index + 1); }
    /// Puts it after the open level, and shows it.
    void add(const Level& level);
    /// The open level.
    void remove();
    /// And shows it. Messages stay where they are.
    void move(int from, int to);

signals:
    void changed();

private:
    void follow();

    Document& document_;
    std::shared_ptr<const Game> game_;
    LoadedFile file_;
    int index_ = -1;
};

}  // namespace tileproof::editor

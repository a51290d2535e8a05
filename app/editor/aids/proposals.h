#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/aids/live_verdict.h"
#include "app/editor/source/game_levels.h"
#include "app/editor/tabs/tabs.h"
#include "app/editor/view/stage.h"

namespace tileproof::editor {

/// Levels that the solver offers.
class Proposals : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its aids.")
    Q_PROPERTY(tileproof::editor::RowModel* items READ items CONSTANT)
    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)

public:
    RowModel* items() { return &items_; }
    [[nodiscard]] bool isRunning() const { return isRunning_; }
    [[nodiscard]] QString status() const { return status_; }
    Q_INVOKABLE void stop() { finish({}); }

signals:
    void changed();

protected:
    void begin(std::function<void(const Worker::Line&)> job);
    void add(Level level, const solver::Report& report, const QString& title, const QString& picture = {});
    void finish(const QString& status);
    void forget();
    [[nodiscard]] std::optional<Level> levelAt(int index) const;
    [[nodiscard]] QString titleAt(int index) const { return items_.rows().at(index).title; }

private:
    struct Item {
        QString title;
        QString summary;
        /// Only for a new level.
        QString picture;
    };

    std::vector<Level> levels_;
    ListOf<Item> items_{{"title", &Item::title}, {"summary", &Item::summary}, {"pictureId", &Item::picture}};
    QString status_;
    bool isRunning_ = false;
    Worker worker_;
};

/// Single edits that make the level unique, or solvable. Any edit outdates them.
class Suggestions : public tileproof::editor::Proposals {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its aids.")
    Q_PROPERTY(QString goal READ goal NOTIFY goalChanged)

public:
    Suggestions(Document& document, Stage& stage, LiveVerdict& verdict);

    /// "unique", "solvable", or empty when there is nothing to mend.
    [[nodiscard]] QString goal() const;
    Q_INVOKABLE void start();
    Q_INVOKABLE void preview(int index, bool isShown);
    Q_INVOKABLE void apply(int index);

signals:
    void goalChanged();

private:
    Document& document_;
    Stage& stage_;
    LiveVerdict& verdict_;
    int previewed_ = -1;
};

/// New levels, grown from the document's.
class Generator : public tileproof::editor::Proposals {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its aids.")

public:
    Generator(Document& document, Tabs& tabs, GameLevels& game) : document_(document), tabs_(tabs), game_(game) {}

    Q_INVOKABLE void start(int seed, int count);
    /// In a tab of its own, or as a new level of the designer's own game.
    Q_INVOKABLE void open(int index);

private:
    Document& document_;
    Tabs& tabs_;
    GameLevels& game_;
};

}  // namespace tileproof::editor

#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/aids/reasons.h"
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
    /// Only the list.
    void clear();
    void setStatus(const QString& status);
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

/// Edits that make the level unique, or solvable. Any edit outdates them.
class Suggestions : public tileproof::editor::Proposals {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its aids.")
    Q_PROPERTY(QString goal READ goal NOTIFY goalChanged)

public:
    Suggestions(Document& document, Stage& stage, LiveVerdict& verdict, Reasons& reasons);

    /// "unique", "solvable", or empty when there is nothing to mend.
    [[nodiscard]] QString goal() const;
    /// It keeps the plan that is picked among the reasons, if one is.
    Q_INVOKABLE void start(int mostEdits);
    Q_INVOKABLE void preview(int index, bool isShown);
    Q_INVOKABLE void apply(int index);

signals:
    void goalChanged();

private:
    Document& document_;
    Stage& stage_;
    LiveVerdict& verdict_;
    Reasons& reasons_;
    int previewed_ = -1;
};

}  // namespace tileproof::editor

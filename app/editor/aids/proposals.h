#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/aids/live_verdict.h"
#include "app/editor/keeping/storage.h"
#include "app/editor/view/stage.h"

namespace tileproof::editor {

/// Levels that the solver offers. Each item has a `title`, a `summary` and, for a new level, a `picture`.
class Proposals : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its aids.")
    Q_PROPERTY(QVariantList items READ items NOTIFY itemsChanged)
    Q_PROPERTY(bool running READ isRunning NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)

public:
    [[nodiscard]] QVariantList items() const { return items_; }
    [[nodiscard]] bool isRunning() const { return isRunning_; }
    [[nodiscard]] QString status() const { return status_; }
    Q_INVOKABLE void stop() { finish({}); }

signals:
    void changed();
    void itemsChanged();

protected:
    void begin(std::function<void(const Worker::Line&)> job);
    void add(Level level, const solver::Report& report, const QString& title, const QString& picture = {});
    void finish(const QString& status);
    void forget();
    [[nodiscard]] std::optional<Level> levelAt(int index) const;

private:
    std::vector<Level> levels_;
    QVariantList items_;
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
    Generator(Document& document, Storage& storage) : document_(document), storage_(storage) {}

    Q_INVOKABLE void start(int seed, int count);
    /// In a tab of its own.
    Q_INVOKABLE void open(int index);

private:
    Document& document_;
    Storage& storage_;
};

}  // namespace tileproof::editor

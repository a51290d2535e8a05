#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/play/playtest.h"

namespace tileproof::editor {

/// The playtest of a game of menus. A click on a cell opens its menu or, if its choices have targets, starts
/// aiming.
class Menus : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its menus.")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(bool locked READ isLocked NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(QStringList counters READ counters NOTIFY changed)
    Q_PROPERTY(tileproof::editor::RowModel* inspected READ inspected CONSTANT)
    Q_PROPERTY(QString inspectedFacts READ inspectedFacts NOTIFY changed)
    Q_PROPERTY(QStringList buttons READ buttons NOTIFY buttonsChanged)
    Q_PROPERTY(QStringList items READ items NOTIFY itemsChanged)
    Q_PROPERTY(QPointF anchor READ anchor NOTIFY anchorChanged)
    Q_PROPERTY(QStringList facts READ facts NOTIFY factsChanged)

public:
    Menus(Document& document, Playtest& playtest, Stage& stage);

    [[nodiscard]] bool isActive() const { return position_.has_value(); }
    /// While aiming or inspecting, nothing else may be done.
    [[nodiscard]] bool isLocked() const { return isAiming() || inspected_.count() > 0; }
    [[nodiscard]] QString status() const;
    [[nodiscard]] QStringList counters() const { return counters_; }
    /// The one card that is being inspected, or none; and the facts of its cell.
    RowModel* inspected() { return &inspected_; }
    [[nodiscard]] QString inspectedFacts() const { return inspectedFacts_; }
    /// The choices that need no cell.
    [[nodiscard]] QStringList buttons() const { return buttons_; }
    /// Those of the open menu, and a pixel to the right of its cell.
    [[nodiscard]] QStringList items() const { return items_; }
    [[nodiscard]] QPointF anchor() const;
    /// Of the cell under the cursor, or else the selected one.
    [[nodiscard]] QStringList facts() const;

    /// At the stage's cursor.
    Q_INVOKABLE void click();
    Q_INVOKABLE void choose(int item);
    Q_INVOKABLE void press(const QString& button);
    /// Closes an inspection or a menu, or stops aiming.
    Q_INVOKABLE void cancel() { select(std::nullopt); }

signals:
    void changed();
    void buttonsChanged();
    void itemsChanged();
    void anchorChanged();
    void factsChanged();

private:
    [[nodiscard]] bool isAiming() const { return !choices_.empty() && choices_.front().cell; }
    [[nodiscard]] std::vector<Choice> choicesFor(std::optional<Point> cell) const;
    void follow();
    void select(std::optional<Point> cell);
    void inspect(Point cell);
    void play(Move move);

    Document& document_;
    Playtest& playtest_;
    Stage& stage_;
    std::optional<Level> position_;
    std::optional<Point> selected_;
    /// Of the selected cell.
    std::vector<Choice> choices_;
    QStringList buttons_;
    QStringList items_;
    QStringList counters_;
    ListOf<CardLabel> inspected_ = cardLabelList();
    QString inspectedFacts_;
    bool hasPassed_ = false;
};

}  // namespace tileproof::editor

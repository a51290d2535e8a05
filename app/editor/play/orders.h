#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/play/playtest.h"

namespace tileproof::editor {

/// The playtest of a game that gives orders: what the selected unit may do, whose turn it is, and the scores.
class Orders : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its orders.")
    Q_PROPERTY(bool active READ isActive NOTIFY changed)
    Q_PROPERTY(bool hasSelection READ hasSelection NOTIFY changed)
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(QStringList buttons READ buttons NOTIFY buttonsChanged)
    Q_PROPERTY(QStringList counters READ counters NOTIFY changed)
    Q_PROPERTY(QList<int> bestScores READ bestScores NOTIFY changed)

public:
    Orders(Document& document, Playtest& playtest, Stage& stage);

    [[nodiscard]] bool isActive() const;
    [[nodiscard]] bool hasSelection() const { return selectedCell().has_value(); }
    [[nodiscard]] QString status() const;
    /// The choices that have no cell.
    [[nodiscard]] QStringList buttons() const { return buttons_; }
    [[nodiscard]] QStringList counters() const;
    [[nodiscard]] QList<int> bestScores() const { return bestScores_; }

    /// By its number from 0; any other selects none.
    Q_INVOKABLE void select(int unit);
    /// Gives the order that the cell under the cursor is marked with, or else selects the unit there.
    Q_INVOKABLE void confirm();
    Q_INVOKABLE void press(const QString& button);

signals:
    void changed();
    void buttonsChanged();

private:
    void follow();
    void noteActor(const Frame& frame);
    void noteEnding();
    [[nodiscard]] std::optional<Point> selectedCell() const;

    Document& document_;
    Playtest& playtest_;
    Stage& stage_;
    std::vector<Choice> choices_;
    QStringList buttons_;
    QList<int> bestScores_;
    bool isEnemyActing_ = false;
    bool hasEnded_ = false;
};

}  // namespace tileproof::editor

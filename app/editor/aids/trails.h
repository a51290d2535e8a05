#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/aids/live_verdict.h"
#include "app/editor/view/stage.h"
#include "core/game/trail.h"

namespace tileproof::editor {

/// Draws the verdict on the level: its solutions as trails with numbered deeds, what is idle, and where an
/// unsolvable level lets the player go. One solution can be scrubbed through.
class Trails : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its trails.")
    Q_PROPERTY(bool visible READ isVisible WRITE setVisible NOTIFY changed)
    Q_PROPERTY(tileproof::editor::RowModel* ways READ ways CONSTANT)
    Q_PROPERTY(int way READ way WRITE setWay NOTIFY moved)
    Q_PROPERTY(int length READ length NOTIFY moved)
    Q_PROPERTY(int position READ position WRITE setPosition NOTIFY moved)
    Q_PROPERTY(QString difficulty READ difficulty NOTIFY changed)
    Q_PROPERTY(QString reach READ reach NOTIFY changed)

public:
    Trails(Document& document, Stage& stage, LiveVerdict& verdict);

    [[nodiscard]] bool isVisible() const { return isVisible_; }
    void setVisible(bool isVisible);
    /// The solutions on show.
    RowModel* ways() { return &legend_; }
    /// The one on the timeline.
    [[nodiscard]] int way() const { return way_; }
    void setWay(int way);
    [[nodiscard]] int length() const;
    /// How many of its moves have been made in the view.
    [[nodiscard]] int position() const { return position_; }
    void setPosition(int position);
    [[nodiscard]] std::span<const Move> movesMade() const;
    /// After those moves.
    [[nodiscard]] Scene scene() const;

    /// In words; each is empty until it is known, or if it does not apply.
    [[nodiscard]] QString difficulty() const { return difficulty_; }
    [[nodiscard]] QString reach() const { return reach_; }
    void forget();

signals:
    void changed();
    void moved();

private:
    struct Way {
        QString name;
        std::vector<Move> moves;
        Trail trail;
    };

    struct LegendRow {
        QString name;
        QColor colour;
    };

    void follow();
    void chooseWays(const solver::Report& report);
    void startSurvey(const solver::Report& report);
    [[nodiscard]] std::vector<Badge> deedNumbers() const;
    void draw();

    Document& document_;
    Stage& stage_;
    LiveVerdict& verdict_;
    std::vector<Way> ways_;
    ListOf<LegendRow> legend_{{"name", &LegendRow::name}, {"colour", &LegendRow::colour}};
    std::optional<Point> parting_;
    std::vector<Point> idle_;
    std::vector<Point> reached_;
    QString difficulty_;
    QString reach_;
    bool isVisible_ = false;
    int way_ = 0;
    int position_ = 0;
    Worker worker_;
};

}  // namespace tileproof::editor

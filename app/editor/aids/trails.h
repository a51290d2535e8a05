#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/aids/reasons.h"
#include "app/editor/view/level_meshes.h"
#include "app/editor/view/stage.h"
#include "core/game/trail.h"

namespace tileproof::editor {

/// Draws the verdict on the level: its solutions as trails with numbered deeds, what is idle, and in an
/// unsolvable level what is at fault and where the player can go. One solution can be scrubbed through.
class Trails : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its trails.")
    Q_PROPERTY(bool visible READ isVisible WRITE setVisible NOTIFY changed)
    Q_PROPERTY(tileproof::editor::RowModel* ways READ ways CONSTANT)
    Q_PROPERTY(int way READ way WRITE setWay NOTIFY moved)
    Q_PROPERTY(int length READ length NOTIFY moved)
    Q_PROPERTY(int position READ position WRITE setPosition NOTIFY moved)
    Q_PROPERTY(QString reach READ reach NOTIFY changed)

public:
    Trails(Document& document, Stage& stage, LiveVerdict& verdict, Reasons& reasons);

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

    /// Those of the way on the timeline, and whether they win.
    [[nodiscard]] std::span<const Move> moves() const;
    [[nodiscard]] bool wins() const { return !ways_.empty() && ways_[way_].wins; }
    /// Goes to a move, and marks the cell where it acts.
    Q_INVOKABLE void showMove(int move);
    /// Puts moves that lose on the timeline, until another way is chosen.
    void showTrap(const std::vector<Move>& moves);

    /// What the shading means, or empty.
    [[nodiscard]] QString reach() const;
    void forget();

signals:
    void changed();
    void moved();
    /// The timeline has other moves.
    void wayChanged();

private:
    struct Way {
        QString name;
        std::vector<Move> moves;
        bool wins = true;
        Trail trail;
    };

    struct LegendRow {
        QString name;
        QColor colour;
    };

    void follow();
    [[nodiscard]] std::vector<Way> waysToShow() const;
    void findParting();
    /// The moves of a way that are drawn strongly.
    [[nodiscard]] Stretch stretchOf(std::size_t way) const;
    [[nodiscard]] std::vector<Badge> deedNumbers() const;
    void draw();

    Document& document_;
    Stage& stage_;
    LiveVerdict& verdict_;
    Reasons& reasons_;
    std::vector<Way> ways_;
    ListOf<LegendRow> legend_{{"name", &LegendRow::name}, {"colour", &LegendRow::colour}};
    std::optional<Point> parting_;
    std::vector<Point> idle_;
    /// The last of the ways is a trap.
    bool hasTrap_ = false;
    bool marksMove_ = false;
    bool isVisible_ = false;
    int way_ = 0;
    int position_ = 0;
};

}  // namespace tileproof::editor

#pragma once

#include <QtQmlIntegration/qqmlintegration.h>

#include "app/editor/aids/trails.h"
#include "solver/aids/shape.h"

namespace tileproof::editor {

/// The way on the timeline as turns in words, and as a graph of which deeds must come before which.
class SolutionPane : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its solution pane.")
    /// While it is hidden, it does no work.
    Q_PROPERTY(bool shown MEMBER isShown_ NOTIFY shownChanged)
    /// Each has its `text`, its `first` and last `move`, and whether it `isDeed`.
    Q_PROPERTY(tileproof::editor::RowModel* turns READ turns CONSTANT)
    /// Each has its `text` and `move`, a `column` that is right of all those that it comes `after`, and a `lane`,
    /// which a chain of deeds shares.
    Q_PROPERTY(tileproof::editor::RowModel* deeds READ deeds CONSTANT)
    Q_PROPERTY(QStringList traps MEMBER trapTexts_ NOTIFY changed)
    /// Why there is no graph, or what it leaves out.
    Q_PROPERTY(QString remark MEMBER remark_ NOTIFY changed)

public:
    SolutionPane(Document& document, LiveVerdict& verdict, Trails& trails);

    RowModel* turns() { return &turns_; }
    RowModel* deeds() { return &deeds_; }
    Q_INVOKABLE void showTrap(int trap) { trails_.showTrap(traps_.at(trap).moves); }
    /// Goes back to the way of the graph, if a trap is on the timeline.
    Q_INVOKABLE void showDeed(int move);

signals:
    void changed();
    void shownChanged();

private:
    struct Turn {
        QString text;
        int first = 0;
        int move = 0;
        bool isDeed = false;
    };
    struct Node {
        QString text;
        int move = 0;
        int column = 0;
        int lane = 0;
        QList<int> after;
    };

    void follow();
    void layOut(const std::vector<solver::OrderedDeed>& order);
    void showTraps(solver::Traps traps);

    Document& document_;
    LiveVerdict& verdict_;
    Trails& trails_;
    bool isShown_ = false;
    /// The level and the moves that the graph is of, and their way.
    QByteArray question_;
    std::vector<Move> moves_;
    int way_ = 0;
    ListOf<Turn> turns_{
        {"text", &Turn::text}, {"first", &Turn::first}, {"move", &Turn::move}, {"isDeed", &Turn::isDeed}};
    ListOf<Node> deeds_{{"text", &Node::text},
                        {"move", &Node::move},
                        {"column", &Node::column},
                        {"lane", &Node::lane},
                        {"after", &Node::after}};
    std::vector<solver::Trap> traps_;
    QStringList trapTexts_;
    QString remark_;
    Worker worker_;
};

}  // namespace tileproof::editor

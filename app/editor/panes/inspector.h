#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QObject>

#include "app/editor/tools/selection.h"

namespace tileproof::editor {

/// Edits the first cell of the selection.
class Inspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its inspector.")
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(tileproof::editor::RowModel* stack READ stack CONSTANT)
    Q_PROPERTY(tileproof::editor::RowModel* layers READ layers CONSTANT)
    Q_PROPERTY(tileproof::editor::RowModel* actorKinds READ actorKinds CONSTANT)

public:
    Inspector(Document& document, Selection& selection);

    /// Empty with no selection.
    [[nodiscard]] QString title() const;
    /// From the top down.
    RowModel* stack() { return &stack_; }
    RowModel* layers() { return &layers_; }
    /// The brushes that paint an actor.
    RowModel* actorKinds() { return &actorKinds_; }

    Q_INVOKABLE void setMark(int layer, int index);
    Q_INVOKABLE void add(const QString& brush);
    Q_INVOKABLE void remove(int depth);
    /// Swaps an actor with the one above it.
    Q_INVOKABLE void lift(int depth);
    Q_INVOKABLE void setDecoy(const QString& piece, bool isDecoy);

signals:
    void changed();
    void objected(const QString& reason);

private:
    struct ActorRow {
        QString label;
        QString icon;
        int depth = 0;
        /// Its name in the `decoys` key, if it can have one.
        QString piece;
        bool isDecoy = false;
    };

    struct LayerRow {
        QString name;
        /// Of the layer's marks. A layer of amounts has none.
        QStringList labels;
        /// The cell's amount, or else the place of its mark among the labels.
        int value = 0;
    };

    struct KindRow {
        QString brush;
        QString label;
    };

    void followCell();
    void listActorKinds();
    [[nodiscard]] std::vector<ActorRow> actorsAt(Point here) const;
    [[nodiscard]] std::vector<LayerRow> layersAt(Point here) const;
    [[nodiscard]] std::optional<Point> cell() const;
    void change(const QString& label, const std::function<Objection(Level&, Point)>& edit);

    Document& document_;
    Selection& selection_;
    ListOf<ActorRow> stack_{{"label", &ActorRow::label},
                            {"iconId", &ActorRow::icon},
                            {"depth", &ActorRow::depth},
                            {"piece", &ActorRow::piece},
                            {"decoy", &ActorRow::isDecoy}};
    ListOf<LayerRow> layers_{{"name", &LayerRow::name}, {"labels", &LayerRow::labels}, {"value", &LayerRow::value}};
    ListOf<KindRow> actorKinds_{{"brush", &KindRow::brush}, {"label", &KindRow::label}};
};

}  // namespace tileproof::editor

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
    Q_PROPERTY(QVariantList stack READ stack NOTIFY changed)
    Q_PROPERTY(QVariantList layers READ layers NOTIFY changed)
    Q_PROPERTY(QVariantList actorKinds READ actorKinds NOTIFY kindsChanged)

public:
    Inspector(Document& document, Selection& selection);

    /// Empty with no selection.
    [[nodiscard]] QString title() const;
    /// From the top down: a `label`, an `icon`, its `depth`, its name as a `piece` if it is one, and whether it is
    /// a `decoy`.
    [[nodiscard]] QVariantList stack() const;
    /// For each layer: its `name`, the `labels` of its marks, and the `index` of the cell's. A layer of
    /// amounts has no labels, and its index is the amount.
    [[nodiscard]] QVariantList layers() const;
    /// The `id` and `label` of each brush that paints an actor.
    [[nodiscard]] QVariantList actorKinds() const;

    Q_INVOKABLE void setMark(int layer, int index);
    Q_INVOKABLE void add(const QString& brush);
    Q_INVOKABLE void remove(int depth);
    /// Swaps an actor with the one above it.
    Q_INVOKABLE void lift(int depth);
    Q_INVOKABLE void setDecoy(const QString& piece, bool isDecoy);

signals:
    void changed();
    void kindsChanged();
    void objected(const QString& reason);

private:
    [[nodiscard]] std::optional<Point> cell() const;
    void change(const QString& label, const std::function<Objection(Level&, Point)>& edit);

    Document& document_;
    Selection& selection_;
};

}  // namespace tileproof::editor

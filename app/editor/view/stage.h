#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QMatrix4x4>
#include <QObject>
#include <QQuick3DGeometry>

#include "app/editor/view/camera.h"
#include "app/editor/view/marks.h"
#include "app/editor/view/prop_model.h"

namespace tileproof::editor {

/// The shapes that a ray can meet.
struct Relief {
    Terrain terrain;
    Grid<int> stackHeights;
};

/// All that the 3D view draws, for editing and for play alike.
class Stage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its stage.")
    Q_PROPERTY(tileproof::editor::Camera* camera READ camera CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* ground READ ground CONSTANT)
    Q_PROPERTY(QAbstractItemModel* props READ props CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* cursor READ cursor CONSTANT)
    Q_PROPERTY(tileproof::editor::Marks* choiceMarks READ choiceMarks CONSTANT)
    Q_PROPERTY(tileproof::editor::Marks* misfitMarks READ misfitMarks CONSTANT)
    Q_PROPERTY(QVariantList tags READ tags NOTIFY tagsChanged)
    Q_PROPERTY(bool hovering READ isHovering NOTIFY hoverChanged)

public:
    Stage();

    Camera* camera() { return &camera_; }
    QQuick3DGeometry* ground() { return &ground_; }
    PropModel* props() { return &props_; }
    QQuick3DGeometry* cursor() { return &cursor_; }
    Marks* choiceMarks() { return &choiceMarks_; }
    Marks* misfitMarks() { return &misfitMarks_; }
    /// For each figure with a label: the `label`, its `health`, whether it is the player's `own`, and the `pixel`
    /// above it.
    [[nodiscard]] QVariantList tags() const { return tags_; }

    Q_INVOKABLE void anchorShapesTo(QQuick3DObject* node) { props_.anchorShapesTo(node); }

    /// A scene must follow, before anything is drawn.
    void setTerrain(Terrain terrain);
    void show(Scene scene, std::optional<int> markedWalker = std::nullopt);
    void showDuring(const Scene& before, const Frame& frame, float progress, std::optional<int> markedWalker);
    /// Brings the whole map into view.
    Q_INVOKABLE void fit();

    [[nodiscard]] const Relief& relief() const { return relief_; }
    [[nodiscard]] std::optional<Point> cellAt(QPointF pixel, const Relief& relief) const;

    [[nodiscard]] bool isHovering() const { return hovered_.has_value(); }
    [[nodiscard]] std::optional<Point> hovered() const { return hovered_; }
    /// Puts the cursor on whatever is under a pixel, now and as things change.
    Q_INVOKABLE void hover(QPointF pixel);
    /// Holds the cursor on one cell, or on none.
    void pin(std::optional<Point> cell);
    Q_INVOKABLE void leave() { pin(std::nullopt); }

signals:
    void hoverChanged();
    void tagsChanged();

private:
    void placeCursor();
    void placeTags();

    Camera camera_;
    QQuick3DGeometry ground_;
    QQuick3DGeometry cursor_;
    Marks choiceMarks_;
    Marks misfitMarks_;
    PropModel props_;
    QVariantList tags_;
    Relief relief_;
    std::optional<QPointF> pointer_;
    std::optional<Point> hovered_;
    /// What the cursor's mesh was last built for.
    std::optional<std::pair<QMatrix4x4, int>> drawnCursor_;
};

}  // namespace tileproof::editor

#pragma once

#include <QtQmlIntegration/qqmlintegration.h>
#include <QImage>
#include <QMatrix4x4>
#include <QObject>
#include <QQuick3DGeometry>
#include <QTimer>

#include "app/editor/view/camera.h"
#include "app/editor/view/labels.h"
#include "app/editor/view/overlay.h"
#include "app/editor/view/piece_model.h"
#include "core/game/game.h"
#include "core/game/level.h"

namespace tileproof::editor {

/// All that the 3D view draws, for editing and for play alike.
class Stage : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns its stage.")
    Q_PROPERTY(tileproof::editor::Camera* camera READ camera CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* ground READ ground CONSTANT)
    Q_PROPERTY(QAbstractItemModel* pieces READ pieces CONSTANT)
    Q_PROPERTY(tileproof::editor::RowModel* mapLabels READ mapLabels CONSTANT)
    Q_PROPERTY(tileproof::editor::RowModel* cardLabels READ cardLabels CONSTANT)
    /// Seen from above, a level of sprites is this picture and not its blocks. It is drawn about a pixel of the
    /// view, at so many times its size.
    Q_PROPERTY(bool flat READ isFlat NOTIFY pictureChanged)
    Q_PROPERTY(QVariant picture READ picture NOTIFY pictureChanged)
    Q_PROPERTY(QSize pictureSize READ pictureSize NOTIFY pictureChanged)
    Q_PROPERTY(QPointF pictureCentre READ pictureCentre NOTIFY pictureChanged)
    Q_PROPERTY(qreal pictureScale READ pictureScale NOTIFY pictureChanged)
    Q_PROPERTY(bool ambient READ isAmbient WRITE setAmbient NOTIFY ambientChanged)

public:
    enum Layer : std::uint8_t {
        MovingTiles,
        MovingPieces,
        Decals,
        MovingDecals,
        Cursor,
        Ghost,
        GhostMarks,
        Selection,
        Locks,
        Links,
        Trails,
        Findings,
        Blame,
        DeadSquares,
        Outcomes,
        Misfits,
        Choices,
        Menu,
        RuleStep,
        Hint
    };
    Q_ENUM(Layer)

    Stage();

    Camera* camera() { return &camera_; }
    QQuick3DGeometry* ground() { return &ground_; }
    PieceModel* pieces() { return &pieces_; }
    Q_INVOKABLE tileproof::editor::Overlay* overlay(tileproof::editor::Stage::Layer layer) {
        return &overlays_[layer];
    }
    void mark(Layer layer, std::vector<Mark> marks);

    [[nodiscard]] bool isFlat() const { return hasSprites() && camera_.isTopDown(); }
    [[nodiscard]] QImage picture() const { return picture_; }
    [[nodiscard]] QSize pictureSize() const { return picture_.size(); }
    [[nodiscard]] QPointF pictureCentre() const;
    [[nodiscard]] qreal pictureScale() const;
    RowModel* mapLabels() { return &mapLabels_; }
    RowModel* cardLabels() { return &cardLabels_; }
    void setBadges(std::vector<Badge> badges);
    /// From now on tiles show their elevations from above, and with `always` from any side.
    void showElevations(bool always);

    Q_INVOKABLE void anchorShapesTo(QQuick3DObject* node) { pieces_.anchorShapesTo(node); }
    void setRings(int rings) { pieces_.setRings(rings); }
    /// Whether belts run, flags wave and so on.
    [[nodiscard]] bool isAmbient() const { return isAmbient_; }
    void setAmbient(bool isAmbient);
    /// They are allowed to, and the level has some.
    [[nodiscard]] bool isMoving() const { return ambience_.isActive(); }

    /// The piece that colours the table, from the next terrain on.
    void setTable(std::string_view piece) { table_ = &commonPieces()[piece]; }
    /// A scene must follow, before anything is drawn.
    void setTerrain(const Level& level);
    void show(Scene scene, std::optional<int> markedWalker = std::nullopt);
    void showDuring(const Scene& before, const Frame& frame, float progress, std::optional<int> markedWalker);
    /// Shows faintly how a level of the same size would differ from this one, or nothing.
    void showGhost(const Level& level, const std::optional<Level>& proposed);
    /// Brings the whole map into view.
    Q_INVOKABLE void fit();

    [[nodiscard]] const Relief& relief() const { return relief_; }
    [[nodiscard]] std::optional<Point> cellAt(QPointF pixel, const Relief& relief) const;

    [[nodiscard]] std::optional<Point> hovered() const { return hovered_; }
    /// Puts the cursor on whatever is under a pixel, now and as things change.
    Q_INVOKABLE void hover(QPointF pixel);
    /// Holds the cursor on one cell, or on none.
    void pin(std::optional<Point> cell);
    Q_INVOKABLE void leave() { pin(std::nullopt); }
    /// Whether the cursor is held on a cell, and so does not follow the mouse.
    Q_INVOKABLE bool isPinned() const { return hovered_ && !pointer_; }
    /// By a cell, to the north for 0 and on clockwise.
    Q_INVOKABLE void moveCursor(int way);

signals:
    /// Only when the cursor moves to another cell.
    void hoverChanged();
    void ambientChanged();
    void pictureChanged();

private:
    [[nodiscard]] bool hasSprites() const { return game_ && game_->spec().hasSprites; }
    [[nodiscard]] Area shownArea() const { return screen_.value_or(Area{{}, relief_.terrain.size()}); }
    void showSprites(const Scene& scene);
    void placeMarks();
    void placeCursor(std::optional<Point> cell);
    void followPointer() { placeCursor(pointer_ ? cellAt(*pointer_, relief_) : hovered_); }
    void placeLabels();
    void showDecals(const std::vector<Decal>& decals);
    void movePieces();
    void runAmbience();

    Camera camera_;
    QQuick3DGeometry ground_;
    std::array<Overlay, Hint + 1> overlays_;
    PieceModel pieces_;
    std::vector<Badge> badges_;
    std::vector<Decal> decals_;
    ListOf<MapLabel> mapLabels_ = mapLabelList();
    ListOf<CardLabel> cardLabels_ = cardLabelList();
    Relief relief_;
    bool alwaysShowsElevations_ = false;
    bool showsElevationsFromAbove_ = false;
    QImage picture_;
    std::optional<Area> screen_;
    const Piece* table_ = &commonPieces()["table"];
    /// That of the terrain. It keeps its drawings alive.
    std::shared_ptr<const Game> game_;
    const Pieces* drawings_ = &commonPieces();
    std::optional<QPointF> pointer_;
    std::optional<Point> hovered_;
    /// What the cursor's mesh was last built for.
    std::optional<std::pair<QMatrix4x4, int>> drawnCursor_;
    bool isAmbient_ = false;
    float seconds_ = 0;
    QTimer ambience_;
};

}  // namespace tileproof::editor

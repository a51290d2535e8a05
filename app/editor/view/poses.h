#pragma once

// Where each thing is drawn: at rest, and part of the way through a frame of a move.

#include <QMatrix4x4>
#include <QQuaternion>
#include <QVector3D>
#include <optional>
#include <vector>

#include "app/drawing/pieces.h"
#include "core/rules/scene.h"

namespace tileproof::editor {

struct Tag {
    std::string label;
    int health = 0;
    std::optional<Inscription> inscription;

    bool operator==(const Tag&) const = default;
};

/// A stack of rings on its way over.
struct Flight {
    QVector3D from;
    QVector3D to;
    float progress = 0;

    bool operator==(const Flight&) const = default;
};

/// A piece, and how it is placed in the view.
struct Pose {
    std::shared_ptr<const Piece> piece;
    QVector3D position;
    QQuaternion rotation;
    QVector3D scale{1, 1, 1};
    Tag tag;
    std::optional<Flight> flight;

    bool operator==(const Pose&) const = default;
    [[nodiscard]] QMatrix4x4 transform() const {
        QMatrix4x4 matrix;
        matrix.translate(position);
        matrix.rotate(rotation);
        matrix.scale(scale);
        return matrix;
    }
};

/// `progress` runs from 0, the scene before, to 1, the frame's own. A marker floats over `markedWalker`.
std::vector<Pose> posesDuring(const Pieces& pieces, const Terrain& terrain, const Scene& before, const Frame& frame,
                              float progress, std::optional<int> markedWalker = std::nullopt);

/// In milliseconds.
int durationOf(const Frame& frame);

}  // namespace tileproof::editor

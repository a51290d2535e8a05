#include "app/editor/tools/edges.h"

#include <QLineF>
#include <ranges>

namespace tileproof::editor {

MapEdges::MapEdges(Document& document, Stage& stage) : document_(document), stage_(stage) {
    connect(stage.camera(), &Camera::moved, this, &MapEdges::changed);
    connect(&document, &Document::levelChanged, this, [this] {
        dragged_.reset();
        emit changed();
    });
}

QVariantList MapEdges::corners() const {
    const auto [corner, size] = bounds();
    QVariantList pixels;
    for (const auto& [x, y] : {Point{0, 0}, {size.width, 0}, {size.width, size.height}, {0, size.height}})
        pixels << stage_.camera()->pixelOf(
            {static_cast<float>(corner.x + x) - 0.5F, 0, static_cast<float>(corner.y + y) - 0.5F});
    return pixels;
}

void MapEdges::drag(int edge, QPointF pixel) {
    const Size map = document_.level().size();
    const bool isSideways = edge % 2 == 1;
    const int side = isSideways ? map.width : map.height;
    const bool isFar = edge == 1 || edge == 2;
    const auto distanceAt = [&](int line) {
        const float along = static_cast<float>(line) - 0.5F;
        const float middle = static_cast<float>((isSideways ? map.height : map.width) - 1) / 2;
        return QLineF(pixel, stage_.camera()->pixelOf(isSideways ? QVector3D(along, 0, middle)
                                                                 : QVector3D(middle, 0, along)))
            .length();
    };
    // Lines far off may lie behind the camera, and have no true pixel.
    constexpr int kFurthest = 24;
    const int most = std::min(document_.maxSide(), side + kFurthest);
    const int line = std::ranges::min(isFar ? std::views::iota(1, most + 1) : std::views::iota(side - most, side),
                                      {}, distanceAt);
    const int start = isFar ? 0 : line;
    const int length = isFar ? line : side - line;
    dragged_ = isSideways ? Area{{start, 0}, {length, map.height}} : Area{{0, start}, {map.width, length}};
    emit changed();
}

void MapEdges::drop() {
    if (const auto wanted = std::exchange(dragged_, std::nullopt)) document_.setBounds(*wanted);
    emit changed();
}

}  // namespace tileproof::editor

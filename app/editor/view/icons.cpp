#include "app/editor/view/icons.h"

#include <algorithm>
#include <mutex>

#include <QPainter>
#include "app/drawing/pieces.h"
#include "app/drawing/raster.h"
#include "app/drawing/sprites.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/level_meshes.h"
#include "core/edit/patch.h"
#include "core/game/level_text.h"

namespace tileproof::editor {
namespace {

bool looksAlike(const GameSpec& one, const GameSpec& other) {
    return one.drawings == other.drawings && one.actors == other.actors && one.brushes == other.brushes;
}

/// An id starts with its game's place in this list, and not with the game's name: a game that is read again may
/// look different, and Qt keeps pictures by their ids.
class GameNumbers {
public:
    QString numberOf(const Game& game) {
        const std::scoped_lock lock(mutex_);
        // Each rule that is typed makes another game, whose pictures need not be drawn again.
        const auto known = std::ranges::find_if(games_, [&](const std::weak_ptr<const Game>& weak) {
            const auto other = weak.lock();
            return other.get() == &game ||
                   (other && game.spec().hasSprites && looksAlike(other->spec(), game.spec()));
        });
        const auto number = known - games_.begin();
        if (known == games_.end()) games_.emplace_back();
        games_[number] = game.weak_from_this();
        return QString::number(number);
    }

    /// Null if it has gone.
    std::shared_ptr<const Game> gameOf(const QString& number) {
        const std::scoped_lock lock(mutex_);
        return number.toUInt() < games_.size() ? games_[number.toUInt()].lock() : nullptr;
    }

private:
    std::mutex mutex_;
    std::vector<std::weak_ptr<const Game>> games_;
};

GameNumbers& gameNumbers() {
    static GameNumbers numbers;
    return numbers;
}

QString idOf(const Game& game, const char* sort, const std::string& name) {
    return gameNumbers().numberOf(game) + '/' + sort + '/' + QString::fromStdString(name);
}

/// What a brush leaves on an empty cell.
Mesh meshOf(const Game& game, const Brush& brush) {
    if (brush.actor) return wholeMesh(piecesOf(game), game.spec().actors[*brush.actor].look);
    Level level(game, {1, 1});
    const auto paintStaple = [&] {
        std::ignore =
            game.editing().paint(level, *std::ranges::find(game.spec().brushes, true, &Brush::isStaple), {});
    };
    std::ignore = game.editing().paint(level, brush, {});
    if (brush.layer != kGroundLayer && !game.looks().terrain(level)[{}]) {
        paintStaple();
        std::ignore = game.editing().paint(level, brush, {});
    }
    // A tall column would crowd out its top, so only a brush that shows on the sides is drawn as one.
    const LayerSpec::Shows shows = game.spec().layers[brush.layer].shows;
    if (brush.layer != kGroundLayer && shows != LayerSpec::Shows::OnSides) game.editing().raise(level, {}, -1);
    if (shows == LayerSpec::Shows::OnActors) paintStaple();
    return levelMesh(level);
}

/// Turns a mesh as the camera sees it and fits it to the square that a picture shows.
Mesh fitted(const Mesh& mesh, int quarter) {
    QMatrix4x4 view;
    view.scale(1, -1, 1);
    view.rotate(Camera::orientationAt(90.0F * static_cast<float>(quarter)).conjugated());
    Mesh seen;
    seen.add(mesh, view);
    return fittedTo(seen, 0.96F);
}

Result<Level> levelNamed(const Game& game, const QString& name) {
    const QByteArray text = QByteArray::fromBase64(name.toLatin1(), QByteArray::Base64UrlEncoding);
    return readLevelText(text.toStdString(), registryOf(game));
}

/// In the middle of a clear square.
QImage spritesNamed(const Game& game, const QStringList& parts, int side) {
    Result<Level> level = parts.value(1) == "level" ? levelNamed(game, parts.value(2)) : Level(game, {1, 1});
    const auto brush = std::ranges::find(game.spec().brushes, parts.value(2).toStdString(), &Brush::id);
    QImage icon(side, side, QImage::Format_ARGB32_Premultiplied);
    icon.fill(Qt::transparent);
    if (!level) return icon;
    if (brush != game.spec().brushes.end()) std::ignore = game.editing().paint(*level, *brush, {});

    const QImage picture = spritePicture(piecesOf(game), game.looks().scene(*level), {{}, level->size()});
    const int room = side * 9 / 10;
    const int longest = std::max(picture.width(), picture.height());
    const QImage scaled = picture.scaled(picture.size() * std::max(1, 2 * room / longest))
                              .scaled(room, room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    QPainter(&icon).drawImage((side - scaled.width()) / 2, (side - scaled.height()) / 2, scaled);
    return icon;
}

Mesh meshNamed(const QStringList& parts) {
    if (parts.value(0) == "mark") return commonPieces()[parts.value(1).toStdString()].mesh;
    const std::shared_ptr<const Game> game = gameNumbers().gameOf(parts.value(0));
    if (!game) return {};
    const QString sort = parts.value(1);
    const std::string name = parts.value(2).toStdString();
    if (sort == "piece") return piecesOf(*game)[name].mesh;
    if (sort == "level") {
        const auto level = levelNamed(*game, parts.value(2));
        return level ? levelMesh(*level) : Mesh();
    }
    const GameSpec& spec = game->spec();
    const auto brush = std::ranges::find(spec.brushes, name, &Brush::id);
    if (sort == "brush" && brush != spec.brushes.end()) return meshOf(*game, *brush);
    const auto tool = std::ranges::find(spec.tools, name, &ToolSpec::name);
    return tool == spec.tools.end() ? Mesh() : wholeMesh(piecesOf(*game), tool->look);
}

}  // namespace

QString iconId(const Level& level, const Brush& brush) {
    const Game& game = level.game();
    if (!brush.actor || game.spec().records() == nullptr) return idOf(game, "brush", brush.id);
    Level sample(game, {1, 1});
    sample.setListing(level.listing());
    sample.putOnTop({*brush.actor, {}});
    return idOf(game, "piece", game.looks().scene(sample).figures.front().look.name);
}

QString iconId(const Game& game, const ToolSpec& tool) {
    return idOf(game, "tool", tool.name);
}

QString iconId(const Level& level) {
    constexpr int kMostCells = 64 * 64;
    if (level.size().area() > kMostCells) return {};
    const QByteArray text = QByteArray::fromStdString(writeLevelText(patchOf(level, {{}, level.size()})));
    return idOf(level.game(), "level",
                text.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals).toStdString());
}

QImage IconProvider::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
    const QStringList parts = id.split('/');
    const int side = requestedSize.width() > 0 ? requestedSize.width() : 48;
    *size = {side, side};
    const auto game = parts.value(0) == "mark" ? nullptr : gameNumbers().gameOf(parts.value(0));
    if (game && game->spec().hasSprites) return spritesNamed(*game, parts, side);
    return pictureOf(fitted(meshNamed(parts), parts.value(3).toInt()), side);
}

}  // namespace tileproof::editor

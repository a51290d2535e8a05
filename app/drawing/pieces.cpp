#include "app/drawing/pieces.h"

#include <QFile>
#include <QQuaternion>
#include <QVector2D>
#include <cmath>
#include <list>
#include <mutex>
#include <nlohmann/json.hpp>
#include <numbers>

#include "app/drawing/coil.h"
#include "app/drawing/sprites.h"
#include "core/game/game.h"

namespace tileproof {
namespace {

using Json = nlohmann::ordered_json;

QVector3D vectorOf(const Json& part, const char* name, float otherwise = 0) {
    const Json value = part.value(name, Json(otherwise));
    if (value.is_number()) return QVector3D(1, 1, 1) * value.get<float>();
    return {value.at(0).get<float>(), value.at(1).get<float>(), value.at(2).get<float>()};
}

std::vector<QVector2D> pointsOf(const Json& list) {
    std::vector<QVector2D> points;
    for (const Json& point : list) points.emplace_back(point.at(0).get<float>(), point.at(1).get<float>());
    return points;
}

std::vector<QColor> coloursOf(const Json& names) {
    std::vector<QColor> colours;
    for (const Json& name : names) colours.emplace_back(QString::fromStdString(name.get<std::string>()));
    return colours;
}

Ring rectangle(float width, float height, float depth) {
    const float x = width / 2;
    const float z = depth / 2;
    return {{-x, height, -z}, {-x, height, z}, {x, height, z}, {x, height, -z}};
}

std::vector<Ring> boxRings(QVector3D size, float bevel) {
    return {rectangle(size.x() - (2 * bevel), 0, size.z() - (2 * bevel)), rectangle(size.x(), bevel, size.z()),
            rectangle(size.x(), size.y() - bevel, size.z()),
            rectangle(size.x() - (2 * bevel), size.y(), size.z() - (2 * bevel))};
}

std::vector<QVector2D> ballProfile(float radius, int bands) {
    std::vector<QVector2D> profile;
    for (int band = 0; band <= bands; ++band) {
        const float angle = std::numbers::pi_v<float> * static_cast<float>(band) / static_cast<float>(bands);
        profile.emplace_back(radius * std::sin(angle), -radius * std::cos(angle));
    }
    return profile;
}

/// Flat ribbons on the ground plane, for arrows and lettering.
void addStroke(Mesh& mesh, const std::vector<QVector2D>& points, float width, const QColor& colour) {
    for (std::size_t index = 1; index < points.size(); ++index) {
        const QVector3D from(points[index - 1].x(), 0, points[index - 1].y());
        const QVector3D to(points[index].x(), 0, points[index].y());
        const QVector3D along = (to - from).normalized() * width / 2;
        const QVector3D across(along.z(), 0, -along.x());
        mesh.addQuad(from - along - across, to + along - across, to + along + across, from - along + across,
                     colour);
    }
}

Mesh shapeOf(const Json& part, const QColor& colour, const Pieces& known) {
    if (part.contains("piece")) return known[part["piece"].get<std::string>()].mesh;
    Mesh mesh;
    const int sides = part.value("sides", 16);
    const std::vector<QColor> stripes = part.contains("stripes") ? coloursOf(part["stripes"]) : std::vector{colour};
    const int bands = static_cast<int>(stripes.size());
    if (part.contains("box")) mesh.addLoft(boxRings(vectorOf(part, "box"), part.value("bevel", 0.0F)), colour);
    if (part.contains("lathe")) mesh.addLathe(pointsOf(part["lathe"]), sides, stripes, bands);
    if (part.contains("ball"))
        mesh.addLathe(ballProfile(part["ball"].get<float>(), sides / 2), sides, stripes, bands);
    for (const Json& stroke : part.value("strokes", Json::array())) {
        addStroke(mesh, pointsOf(stroke), part.at("width").get<float>(), colour);
    }
    std::vector<Ring> rings;
    for (const Json& tier : part.value("taper", Json::array())) {
        rings.push_back(rectangle(tier.at(0).get<float>(), tier.at(1).get<float>(), tier.at(2).get<float>()));
    }
    if (part.contains("prism")) {
        for (const float height : {0.0F, part.at("height").get<float>()}) {
            rings.emplace_back();
            for (const QVector2D point : pointsOf(part["prism"]))
                rings.back().emplace_back(point.x(), height, point.y());
        }
    }
    if (!rings.empty()) mesh.addLoft(rings, colour);
    return mesh;
}

void addPart(Mesh& mesh, const Json& part, const Pieces& known) {
    const std::vector<QColor> colours = coloursOf(part.value("colour", Json("#ffffff")));
    for (int copy = 0; copy < part.value("copies", 1); ++copy) {
        QMatrix4x4 transform;
        transform.rotate(part.value("spin", 0.0F) * static_cast<float>(copy), 0, 1, 0);
        transform.translate(vectorOf(part, "at") + (vectorOf(part, "step") * static_cast<float>(copy)));
        transform.rotate(QQuaternion::fromEulerAngles(vectorOf(part, "turn")));
        transform.scale(vectorOf(part, "scale", 1));
        mesh.add(shapeOf(part, colours[copy % colours.size()], known), transform);
    }
}

QImage spriteOf(const Json& rows, const std::vector<QColor>& colours) {
    QImage sprite(kSpritePixels, kSpritePixels, QImage::Format_ARGB32);
    for (const Point pixel : Size{kSpritePixels, kSpritePixels}.cells()) {
        const char digit = rows.at(pixel.y).get_ref<const std::string&>().at(pixel.x);
        const QColor colour = digit == '.' ? QColor(Qt::transparent) : colours.at(digit - '0');
        sprite.setPixel(pixel.x, pixel.y, colour.alpha() == 0 ? 0 : colour.rgba());
    }
    return sprite;
}

Piece pieceOf(const Json& json, const Pieces& known) {
    const auto colour = [&](const char* name) { return QColor(QString::fromStdString(json.value(name, ""))); };
    const auto flag = [&](const char* name) { return json.value(name, false); };
    Piece piece{{},           colour("top"), colour("side"), colour("tint"), flag("upright"),
                flag("hops"), flag("rolls"), flag("glows"),  flag("coils"),  flag("carries"),
                flag("flies")};
    for (const Json& part : json.value("parts", Json::array())) addPart(piece.mesh, part, known);
    if (json.contains("pixels")) {
        piece.sprite = spriteOf(json["pixels"], coloursOf(json.at("colours")));
        piece.height = json.at("height").get<float>();
        piece.mesh = blocksOf(piece.sprite, piece.height);
    }
    if (!json.contains("motion")) return piece;
    const Json& moving = json["motion"];
    Motion motion{{}, moving.value("slide", 0.0F), moving.value("spin", 0.0F), moving.value("wave", 0.0F)};
    for (const Json& part : moving.at("parts")) addPart(motion.mesh, part, known);
    piece.motion = std::move(motion);
    return piece;
}

}  // namespace

Pieces::Pieces(std::string_view json, const Pieces* others) : others_(others) {
    const Json pieces = Json::parse(json);
    for (const auto& entry : pieces.items())
        own_[entry.key()] = std::make_shared<const Piece>(pieceOf(entry.value(), *this));
}

const std::shared_ptr<const Piece>& Pieces::share(std::string_view name) const {
    if (const auto found = own_.find(name); found != own_.end()) return found->second;
    if (others_ == nullptr) throw std::out_of_range("no piece is called " + std::string(name));
    return others_->share(name);
}

const Pieces& commonPieces() {
    static const Pieces kCommon = [] {
        QFile file(":/drawings.json");
        return Pieces(file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "", nullptr);
    }();
    return kCommon;
}

const Pieces& piecesOf(const Game& game) {
    struct Built {
        std::weak_ptr<const Game> game;
        std::shared_ptr<const Pieces> pieces;
    };
    static std::mutex mutex;
    static std::list<Built> built;
    const std::scoped_lock lock(mutex);
    for (const Built& known : built) {
        if (known.game.lock().get() == &game) return *known.pieces;
    }
    built.remove_if([](const Built& known) { return known.game.expired(); });
    const auto alike = std::ranges::find_if(built, [&](const Built& known) {
        const auto other = known.game.lock();
        return other && other->spec().drawings == game.spec().drawings;
    });
    built.push_back({game.weak_from_this(),
                     alike != built.end() ? alike->pieces
                                          : std::make_shared<const Pieces>(game.spec().drawings, &commonPieces())});
    return *built.back().pieces;
}

Mesh movingMesh(const Piece& piece, float seconds) {
    if (!piece.motion) return {};
    const Motion& motion = *piece.motion;
    Mesh mesh;
    for (int copy = 0; copy < (motion.slide > 0 ? 2 : 1); ++copy) {
        QMatrix4x4 transform;
        transform.rotate(motion.spin * seconds, 0, 1, 0);
        if (motion.slide > 0) {
            // It shrinks away at the tile's edges.
            const float along =
                std::fmod((motion.slide * seconds) + 0.25F + (0.5F * static_cast<float>(copy)), 1.0F);
            transform.translate(0, 0, 0.5F - along);
            transform.scale(1, 1, std::clamp(7 * std::min(along, 1 - along), 0.01F, 1.0F));
        }
        mesh.add(motion.mesh, transform);
    }
    if (motion.wave > 0) {
        mesh.warp([&](QVector3D point) {
            return QVector3D(0, 0.3F, 1) * motion.wave * point.x() *
                   std::sin((2 * std::numbers::pi_v<float> * seconds) - (11 * point.x()));
        });
    }
    return mesh;
}

Mesh wholeMesh(const Piece& piece) {
    Mesh mesh = piece.mesh;
    mesh.add(movingMesh(piece, 0), {});
    if (piece.coils) mesh.add(coilMesh(kUsualRings), {});
    return mesh;
}

Mesh wholeMesh(const Pieces& pieces, const Look& look) {
    QMatrix4x4 turn;
    turn.rotate(static_cast<float>(-look.degreesClockwise), 0, 1, 0);
    Mesh mesh;
    mesh.add(wholeMesh(pieces[look.name]), turn);
    return mesh;
}

}  // namespace tileproof

#include "app/editor/view/poses.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "app/drawing/terrain_mesh.h"

namespace tileproof::editor {
namespace {

using Type = Event::Type;

constexpr QVector3D kUp(0, 1, 0);

/// Rises from 0 to 1 and falls back.
float swell(float progress) {
    return std::sin(std::numbers::pi_v<float> * progress);
}

bool isEnding(Type type) {
    return type == Type::Collected || type == Type::Crushed || type == Type::Burnt || type == Type::Exploded ||
           type == Type::Slain;
}

/// A blow takes the first part of its frame, and what it does takes the rest.
float afterBlow(float progress) {
    return std::max(0.0F, (progress - 0.35F) / 0.65F);
}

Pose restingAt(const Pieces& pieces, const Terrain& terrain, const Look& look, Place place) {
    const Piece& piece = pieces[look.name];
    const QMatrix4x4 onto = ontoTile(place.cell, terrain[place.cell].value_or(TerrainTile()).shape);
    const QVector3D normal = QVector3D::normal(onto.mapVector({0, 0, 1}), onto.mapVector({1, 0, 0}));
    Pose pose{pieces.share(look.name),
              onto.map(QVector3D(0, (kRise * static_cast<float>(place.depth)) + look.lift, 0)),
              QQuaternion::fromAxisAndAngle(kUp, static_cast<float>(-look.degreesClockwise))};
    if (piece.rolls) {
        // A ball turns about its centre, and touches a slope off to one side.
        pose.position += kUp * kRise / 2 / normal.y();
    } else if (!piece.upright) {
        pose.rotation = QQuaternion::rotationTo(kUp, normal) * pose.rotation;
    }
    return pose;
}

Pose stepping(const Pose& from, const Pose& to, float progress, bool isCarried) {
    const Piece& piece = *to.piece;
    const QVector3D way = to.position - from.position;
    const QVector3D axle = QVector3D::crossProduct(kUp, way);
    Pose pose = to;
    pose.position = from.position + (way * progress);
    // A fall begins at the edge.
    if (way.y() < -0.6F * kRise) pose.position.setY(from.position.y() + (way.y() * progress * progress * progress));
    pose.rotation = QQuaternion::slerp(from.rotation, to.rotation, progress);
    if (piece.rolls) pose.rotation = QQuaternion::fromAxisAndAngle(axle, 360 * progress) * pose.rotation;
    if (piece.coils && !isCarried) {
        pose.flight = {from.position, to.position, progress};
        pose.position += kUp * 0.45F * swell(progress);
    }
    if (piece.flies) pose.position += kUp * 0.5F * swell(progress);
    if (piece.hops) {
        pose.position += kUp * 0.2F * swell(progress);
        pose.rotation = QQuaternion::fromAxisAndAngle(axle, 22 * swell(progress)) * pose.rotation;
        pose.scale.setY(1 + (0.3F * swell(progress)));
    }
    return pose;
}

Pose during(const Pieces& pieces, const Terrain& terrain, const Look& look, const Look& lookBefore,
            const Event& event, float progress) {
    Pose pose = restingAt(pieces, terrain, look, event.to);
    const Pose before = restingAt(pieces, terrain, lookBefore, event.from);
    switch (event.type) {
    case Type::Stepped:
        return stepping(
            before, pose, progress,
            event.from.depth == 0 && pieces[terrain[event.from.cell].value_or(TerrainTile()).look.name].carries);
    case Type::Teleported:
        if (progress < 0.5F) pose = before;
        pose.scale = {1 - swell(progress), 1 + swell(progress), 1 - swell(progress)};
        break;
    case Type::Placed: pose.position += kUp * 2 * (1 - (progress * progress)); break;
    case Type::Turned: pose.rotation = QQuaternion::slerp(before.rotation, pose.rotation, progress); break;
    case Type::Bounced: pose.scale.setZ(1 - (0.4F * swell(progress))); break;
    case Type::Collected: pose.position += kUp * 1.5F * progress; [[fallthrough]];
    case Type::Burnt:
    case Type::Exploded: pose.scale *= 1 - progress; break;
    case Type::Crushed: pose.scale = {1 + (0.3F * progress), 1 - progress, 1 + (0.3F * progress)}; break;
    case Type::Struck:
    case Type::Shot: {
        const float lunge = event.type == Type::Struck ? 0.45F : -0.1F;
        pose.position = before.position + ((pose.position - before.position).normalized() * lunge *
                                           swell(std::min(1.0F, progress / 0.7F)));
        break;
    }
    case Type::Hurt: pose.position += QVector3D(0.07F * swell(4 * afterBlow(progress)), 0, 0); break;
    case Type::Slain: pose.scale *= 1 - afterBlow(progress); break;
    case Type::Guarded:
    case Type::Healed:
    case Type::Claimed:
    case Type::Fought:
    case Type::Swept: break;
    }
    return pose;
}

/// What is seen of an event beside the figure itself.
std::optional<Pose> effectOf(const Pieces& pieces, const Terrain& terrain, const Event& event, float progress) {
    const auto swelling = [&](const char* piece, float share) {
        Pose pose = restingAt(pieces, terrain, {piece}, event.from);
        pose.scale *= swell(share);
        return pose;
    };
    switch (event.type) {
    case Type::Burnt: return swelling("flame", progress);
    case Type::Exploded: return swelling("blast", progress);
    case Type::Hurt: return swelling("flash", afterBlow(progress));
    case Type::Slain: return swelling("death-flash", afterBlow(progress));
    case Type::Guarded: return swelling("guard", progress);
    case Type::Healed: return swelling("healing", progress);
    case Type::Claimed: return swelling("ripple", progress);
    case Type::Fought: {
        Pose sword = restingAt(pieces, terrain, {"sword"}, event.from);
        sword.rotation =
            QQuaternion::fromAxisAndAngle({0, 0, 1}, 45 * std::cos(3 * std::numbers::pi_v<float> * progress));
        sword.scale *= std::min(1.0F, 4 * swell(progress));
        return sword;
    }
    case Type::Shot: {
        Pose arrow = restingAt(pieces, terrain, {"arrow"}, event.from);
        const QVector3D way = restingAt(pieces, terrain, {"arrow"}, event.to).position - arrow.position;
        arrow.position += way * progress / 0.4F;
        arrow.rotation = QQuaternion::fromDirection(way, kUp);
        return progress < 0.4F ? std::optional(arrow) : std::nullopt;
    }
    default: return std::nullopt;
    }
}

Pose beamPose(const Beam& beam) {
    const auto at = [&](Point cell) {
        return QVector3D(static_cast<float>(cell.x), static_cast<float>(beam.halfHeight + 1) * kRise / 2,
                         static_cast<float>(cell.y));
    };
    const QVector3D way = at(beam.to) - at(beam.from);
    return {commonPieces().share("beam"),
            at(beam.from),
            QQuaternion::fromDirection(way, kUp),
            {1, 1, way.length() - (beam.endsAtEdge ? 0.5F : 0)}};
}

const Figure* findFigure(const Scene& scene, int id) {
    const auto found = std::ranges::find(scene.figures, id, &Figure::id);
    return found == scene.figures.end() ? nullptr : &*found;
}

/// A figure's own events share the frame's time, one after another.
Pose perform(const Pieces& pieces, const Terrain& terrain, const Figure& figure, const Scene& before,
             const Frame& frame, float progress) {
    std::vector<Event> events;
    std::ranges::copy_if(frame.events, std::back_inserter(events),
                         [&](const Event& event) { return event.figure == figure.id; });
    if (events.empty() || progress >= 1) return restingAt(pieces, terrain, figure.look, figure.place);
    const float time = progress * static_cast<float>(events.size());
    const Event& event = events[static_cast<std::size_t>(time)];
    const Figure* const earlier = event.type == Type::Turned ? findFigure(before, figure.id) : nullptr;
    return during(pieces, terrain, figure.look, earlier != nullptr ? earlier->look : figure.look, event,
                  time - std::floor(time));
}

}  // namespace

std::vector<Pose> posesDuring(const Pieces& pieces, const Terrain& terrain, const Scene& before, const Frame& frame,
                              float progress, std::optional<int> markedWalker) {
    std::vector<Pose> poses;
    std::vector<Pose> extras;
    for (const Figure& figure : frame.scene.figures) {
        poses.push_back(perform(pieces, terrain, figure, before, frame, progress));
        poses.back().tag = {figure.label, figure.health, figure.inscription};
        // A figure with a label is marked on the ground instead.
        if (markedWalker && figure.walker == markedWalker && figure.label.empty())
            extras.push_back({pieces.share("marker"), poses.back().position});
    }
    std::ranges::transform(frame.scene.beams, std::back_inserter(poses), beamPose);
    for (const Event& event : frame.events) {
        if (progress >= 1) break;
        if (const Figure* const gone = isEnding(event.type) ? findFigure(before, event.figure) : nullptr) {
            extras.push_back(perform(pieces, terrain, *gone, before, frame, progress));
            extras.back().tag.inscription = gone->inscription;
        }
        if (const auto effect = effectOf(pieces, terrain, event, progress)) extras.push_back(*effect);
    }
    poses.insert(poses.end(), extras.begin(), extras.end());
    return poses;
}

int durationOf(const Frame& frame) {
    if (frame.milliseconds || frame.events.empty()) return frame.milliseconds.value_or(0);
    constexpr std::array kSlow{Type::Burnt, Type::Exploded, Type::Teleported, Type::Struck,
                               Type::Shot,  Type::Healed,   Type::Fought};
    if (frame.events.front().type == Type::Swept) return 50;
    // Units with labels act one by one, and each must be noticed.
    const bool hasLabels = std::ranges::any_of(
        frame.scene.figures, [](const Figure& figure) { return figure.inscription || !figure.label.empty(); });
    int duration = hasLabels ? 260 : 190;
    for (const Event& event : frame.events) {
        if (event.type != Type::Stepped)
            duration = std::max(duration, std::ranges::count(kSlow, event.type) > 0 ? 440 : 260);
    }
    return duration;
}

}  // namespace tileproof::editor

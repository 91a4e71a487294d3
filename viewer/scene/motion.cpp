#include "scene/motion.hpp"

#include "scene/measure.hpp"
#include "scene/pose.hpp"

#include <graze/motion/mover.hpp>

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace graze::viewer {
namespace {

template <auto Member>
double& motionAt(Geometry& geometry, int /*item*/, int index) {
    return (geometry.motion.value().*Member)[index];
}

double& pivotAt(Geometry& geometry, int /*item*/, int index) {
    return geometry.motion.value().pivot.value()[index];
}

double& cornerAt(Geometry& geometry, int corner, int index) {
    return geometry.motion.value().to.value()[static_cast<std::size_t>(corner)][index];
}

/// Axes that turn with the shape, from the first two directions that it has. None if it is round.
std::vector<Vec> bearingsOf(const Geometry& geometry) {
    const glm::dmat3 linear = affineOf(geometry).linear;
    if (const auto rotation = rotationOf(geometry)) {
        return {linear * axesOf(*rotation)[0], linear * axesOf(*rotation)[1]};
    }
    if (const auto plane = equationOf(geometry)) {
        return {plane->normal};
    }
    if (const auto span = spanOf(geometry)) {
        return {span->direction};
    }
    const std::vector<Vec> vertices = verticesOf(geometry);
    if (vertices.size() == 2) {
        return {vertices[1] - vertices[0]};
    }
    if (geometry.pose) {
        return {linear[0], linear[1]};
    }
    if (pointListOf(geometry) == nullptr || vertices.size() < 3) {
        return {};
    }
    return {vertices[vertices.size() / 2] - vertices[0], vertices.back() - vertices[0]};
}

/// The shortest turn that takes the one set of bearings to the other, as an axis that is as long as the
/// angle.
Vec turnBetween(const std::vector<Vec>& from, const std::vector<Vec>& to, bool hasFront) {
    if (from.empty() || from == to || from.size() != to.size()) {
        return Vec(0);
    }
    const auto frameOf = [](const std::vector<Vec>& bearings) {
        const Vec along = unit(bearings[0]);
        const Vec normal = unit(glm::cross(along, unit(bearings.back())));
        return glm::dmat3(along, glm::cross(normal, along), normal);
    };
    const glm::dmat3 first = frameOf(from);
    const glm::dmat3 second = frameOf(to);
    if (from.size() == 1 || first[2] == Vec(0) || second[2] == Vec(0)) {
        const Vec goal = !hasFront && glm::dot(first[0], second[0]) < 0 ? -second[0] : second[0];
        const Vec axis = glm::cross(first[0], goal);
        return unit(axis) * std::atan2(lengthOf(axis), glm::dot(first[0], goal));
    }
    const glm::dquat q = glm::quat_cast(second * glm::transpose(first));
    const Vec axis = Vec(q.x, q.y, q.z) * (q.w < 0 ? -1.0 : 1.0);
    return unit(axis) * (2 * std::atan2(lengthOf(axis), std::abs(q.w)));
}

} // namespace

std::span<const Field> motionFieldsOf(const Geometry& geometry, bool withIdleTurn) {
    using Type = Motion<double>;
    using enum FieldRole;
    static constexpr std::array rigid{
        Field{"motion.translation", "Translation", Travel, motionAt<&Type::translation>},
        Field{"motion.turn", "Turn, in radians", Turn, motionAt<&Type::turn>},
        Field{"motion.pivot", "Pivot", Waypoint, pivotAt}};
    static constexpr std::array ofPoint{Field{"motion.to.position", "Ends at", Waypoint, cornerAt, 0}};
    static constexpr std::array ofCorners{Field{"motion.to.a", "a ends at", Waypoint, cornerAt, 0},
                                          Field{"motion.to.b", "b ends at", Waypoint, cornerAt, 1},
                                          Field{"motion.to.c", "c ends at", Waypoint, cornerAt, 2}};
    if (!geometry.motion) {
        return {};
    }
    if (!geometry.motion->to || !hasCorners(geometry)) {
        return std::span(rigid).first(
            geometry.motion->pivot ? 3 : (geometry.motion->turns() || withIdleTurn ? 2 : 1));
    }
    return isPoint(kindOf(geometry)) ? std::span<const Field>(ofPoint)
                                     : std::span(ofCorners).first(fieldsOf(kindOf(geometry)).size());
}

bool hasCorners(const Geometry& geometry) {
    const ShapeKind kind = kindOf(geometry);
    return kind == ShapeKind::Point || kind == ShapeKind::Segment || kind == ShapeKind::Triangle;
}

Geometry placeAt(const Geometry& geometry, double t) {
    return geometry.motion && t != 0 ? detail::placeAt(geometry, *geometry.motion, t) : atRest(geometry);
}

Vec pivotOf(const Geometry& geometry) {
    return detail::pivotOf(detail::partsOf(geometry), detail::motionOf(geometry));
}

Vec velocityAt(const Geometry& geometry, const Vec& point, double t, const Vec& direction) {
    const Motion<double> motion = detail::motionOf(geometry);
    if (!motion.to) {
        return motion.translation +
               glm::cross(motion.turn, point - pivotOf(geometry) - motion.translation * t);
    }
    std::vector<Vec> velocities = verticesOf(geometry);
    for (std::size_t i = 0; i < velocities.size(); ++i) {
        velocities[i] = (*motion.to)[i] - velocities[i];
    }
    return std::ranges::max(velocities, {},
                            [&](const Vec& velocity) { return glm::dot(velocity, direction); });
}

double travelOf(const Geometry& geometry) {
    if (!geometry.motion) {
        return 0;
    }
    const Motion<double>& motion = *geometry.motion;
    const std::vector<Vec> corners = motion.to ? verticesOf(geometry) : std::vector<Vec>();
    double farthest = lengthOf(motion.translation);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        farthest = std::max(farthest, lengthOf((*motion.to)[i] - corners[i]));
    }
    const Bounds bounds = motion.turns() ? visibleBounds(geometry) : Bounds{};
    return bounds.empty()
               ? farthest
               : farthest + lengthOf(motion.turn) * (lengthOf(bounds.center() - pivotOf(geometry)) +
                                                     lengthOf(bounds.max - bounds.center()));
}

Bounds sweptBounds(const Geometry& geometry) {
    Bounds bounds = enclosingBounds(geometry);
    if (!geometry.motion || !isFinite(bounds.max - bounds.min)) {
        return bounds;
    }
    const Motion<double>& motion = *geometry.motion;
    for (const Field& field : motion.to ? motionFieldsOf(geometry) : std::span<const Field>()) {
        bounds.include(field.vector(geometry));
    }
    const double arm = lengthOf(bounds.center() - pivotOf(geometry)) + lengthOf(bounds.max - bounds.center());
    const double swing = arm * std::min(lengthOf(motion.turn), 2.0);
    const double slack = swing + 1e-14 * (arm + maxAbs(bounds.center()) + maxAbs(motion.translation));
    return {bounds.min + glm::min(motion.translation, 0.0) - slack,
            bounds.max + glm::max(motion.translation, 0.0) + slack};
}

Geometry movingBetween(const Geometry& before, const Geometry& after) {
    Geometry moving = atRest(before);
    if (sameBits(moving, atRest(after))) {
        return moving;
    }
    Motion<double>& motion = moving.motion.emplace();
    if (hasCorners(before) && !before.pose) {
        const std::vector<Vec> from = verticesOf(before);
        const std::vector<Vec> to = verticesOf(after);
        motion.translation = to[0] - from[0];
        if (!std::ranges::equal(from, to,
                                [&](const Vec& p, const Vec& q) { return q - p == motion.translation; })) {
            motion = {.to = {{to[0], to[std::min<std::size_t>(1, to.size() - 1)], to.back()}}};
        }
        return moving;
    }
    const bool hasFront = kindOf(before) != ShapeKind::Plane && kindOf(before) != ShapeKind::Line;
    motion.turn = turnBetween(bearingsOf(before), bearingsOf(after), hasFront);
    const Vec pivot = pivotOf(moving);
    const bool keepsPose = before.pose && after.pose && sameBits(unposed(before), unposed(after));
    motion.translation = (keepsPose ? after.pose->position : anchorOf(after, pivot)) -
                         (keepsPose ? pivot : anchorOf(before, pivot));
    if (!keepsPose && before.pose && motion.turns()) {
        motion.pivot = anchorOf(before, pivot);
    }
    return moving;
}

} // namespace graze::viewer

#include "scene/sliding.hpp"

#include "scene/exact/closest.hpp"
#include "scene/exact/skeleton.hpp"
#include "scene/measure.hpp"
#include "scene/motion.hpp"
#include "scene/pose.hpp"

#include <algorithm>
#include <cmath>

namespace graze::viewer {
namespace {

using precise::Vector;

/// The origin and the direction of its track.
std::pair<Vector, Vector> exactTrackOf(const Geometry& parent, const Derivation& on) {
    const precise::Skeleton skeleton(parent);
    const std::size_t start = isLinear(skeleton.kind) ? 0 : *on.edge;
    const Vector& origin = skeleton.points[start];
    if (isUnbounded(skeleton.kind)) {
        return {origin, skeleton.edges.empty() ? Vector{0, 0, 0} : skeleton.edges[0]};
    }
    return {origin, skeleton.points[(start + 1) % skeleton.points.size()] - origin};
}

/// A frame that moves, turns and grows with the shape. A plane has none, so its points stay as near as they
/// can to where they were.
Affine frameOf(const Geometry& parent) {
    const Affine pose = affineOf(parent);
    const Affine aboutAnchor{pose.linear, anchorOf(parent)};
    return match(
        outlineOf(parent), [&](const Point<double>&) { return aboutAnchor; },
        [&](const Span&) { return aboutAnchor; }, [&](const HullSolid&) { return aboutAnchor; },
        [&](const Plane<double>&) { return Affine(pose); },
        [&](const HalfspaceSolid&) { return Affine(pose); }, [&](const MeshSurface&) { return Affine(pose); },
        [](const Triangle<double>& t) {
            return Affine{{t.b - t.a, t.c - t.a, glm::cross(unit(t.b - t.a), t.c - t.a)}, t.a};
        },
        [](const Solid& solid) {
            const Vec size = solid.halfExtents + solid.radius;
            return Affine{{solid.axes[0] * size.x, solid.axes[1] * size.y, solid.axes[2] * size.z},
                          solid.center};
        },
        [](const CurvedSolid& solid) { return Affine{solid.axes, solid.center}; });
}

/// Also in a frame that is flat, where each axis is taken by itself.
Vec coordinatesIn(const Affine& frame, const Vec& point) {
    const Vec offset = point - frame.offset;
    const Vec lengths(lengthOf(frame.linear[0]), lengthOf(frame.linear[1]), lengthOf(frame.linear[2]));
    const glm::dmat3 axes(unit(frame.linear[0]), unit(frame.linear[1]), unit(frame.linear[2]));
    Vec coordinates = std::abs(glm::determinant(axes)) > 1e-12 ? glm::inverse(axes) * offset : offset * axes;
    for (int i = 0; i < 3; ++i) {
        coordinates[i] = std::isfinite(coordinates[i] / lengths[i]) ? coordinates[i] / lengths[i] : 0;
    }
    return coordinates;
}

} // namespace

std::optional<Span> trackOf(const Geometry& parent, const Derivation& on) {
    if (!on.edge || kindOf(parent) != ShapeKind::Triangle) {
        return spanOf(parent);
    }
    const std::vector<Vec> corners = verticesOf(parent);
    return Span{corners[*on.edge], corners[(*on.edge + 1) % 3] - corners[*on.edge]};
}

std::optional<double> parameterOf(const Scene& scene, const Shape& shape) {
    const ShapePtr parent =
        shape.slides() && shape.from->parents.size() == 1 ? scene.find(shape.from->parents[0]) : nullptr;
    return parent && trackOf(parent->geometry, *shape.from) ? std::optional(shape.from->place.x)
                                                            : std::nullopt;
}

Vec placeNear(const Scene& scene, const Geometry& parent, const Derivation& on, const Vec& position) {
    const std::optional<Span> track = trackOf(parent, on);
    if (!track) {
        return coordinatesIn(frameOf(parent), precise::nearest(precise::closestOnSurface(
                                                  atRest(parent), position, scene.dimension)));
    }
    const auto [origin, direction] = exactTrackOf(parent, on);
    if (isZero(direction)) {
        return on.place;
    }
    const double along =
        precise::nearest(dot(precise::exactly(position) - origin, direction) / dot(direction, direction));
    const double t = std::clamp(along, track->first, track->last);
    // A point that was put at t = 0.3 and then rounded is at 0.3 again.
    for (int digits = 1; digits < 17 && std::isfinite(t); ++digits) {
        const double brief = parseNumber(briefText(t, digits)).value_or(t);
        if (std::isfinite(brief) &&
            precise::nearest(origin + direction * precise::Number(brief), scene.precision) == position) {
            return {std::clamp(brief, track->first, track->last), 0, 0};
        }
    }
    return {t, 0, 0};
}

Vec positionOn(const Scene& scene, const Geometry& parent, const Derivation& on) {
    const std::optional<Span> track = trackOf(parent, on);
    const Vec guess = track ? on.place : frameOf(parent).pointAt(on.place);
    if (!isFinite(guess)) {
        return guess;
    }
    if (!track) {
        return precise::nearest(precise::closestOnSurface(atRest(parent), guess, scene.dimension),
                                scene.precision);
    }
    const auto [origin, direction] = exactTrackOf(parent, on);
    const precise::Number t = std::clamp(on.place.x, track->first, track->last);
    return precise::nearest(origin + direction * t, scene.precision);
}

} // namespace graze::viewer

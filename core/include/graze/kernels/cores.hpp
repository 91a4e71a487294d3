// The five cores. Every shape is one of them, grown by a radius that may be 0.
// Box2D describes its shapes in the same way; Ericson calls them sphere-swept volumes (RTCD 4.5).
#pragma once

#include <graze/feature.hpp>
#include <graze/kernels/roles.hpp>
#include <graze/kernels/rounding.hpp>
#include <graze/kernels/vector.hpp>

#include <array>
#include <cstdint>
#include <cstdlib>

namespace graze::detail {

/// A point, and the feature of its shape that it lies on. The core of a point and of a sphere.
template <class S>
struct FeaturePoint {
    using Scalar = S;
    static constexpr CoreKind rank = CoreKind::Point;

    Vector<S> point{};
    Feature feature{};
};

/// origin + t·direction. The core of a line, ray, segment and capsule, and an edge of another core.
template <class S>
struct Linear {
    using Scalar = S;
    static constexpr CoreKind rank = CoreKind::Linear;

    Vector<S> origin{};
    Vector<S> direction{};
    Vector<S> end{};       ///< The point at t = 1, free of the rounding in direction. Only if hasEnd.
    bool hasStart = false; ///< t ≥ 0
    bool hasEnd = false;   ///< t ≤ 1
    Feature startFeature{};
    Feature innerFeature{};
    Feature endFeature{};
    int directionExponent = 0; ///< The power of two taken out of a line's or ray's direction.

    Vector<S> pointAt(const S& t) const { return origin + direction * t; }
    FeaturePoint<S> startPoint() const { return {origin, startFeature}; }
    FeaturePoint<S> endPoint() const {
        GRAZE_DETAIL_ASSERT(hasEnd);
        return {end, endFeature};
    }
    FeaturePoint<S> innerPoint(const S& t) const { return {pointAt(t), innerFeature}; }
};

template <class S>
Linear<S> segmentBetween(const FeaturePoint<S>& a, const FeaturePoint<S>& b, const Feature& inner = {}) {
    return {a.point, b.point - a.point, b.point, true, true, a.feature, inner, b.feature};
}

/// The points from low to high in the box's own coordinates. The axes of a rotated box are the rows of
/// an unnormalized rotation, so its coordinates need no division and are ‖axis‖ times too large.
template <class S>
struct Box {
    using Scalar = S;
    static constexpr CoreKind rank = CoreKind::Box;
    static constexpr std::size_t edgeCount = 12;
    using Sides = std::array<std::int8_t, 3>;

    Vector<S> low{};
    Vector<S> high{};
    bool rotated = false;
    Vector<S> center{}; ///< Where the coordinates are 0.
    std::array<Vector<S>, 3> axes{unitAxis<S>(0), unitAxis<S>(1), unitAxis<S>(2)};
    S axisSquared = S(1);

    Vector<S> components(const Vector<S>& v) const {
        return rotated ? Vector<S>{dot(axes[0], v), dot(axes[1], v), dot(axes[2], v)} : v;
    }
    Vector<S> coordinates(const Vector<S>& p) const { return rotated ? components(p - center) : p; }

    /// The inverses of components and coordinates.
    Vector<S> vectorAt(const Vector<S>& local) const {
        return rotated ? (axes[0] * local.x + axes[1] * local.y + axes[2] * local.z) / axisSquared : local;
    }
    Vector<S> pointAt(const Vector<S>& local) const { return rotated ? center + vectorAt(local) : local; }

    S worldSquared(const S& localSquared) const {
        return rotated ? localSquared / axisSquared : localSquared;
    }

    const S& face(std::size_t axis, int side) const {
        GRAZE_DETAIL_ASSERT(side == -1 || side == 1);
        return side < 0 ? low[axis] : high[axis];
    }

    static Feature featureOn(const Sides& sides) {
        constexpr std::array kinds{FeatureKind::Interior, FeatureKind::Face, FeatureKind::Edge,
                                   FeatureKind::Vertex};
        const int faces = std::abs(sides[0]) + std::abs(sides[1]) + std::abs(sides[2]);
        return {kinds[static_cast<std::size_t>(faces)], 0, sides};
    }

    FeaturePoint<S> corner(const Sides& sides) const {
        return {pointAt({face(0, sides[0]), face(1, sides[1]), face(2, sides[2])}), featureOn(sides)};
    }

    /// Edges 0-3 run along x, 4-7 along y and 8-11 along z.
    Linear<S> edge(std::size_t i) const {
        GRAZE_DETAIL_ASSERT(i < edgeCount);
        const std::size_t axis = i / 4;
        Sides inner{};
        inner[(axis + 1) % 3] = i % 2 == 0 ? -1 : 1;
        inner[(axis + 2) % 3] = i % 4 < 2 ? -1 : 1;
        Sides from = inner;
        Sides to = inner;
        from[axis] = -1;
        to[axis] = 1;
        return segmentBetween(corner(from), corner(to), featureOn(inner));
    }
};

/// normal·(p − anchor) + w = 0. The core of a plane, and the plane of a triangle or a flat box.
template <class S>
struct PlaneCore {
    using Scalar = S;
    static constexpr CoreKind rank = CoreKind::Plane;
    static constexpr std::size_t edgeCount = 0;
    static constexpr Feature feature{FeatureKind::Face};

    Vector<S> normal{};
    Vector<S> anchor{};
    S w{};
    int normalExponent = 0; ///< The power of two taken out of a plane's equation.

    /// ‖normal‖ times the signed distance.
    S height(const Vector<S>& p) const { return dot(normal, p - anchor) + w; }
    Vector<S> foot() const { return anchor - normal * (w / lengthSquared(normal)); }
};

/// The core of a triangle.
template <class S>
struct TriangleCore {
    using Scalar = S;
    static constexpr CoreKind rank = CoreKind::Triangle;
    static constexpr std::size_t edgeCount = 3;

    std::array<Vector<S>, 3> corners;
    std::array<Vector<S>, 3> directions; ///< Along ab, bc and ca, at any length.
    Vector<S> normal{};                  ///< 0 if there is no area.

    TriangleCore(const Vector<S>& a, const Vector<S>& b, const Vector<S>& c)
        : corners{a, b, c}, directions{balanced(b - a), balanced(c - b), balanced(a - c)},
          normal(balanced(accurateCross(directions[0], directions[1]))) {}

    FeaturePoint<S> corner(std::size_t i) const {
        GRAZE_DETAIL_ASSERT(i < corners.size());
        return {corners[i], {FeatureKind::Vertex, static_cast<std::uint8_t>(1U << i)}};
    }
    Linear<S> chord(std::size_t from, std::size_t to) const {
        return segmentBetween(corner(from), corner(to),
                              {FeatureKind::Edge, static_cast<std::uint8_t>(1U << from | 1U << to)});
    }
    Linear<S> edge(std::size_t i) const { return chord(i, (i + 1) % 3); }

    Linear<S> longestEdge() const {
        const auto size = [this](std::size_t i) { return lengthSquared(corners[(i + 1) % 3] - corners[i]); };
        const std::size_t ofTwo = size(0) < size(1) ? 1 : 0;
        return edge(size(ofTwo) < size(2) ? 2 : ofTwo);
    }

    PlaneCore<S> plane() const { return {normal, corners[0]}; }
    /// In the triangle's plane, perpendicular to edge i, and pointing inside.
    Vector<S> inward(std::size_t i) const { return cross(normal, directions[i]); }
};

template <class Core, template <class> class Kind>
inline constexpr bool isCore = std::is_same_v<Core, Kind<typename Core::Scalar>>;

/// Whether a shape with this core can have a radius.
template <class Core>
inline constexpr bool canBeRound = isCore<Core, FeaturePoint> || isCore<Core, Linear>;

template <class S>
FeaturePoint<S> translated(FeaturePoint<S> point, const Vector<S>& move) {
    point.point = point.point + move;
    return point;
}

template <class S>
Linear<S> translated(Linear<S> line, const Vector<S>& move) {
    line.origin = line.origin + move;
    line.end = line.end + move;
    return line;
}

/// A core grown by a radius.
template <class Core>
struct Body {
    Core core;
    typename Core::Scalar radius{};
};

} // namespace graze::detail

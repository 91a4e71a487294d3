// The one form in which the general algorithms see any shape: a few points, each perhaps swept by an
// ellipse, in the shape's own stored numbers. Each Description gives its shape's parts.
#pragma once

#include <graze/convex_shapes.hpp>
#include <graze/feature.hpp>

#include <span>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

enum class Extent : std::uint8_t { Bounded, Line, Ray, Plane, Halfspace };

/// The least face of a shape that holds a point.
struct Spanning {
    std::size_t count = 0;             ///< Of its corners; 0 for the inside of a solid.
    std::array<std::size_t, 3> points; ///< The least of their indices, in order.
    bool withinOval = false;           ///< The point is inside a flat ellipse, and not on its rim.

    /// Bit i is set for point i, for a shape of up to three.
    std::uint8_t bits() const {
        unsigned all = 0;
        for (std::size_t i = 0; i < count && i < points.size(); ++i) {
            all |= 1U << points[i];
        }
        return static_cast<std::uint8_t>(all);
    }
};

template <class T>
struct Parts {
    Feature (*featureOf)(const Spanning&);
    std::size_t count = 0;
    std::array<Vec3<T>, 8> few = {};
    T radius = 0; ///< It is added after the pose, and so stays round.
    Extent extent = Extent::Bounded;
    bool hasHit = false;    ///< A line, ray or segment.
    bool isPoint = false;   ///< And not merely collapsed to one.
    Vec3<T> direction = {}; ///< Of a line or ray, or the normal of a plane or half-space.
    T w = 0;
    const Vec3<T>* many = nullptr; ///< In place of `few`. The shape owns them.

    /// Bit i is set if an ellipsoid with these radii stands at point i. With two points it is the disc of
    /// radius radii.x across the line between them.
    std::uint8_t ovals = 0;
    Vec3<T> radii = {};

    /// The points and radii are then rotated, and moved by the centre, before any pose.
    const glm::qua<T>* rotation = nullptr;
    Vec3<T> center = {};
    const Pose<T>* pose = nullptr;

    std::span<const Vec3<T>> points() const { return {many != nullptr ? many : few.data(), count}; }
    /// A hull without points.
    bool isEmpty() const { return count == 0 && extent == Extent::Bounded; }
};

template <FeatureKind Kind>
Feature always(const Spanning& /*spanning*/) {
    return {Kind};
}

/// For a shape whose points are called a, b and c. `One` and `Two` are what that many of them span.
template <FeatureKind One, FeatureKind Two, bool NamesBoth = false>
Feature cornerFeature(const Spanning& spanning) {
    if (spanning.count == 1) {
        return {spanning.withinOval ? FeatureKind::Face : One, spanning.bits()};
    }
    if (spanning.count == 2) {
        return {Two, NamesBoth ? spanning.bits() : std::uint8_t{0}};
    }
    return {spanning.count == 0 ? FeatureKind::Interior : FeatureKind::Face};
}

/// Bit k of a corner's index says on which side of axis k it is.
template <class T>
Parts<T> boxParts(const Vec3<T>& low, const Vec3<T>& high) {
    Parts<T> parts{[](const Spanning& spanning) {
                       Feature feature;
                       int faces = 0;
                       for (std::size_t axis = 0; axis < 3 && spanning.count > 0; ++axis) {
                           const auto side = [&](std::size_t i) {
                               return spanning.points[i < spanning.count ? i : 0] >> axis & 1U;
                           };
                           if (side(0) == side(1) && side(0) == side(2)) {
                               feature.sides[axis] = side(0) == 0 ? -1 : 1;
                               ++faces;
                           }
                       }
                       constexpr std::array kinds{FeatureKind::Interior, FeatureKind::Face, FeatureKind::Edge,
                                                  FeatureKind::Vertex};
                       feature.kind = kinds[static_cast<std::size_t>(faces)];
                       return feature;
                   },
                   8};
    for (unsigned i = 0; i < 8; ++i) {
        parts.few[i] = {(i & 1U) != 0 ? high.x : low.x, (i & 2U) != 0 ? high.y : low.y,
                        (i & 4U) != 0 ? high.z : low.z};
    }
    return parts;
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

// Hulls, half-spaces and curved shapes, and poses for any shape. <graze/convex.hpp> has their queries.
#pragma once

#include <graze/mesh_shape.hpp>
#include <graze/shapes.hpp>

#include <array>
#include <optional>
#include <vector>

namespace GRAZE_DETAIL_NAMESPACE { // NOLINT(modernize-concat-nested-namespaces): the macro does

inline constexpr std::size_t maxHullPoints = 10'000;

/// The convex hull of one or more points, grown by the radius. They may repeat, lie inside or be coplanar.
template <class T>
struct Hull {
    std::vector<Vec3<T>> points;
    T radius = 0;
};

/// The solid normal·p + w ≤ 0. The normal may have any length but 0.
template <class T>
struct Halfspace {
    Vec3<T> normal;
    T w;
};

/// Solid, with flat ends at a and b, which must differ.
template <class T>
struct Cylinder {
    Vec3<T> a;
    Vec3<T> b;
    T radius;
};

/// Solid. `base` is the centre of its disc, and must differ from the apex.
template <class T>
struct Cone {
    Vec3<T> apex;
    Vec3<T> base;
    T radius;
};

/// Solid. Its radii lie along its own axes, which rotation/‖rotation‖ turns. A radius may be 0.
template <class T>
struct Ellipsoid {
    Vec3<T> center;
    Vec3<T> radii;
    glm::qua<T> rotation;
};

/// Any type of shape, known only at run time. The ten of AnyShape come first, in their order.
template <class T>
using AnyGeometry =
    std::variant<Point<T>, Line<T>, Ray<T>, Segment<T>, Plane<T>, Triangle<T>, Sphere<T>, Aabb<T>, Obb<T>,
                 Capsule<T>, Hull<T>, Halfspace<T>, Cylinder<T>, Cone<T>, Ellipsoid<T>, Mesh<T>>;

/// A scale, then the rotation by rotation/‖rotation‖, then a move. The radius of a sphere, capsule or hull
/// stays round: a uniform scale multiplies it, and a matrix leaves it alone.
template <class T>
struct Pose {
    Vec3<T> position = Vec3<T>(0);
    glm::qua<T> rotation = glm::identity<glm::qua<T>>();
    Vec3<T> scale = Vec3<T>(1);
    /// A matrix by its rows, which is taken as it is, in place of the rotation and the scale.
    std::optional<std::array<Vec3<T>, 3>> rows = {};

    /// From a matrix of GLM's with the move in its fourth column. A fourth row is ignored.
    template <class Matrix>
    static Pose fromMatrix(const Matrix& m) {
        const auto row = [&](int i) { return Vec3<T>(m[0][i], m[1][i], m[2][i]); };
        return {.position = Vec3<T>(m[3]), .rows = {{row(0), row(1), row(2)}}};
    }
};

/// A shape in its own coordinates, and where it stands. Their product is never rounded by graze::exact.
template <class S, class T>
struct Posed {
    S shape;
    Pose<T> pose;
};

template <class S, class T>
Posed<S, T> posed(S shape, const Pose<T>& pose) {
    return {std::move(shape), pose};
}

/// How a shape moves in the world's frame as t goes from 0 to 1. It turns, and then moves by t·translation.
template <class T>
struct Motion {
    Vec3<T> translation = Vec3<T>(0);
    Vec3<T> turn = Vec3<T>(0); ///< By the angle t·‖turn‖, in radians, around this axis.
    /// A point of the axis. Without it, that is the pose's position, or else the shape's centre.
    std::optional<Vec3<T>> pivot = {};
    /// In place of all that, for a point, segment or triangle: where each corner goes in a straight line.
    std::optional<std::array<Vec3<T>, 3>> to = {};

    bool turns() const { return turn != Vec3<T>(0); }
    bool onlyTranslates() const { return !to && !turns(); }
};

/// Any shape, with or without a pose and a motion. Every answer but the impact is for t = 0.
template <class T>
struct AnyPosed {
    AnyGeometry<T> shape;
    std::optional<Pose<T>> pose;
    std::optional<Motion<T>> motion;

    AnyPosed() = default;
    template <class S>
        requires std::is_constructible_v<AnyGeometry<T>, S>
    AnyPosed(S local, std::optional<Pose<T>> place = {}) : shape(std::move(local)), pose(std::move(place)) {}
    AnyPosed(const AnyShape<T>& local)
        : shape(std::visit([](const auto& s) { return AnyGeometry<T>(s); }, local)) {}
    template <class S>
    AnyPosed(const Posed<S, T>& both) : AnyPosed(both.shape) {
        pose = both.pose;
    }
};

} // namespace GRAZE_DETAIL_NAMESPACE

namespace graze::detail {

template <class S>
struct GeneralTraits {};

template <template <class> class S, class T>
    requires std::is_floating_point_v<T> && std::is_constructible_v<AnyPosed<T>, S<T>>
struct GeneralTraits<S<T>> {
    using Scalar = T;
};

template <class First, class... More>
struct GeneralTraits<std::variant<First, More...>> : GeneralTraits<First> {};

template <class S, class T>
struct GeneralTraits<Posed<S, T>> : GeneralTraits<S> {};

template <class S>
using GeneralScalar = typename GeneralTraits<S>::Scalar;

} // namespace graze::detail

namespace graze {

/// The shape with its motion, for `evaluate`, `firstImpact` and `trace`.
template <class S>
auto moving(const S& shape, const Motion<detail::GeneralScalar<S>>& motion) {
    AnyPosed<detail::GeneralScalar<S>> any(shape);
    any.motion = motion;
    return any;
}

/// Any shape: typed or a variant, with or without a pose.
template <class S>
concept GeneralShape = requires { typename detail::GeneralScalar<S>; };

/// Two shapes that the queries on the ten simple shapes do not take.
template <class A, class B>
concept GeneralPair = GeneralShape<A> && GeneralShape<B> && !(Shape<A> && Shape<B>) &&
                      !(std::is_same_v<A, B> && std::is_same_v<A, AnyShape<detail::GeneralScalar<A>>>);

} // namespace graze

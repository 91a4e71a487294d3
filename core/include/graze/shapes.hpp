// The ten shapes. All are closed sets, and a collapsed shape means what is left of it.
#pragma once

#include <graze/config.hpp>

#include <glm/gtc/quaternion.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <type_traits>
#include <variant>

namespace GRAZE_DETAIL_NAMESPACE { // NOLINT(modernize-concat-nested-namespaces): the macro does

template <class T>
using Vec3 = glm::vec<3, T>;

template <class T>
struct Point {
    Vec3<T> position;
};

/// origin + t·direction for every t. The direction may have any length.
template <class T>
struct Line {
    Vec3<T> origin;
    Vec3<T> direction;
};

/// origin + t·direction for t ≥ 0. The direction may have any length.
template <class T>
struct Ray {
    Vec3<T> origin;
    Vec3<T> direction;
};

/// a + t·(b − a) for 0 ≤ t ≤ 1.
template <class T>
struct Segment {
    Vec3<T> a;
    Vec3<T> b;
};

/// The surface normal·p + w = 0, not a half-space. The normal may have any length but 0.
template <class T>
struct Plane {
    Vec3<T> normal;
    T w;

    /// From (n, w) with n·p + w = 0, the form that graze::Distance takes.
    static Plane fromEquation(const glm::vec<4, T>& plane) { return {Vec3<T>(plane), plane.w}; }

    /// From (n, d) with n·p = d, the form that the named intersection tests take.
    static Plane fromHesse(const glm::vec<4, T>& plane) { return {Vec3<T>(plane), -plane.w}; }
};

/// Filled and two-sided.
template <class T>
struct Triangle {
    Vec3<T> a;
    Vec3<T> b;
    Vec3<T> c;
};

/// Solid.
template <class T>
struct Sphere {
    Vec3<T> center;
    T radius;
};

/// A solid box along the axes.
template <class T>
struct Aabb {
    Vec3<T> min;
    Vec3<T> max;
};

/// A solid box, rotated by exactly rotation/‖rotation‖.
template <class T>
struct Obb {
    Vec3<T> center;
    Vec3<T> halfExtents;
    glm::qua<T> rotation;
};

/// Every point within radius of the segment ab.
template <class T>
struct Capsule {
    Vec3<T> a;
    Vec3<T> b;
    T radius;
};

/// A shape whose kind is known only at run time.
template <class T>
using AnyShape = std::variant<Point<T>, Line<T>, Ray<T>, Segment<T>, Plane<T>, Triangle<T>, Sphere<T>,
                              Aabb<T>, Obb<T>, Capsule<T>>;

} // namespace GRAZE_DETAIL_NAMESPACE

namespace graze::detail {

template <class S>
struct ShapeTraits {};

template <template <class> class S, class T>
    requires std::is_floating_point_v<T> && std::is_constructible_v<AnyShape<T>, S<T>>
struct ShapeTraits<S<T>> {
    using Scalar = T;
};

} // namespace graze::detail

namespace graze {

/// The number type of a shape: float for Ray<float>.
template <class S>
using ScalarOf = typename detail::ShapeTraits<S>::Scalar;

/// One of the ten shapes, with its kind known at compile time.
template <class S>
concept Shape = requires { typename ScalarOf<S>; };

/// A line, a ray or a segment: the shapes that have a first hit.
template <class S>
concept LinearShape =
    Shape<S> && (std::is_same_v<S, Line<ScalarOf<S>>> || std::is_same_v<S, Ray<ScalarOf<S>>> ||
                 std::is_same_v<S, Segment<ScalarOf<S>>>);

} // namespace graze

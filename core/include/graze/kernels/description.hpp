// All that is particular to each shape: its fields, and the core and radius that it amounts to.
// Validation, conversion, scaling and every query read this. A shape without a description does not compile.
#pragma once

#include <graze/kernels/cores.hpp>
#include <graze/kernels/rotation.hpp>
#include <graze/shapes.hpp>

#include <string_view>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

enum class FieldRole : std::uint8_t {
    Position,
    Length,    ///< Not negative.
    Direction, ///< Of any length.
    Normal,    ///< Of any length but 0.
    Offset,    ///< A distance from the origin, times the length of the shape's normal.
    Rotation,  ///< A quaternion of any length but 0.
};

struct ShapeField {
    FieldRole role;
    std::string_view key; ///< In a scene file.
    // The causes that validate gives.
    std::string_view notFinite;
    std::string_view notAllowed = {};
};

inline constexpr ShapeField aField{FieldRole::Position, "a", "a is not finite"};
inline constexpr ShapeField bField{FieldRole::Position, "b", "b is not finite"};
inline constexpr ShapeField centerField{FieldRole::Position, "center", "center is not finite"};
inline constexpr ShapeField originField{FieldRole::Position, "origin", "origin is not finite"};
inline constexpr ShapeField directionField{FieldRole::Direction, "direction", "direction is not finite"};
inline constexpr ShapeField radiusField{FieldRole::Length, "radius", "radius is not finite",
                                        "radius is negative"};

/// `fields(visit, shapes...)` calls visit with each ShapeField, and that member of each of the shapes.
/// `body(shape, units)` gives the core and the radius in the kernels' numbers.
/// `isInOrder(shape)` and its cause `disorder` are for a shape whose fields constrain each other.
template <class Shape>
struct Description;

template <class S>
class Units;

template <class T>
struct Description<Point<T>> {
    static void fields(const auto& visit, auto&... s) {
        visit({FieldRole::Position, "position", "position is not finite"}, s.position...);
    }

    template <class S>
    static Body<FeaturePoint<S>> body(const Point<T>& s, const Units<S>& units) {
        return {{units.pointIn(s.position), {FeatureKind::Point}}};
    }
};

template <class T>
struct Description<Line<T>> {
    static void fields(const auto& visit, auto&... s) {
        visit(originField, s.origin...);
        visit(directionField, s.direction...);
    }

    template <class S>
    static Body<Linear<S>> body(const Line<T>& s, const Units<S>& units) {
        return {units.lineIn(s.origin, s.direction)};
    }
};

template <class T>
struct Description<Ray<T>> {
    static void fields(const auto& visit, auto&... s) { Description<Line<T>>::fields(visit, s...); }

    template <class S>
    static Body<Linear<S>> body(const Ray<T>& s, const Units<S>& units) {
        Linear<S> ray = units.lineIn(s.origin, s.direction);
        ray.hasStart = true;
        ray.startFeature = {FeatureKind::Origin};
        return {ray};
    }
};

template <class T>
struct Description<Segment<T>> {
    static void fields(const auto& visit, auto&... s) {
        visit(aField, s.a...);
        visit(bField, s.b...);
    }

    template <class S>
    static Body<Linear<S>> body(const Segment<T>& s, const Units<S>& units) {
        return {segmentBetween<S>({units.pointIn(s.a), {FeatureKind::Vertex, 1}},
                                  {units.pointIn(s.b), {FeatureKind::Vertex, 2}})};
    }
};

template <class T>
struct Description<Plane<T>> {
    static void fields(const auto& visit, auto&... s) {
        visit({FieldRole::Normal, "normal", "normal is not finite", "normal is zero"}, s.normal...);
        visit({FieldRole::Offset, "w", "w is not finite"}, s.w...);
    }

    template <class S>
    static Body<PlaneCore<S>> body(const Plane<T>& s, const Units<S>& units) {
        const int exponent = units.directionExponent(s.normal);
        const S w = units.scalarIn(s.w, exponent + units.exponent());
        return {{units.vectorIn(s.normal, exponent), {}, w, exponent}};
    }
};

template <class T>
struct Description<Triangle<T>> {
    static void fields(const auto& visit, auto&... s) {
        visit(aField, s.a...);
        visit(bField, s.b...);
        visit({FieldRole::Position, "c", "c is not finite"}, s.c...);
    }

    template <class S>
    static Body<TriangleCore<S>> body(const Triangle<T>& s, const Units<S>& units) {
        return {{units.pointIn(s.a), units.pointIn(s.b), units.pointIn(s.c)}};
    }
};

template <class T>
struct Description<Sphere<T>> {
    static void fields(const auto& visit, auto&... s) {
        visit(centerField, s.center...);
        visit(radiusField, s.radius...);
    }

    template <class S>
    static Body<FeaturePoint<S>> body(const Sphere<T>& s, const Units<S>& units) {
        return {{units.pointIn(s.center), {FeatureKind::Surface}}, units.lengthIn(s.radius)};
    }
};

template <class T>
struct Description<Aabb<T>> {
    static void fields(const auto& visit, auto&... s) {
        visit({FieldRole::Position, "min", "min is not finite"}, s.min...);
        visit({FieldRole::Position, "max", "max is not finite"}, s.max...);
    }

    static constexpr std::array<std::string_view, 2> disorder{"min", "min is greater than max"};
    static bool isInOrder(const Aabb<T>& s) {
        return s.min.x <= s.max.x && s.min.y <= s.max.y && s.min.z <= s.max.z;
    }

    template <class S>
    static Body<Box<S>> body(const Aabb<T>& s, const Units<S>& units) {
        return {{units.pointIn(s.min), units.pointIn(s.max)}};
    }
};

template <class T>
struct Description<Obb<T>> {
    static void fields(const auto& visit, auto&... s) {
        visit(centerField, s.center...);
        visit({FieldRole::Length, "half_extents", "a half extent is not finite", "a half extent is negative"},
              s.halfExtents...);
        visit({FieldRole::Rotation, "rotation", "rotation is not finite", "rotation is zero"}, s.rotation...);
    }

    template <class S>
    static Body<Box<S>> body(const Obb<T>& s, const Units<S>& units) {
        const Rotation<S> rotation = units.rotationIn(s.rotation);
        const Vector<S> high = units.pointIn(s.halfExtents) * rotation.scale;
        return {{-high, high, true, units.pointIn(s.center), rotation.axes, square(rotation.scale)}};
    }
};

template <class T>
struct Description<Capsule<T>> {
    static void fields(const auto& visit, auto&... s) {
        visit(aField, s.a...);
        visit(bField, s.b...);
        visit(radiusField, s.radius...);
    }

    template <class S>
    static Body<Linear<S>> body(const Capsule<T>& s, const Units<S>& units) {
        return {segmentBetween<S>({units.pointIn(s.a), {FeatureKind::Cap, 1}},
                                  {units.pointIn(s.b), {FeatureKind::Cap, 2}}, {FeatureKind::Side}),
                units.lengthIn(s.radius)};
    }
};

/// Calls visit with each number of a field, taken from each of the values. It goes by the members' names,
/// which do not depend on GLM's layout.
template <class Visit, class First, class... More>
inline void forEachNumber(const Visit& visit, First& first, More&... more) {
    if constexpr (std::is_arithmetic_v<First>) {
        visit(first, more...);
    } else {
        if constexpr (requires { first.w; }) {
            visit(first.w, more.w...);
        }
        visit(first.x, more.x...);
        visit(first.y, more.y...);
        visit(first.z, more.z...);
    }
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

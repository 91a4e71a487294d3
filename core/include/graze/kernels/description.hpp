// All that is particular to each shape: its fields, and the core and radius that it amounts to.
// Validation, conversion, scaling and every query read this. A shape without a description does not compile.
#pragma once

#include <graze/convex/parts.hpp>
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
/// `parts(shape)` gives what the general algorithms of convex/ need, which serve any shape without a body.
/// `isInOrder(shape)` and its cause `disorder` are for a shape whose fields constrain each other.
template <class Shape>
struct Description;

template <class S>
concept Typed = requires { Description<S>::parts; };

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

    static Parts<T> parts(const Point<T>& s) {
        return {.featureOf = always<FeatureKind::Point>, .count = 1, .few = {s.position}, .isPoint = true};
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

    static Parts<T> parts(const Line<T>& s) {
        return {always<FeatureKind::Interior>, 1, {s.origin}, 0, Extent::Line, true, false, s.direction};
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

    static Parts<T> parts(const Ray<T>& s) {
        return {always<FeatureKind::Interior>, 1, {s.origin}, 0, Extent::Ray, true, false, s.direction};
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

    static Parts<T> parts(const Segment<T>& s) {
        return {cornerFeature<FeatureKind::Vertex, FeatureKind::Interior>,
                2,
                {s.a, s.b},
                0,
                Extent::Bounded,
                true};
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

    static Parts<T> parts(const Plane<T>& s) {
        return {
            .featureOf = always<FeatureKind::Face>, .extent = Extent::Plane, .direction = s.normal, .w = s.w};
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

    static Parts<T> parts(const Triangle<T>& s) {
        return {cornerFeature<FeatureKind::Vertex, FeatureKind::Edge, true>, 3, {s.a, s.b, s.c}};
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

    static Parts<T> parts(const Sphere<T>& s) {
        return {always<FeatureKind::Surface>, 1, {s.center}, s.radius};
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

    static Parts<T> parts(const Aabb<T>& s) { return boxParts(s.min, s.max); }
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

    static Parts<T> parts(const Obb<T>& s) {
        Parts<T> box = boxParts(-s.halfExtents, s.halfExtents);
        box.rotation = &s.rotation;
        box.center = s.center;
        return box;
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

    static Parts<T> parts(const Capsule<T>& s) {
        return {cornerFeature<FeatureKind::Cap, FeatureKind::Side>, 2, {s.a, s.b}, s.radius};
    }
};

template <class T>
struct Description<Hull<T>> {
    static void fields(const auto& visit, auto&... s) {
        visit({FieldRole::Position, "points", "a point is not finite"}, s.points...);
        visit(radiusField, s.radius...);
    }

    static constexpr std::array<std::string_view, 2> disorder{"points", "a hull has from 1 to 10000 points"};
    static bool isInOrder(const Hull<T>& s) { return !s.points.empty() && s.points.size() <= maxHullPoints; }

    static Feature featureOf(const Spanning& spanning) {
        constexpr std::array kinds{FeatureKind::Interior, FeatureKind::Vertex, FeatureKind::Edge,
                                   FeatureKind::Face};
        Feature feature{kinds[spanning.count < 3 ? spanning.count : 3]};
        for (std::size_t i = 0; i < spanning.count && i < 3; ++i) {
            feature.points[i] = static_cast<std::uint16_t>(spanning.points[i] + 1);
        }
        return feature;
    }

    static Parts<T> parts(const Hull<T>& s) {
        return {
            .featureOf = featureOf, .count = s.points.size(), .radius = s.radius, .many = s.points.data()};
    }
};

template <class T>
struct Description<Halfspace<T>> {
    static void fields(const auto& visit, auto&... s) { Description<Plane<T>>::fields(visit, s...); }

    static Parts<T> parts(const Halfspace<T>& s) {
        return {.featureOf = always<FeatureKind::Face>,
                .extent = Extent::Halfspace,
                .direction = s.normal,
                .w = s.w};
    }
};

template <class T>
struct Description<Cylinder<T>> {
    static void fields(const auto& visit, auto&... s) { Description<Capsule<T>>::fields(visit, s...); }

    static constexpr std::array<std::string_view, 2> disorder{
        "b", "a and b are the same point, which leaves no axis"};
    static bool isInOrder(const Cylinder<T>& s) { return s.a != s.b; }

    static Parts<T> parts(const Cylinder<T>& s) {
        return {.featureOf = cornerFeature<FeatureKind::Rim, FeatureKind::Side>,
                .count = 2,
                .few = {s.a, s.b},
                .ovals = 0b11,
                .radii = Vec3<T>(s.radius)};
    }
};

template <class T>
struct Description<Cone<T>> {
    static void fields(const auto& visit, auto&... s) {
        visit({FieldRole::Position, "apex", "apex is not finite"}, s.apex...);
        visit({FieldRole::Position, "base", "base is not finite"}, s.base...);
        visit(radiusField, s.radius...);
    }

    static constexpr std::array<std::string_view, 2> disorder{
        "base", "apex and base are the same point, which leaves no axis"};
    static bool isInOrder(const Cone<T>& s) { return s.apex != s.base; }

    static Feature featureOf(const Spanning& spanning) {
        const Feature end = cornerFeature<FeatureKind::Rim, FeatureKind::Side>(spanning);
        return {end.corners == 1 ? FeatureKind::Apex : end.kind};
    }

    static Parts<T> parts(const Cone<T>& s) {
        return {.featureOf = featureOf,
                .count = 2,
                .few = {s.apex, s.base},
                .ovals = 0b10,
                .radii = Vec3<T>(s.radius)};
    }
};

template <class T>
struct Description<Ellipsoid<T>> {
    static void fields(const auto& visit, auto&... s) {
        visit(centerField, s.center...);
        visit({FieldRole::Length, "radii", "a radius is not finite", "a radius is negative"}, s.radii...);
        visit({FieldRole::Rotation, "rotation", "rotation is not finite", "rotation is zero"}, s.rotation...);
    }

    static Parts<T> parts(const Ellipsoid<T>& s) {
        return {.featureOf = always<FeatureKind::Surface>,
                .count = 1,
                .few = {Vec3<T>(0)},
                .ovals = 1,
                .radii = s.radii,
                .rotation = &s.rotation,
                .center = s.center};
    }
};

/// Its parts are those of its bounds, which give its size and frame. mesh/ answers its queries.
template <class T>
struct Description<Mesh<T>> {
    static void fields(const auto& /*visit*/, auto&... /*s*/) {}

    static Parts<T> parts(const Mesh<T>& s) {
        const auto& nodes = dataOf(s).nodes;
        const auto [low, high] = nodes.empty() ? TreeBox<T>{{}, {}} : nodes[0].box;
        return boxParts<T>({low[0], low[1], low[2]}, {high[0], high[1], high[2]});
    }
};

/// A list that is being filled takes the length of the one that is read.
template <class List>
void fitLength(List& list, std::size_t length) {
    if constexpr (requires { list.resize(length); }) {
        list.resize(length);
    }
}

/// Calls visit with each number of a field, taken from each of the values. It goes by the members' names,
/// which do not depend on GLM's layout.
template <class Visit, class First, class... More>
inline void forEachNumber(const Visit& visit, First& first, More&... more) {
    if constexpr (std::is_arithmetic_v<First>) {
        visit(first, more...);
    } else if constexpr (requires { first.size(); }) {
        (fitLength(more, first.size()), ...);
        for (std::size_t i = 0; i < first.size(); ++i) {
            forEachNumber(visit, first[i], more[i]...);
        }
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

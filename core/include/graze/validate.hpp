// Whether a shape describes a set of points at all. Collapsed shapes do.
#pragma once

#include <graze/shapes.hpp>

#include <cmath>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace graze {

/// Why a shape is invalid. Both views refer to string literals.
struct Defect {
    std::string_view field; ///< The key in a scene file: "half_extents".
    std::string_view cause; ///< A whole phrase: "radius is negative".

    friend bool operator==(const Defect&, const Defect&) = default;
};

namespace detail {

struct Requirement {
    bool holds;
    Defect otherwise;
};

inline std::optional<Defect> firstDefect(std::initializer_list<Requirement> requirements) {
    for (const Requirement& requirement : requirements) {
        if (!requirement.holds) {
            return requirement.otherwise;
        }
    }
    return std::nullopt;
}

template <class T>
bool isFinite(const Vec3<T>& v) {
    return std::isfinite(v.x) && std::isfinite(v.y) && std::isfinite(v.z);
}

template <class T>
bool isAtMost(const Vec3<T>& a, const Vec3<T>& b) {
    return a.x <= b.x && a.y <= b.y && a.z <= b.z;
}

template <class T>
std::optional<Defect> validateDirected(const Vec3<T>& origin, const Vec3<T>& direction) {
    return firstDefect({{isFinite(origin), {"origin", "origin is not finite"}},
                        {isFinite(direction), {"direction", "direction is not finite"}}});
}

template <class T>
std::optional<Defect> validateRadius(T radius) {
    return firstDefect({{std::isfinite(radius), {"radius", "radius is not finite"}},
                        {radius >= 0, {"radius", "radius is negative"}}});
}

} // namespace detail

/// The first fault of a shape, or nothing if it is valid.
template <class T>
std::optional<Defect> validate(const Point<T>& s) {
    return detail::firstDefect({{detail::isFinite(s.position), {"position", "position is not finite"}}});
}

template <class T>
std::optional<Defect> validate(const Line<T>& s) {
    return detail::validateDirected(s.origin, s.direction);
}

template <class T>
std::optional<Defect> validate(const Ray<T>& s) {
    return detail::validateDirected(s.origin, s.direction);
}

template <class T>
std::optional<Defect> validate(const Segment<T>& s) {
    return detail::firstDefect({{detail::isFinite(s.a), {"a", "a is not finite"}},
                                {detail::isFinite(s.b), {"b", "b is not finite"}}});
}

template <class T>
std::optional<Defect> validate(const Plane<T>& s) {
    return detail::firstDefect({{detail::isFinite(s.normal), {"normal", "normal is not finite"}},
                                {std::isfinite(s.w), {"w", "w is not finite"}},
                                {s.normal != Vec3<T>(0), {"normal", "normal is zero"}}});
}

template <class T>
std::optional<Defect> validate(const Triangle<T>& s) {
    const auto defect = validate(Segment<T>{s.a, s.b});
    return defect ? defect : detail::firstDefect({{detail::isFinite(s.c), {"c", "c is not finite"}}});
}

template <class T>
std::optional<Defect> validate(const Sphere<T>& s) {
    const auto defect =
        detail::firstDefect({{detail::isFinite(s.center), {"center", "center is not finite"}}});
    return defect ? defect : detail::validateRadius(s.radius);
}

template <class T>
std::optional<Defect> validate(const Aabb<T>& s) {
    return detail::firstDefect({{detail::isFinite(s.min), {"min", "min is not finite"}},
                                {detail::isFinite(s.max), {"max", "max is not finite"}},
                                {detail::isAtMost(s.min, s.max), {"min", "min is greater than max"}}});
}

template <class T>
std::optional<Defect> validate(const Obb<T>& s) {
    const Vec3<T> zero(0);
    const Vec3<T> axis(s.rotation.x, s.rotation.y, s.rotation.z);
    return detail::firstDefect(
        {{detail::isFinite(s.center), {"center", "center is not finite"}},
         {detail::isFinite(s.halfExtents), {"half_extents", "a half extent is not finite"}},
         {detail::isFinite(axis) && std::isfinite(s.rotation.w), {"rotation", "rotation is not finite"}},
         {detail::isAtMost(zero, s.halfExtents), {"half_extents", "a half extent is negative"}},
         {axis != zero || s.rotation.w != 0, {"rotation", "rotation is zero"}}});
}

template <class T>
std::optional<Defect> validate(const Capsule<T>& s) {
    const auto defect = validate(Segment<T>{s.a, s.b});
    return defect ? defect : detail::validateRadius(s.radius);
}

template <class T>
std::optional<Defect> validate(const AnyShape<T>& shape) {
    return std::visit([](const auto& s) { return validate(s); }, shape);
}

} // namespace graze

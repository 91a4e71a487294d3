// The same shape in another precision. Widening is exact; narrowing rounds each field once.
#pragma once

#include <graze/shapes.hpp>

namespace graze {

template <class To, class T>
Point<To> convert(const Point<T>& s) {
    return {Vec3<To>(s.position)};
}

template <class To, class T>
Line<To> convert(const Line<T>& s) {
    return {Vec3<To>(s.origin), Vec3<To>(s.direction)};
}

template <class To, class T>
Ray<To> convert(const Ray<T>& s) {
    return {Vec3<To>(s.origin), Vec3<To>(s.direction)};
}

template <class To, class T>
Segment<To> convert(const Segment<T>& s) {
    return {Vec3<To>(s.a), Vec3<To>(s.b)};
}

template <class To, class T>
Plane<To> convert(const Plane<T>& s) {
    return {Vec3<To>(s.normal), static_cast<To>(s.w)};
}

template <class To, class T>
Triangle<To> convert(const Triangle<T>& s) {
    return {Vec3<To>(s.a), Vec3<To>(s.b), Vec3<To>(s.c)};
}

template <class To, class T>
Sphere<To> convert(const Sphere<T>& s) {
    return {Vec3<To>(s.center), static_cast<To>(s.radius)};
}

template <class To, class T>
Aabb<To> convert(const Aabb<T>& s) {
    return {Vec3<To>(s.min), Vec3<To>(s.max)};
}

template <class To, class T>
Obb<To> convert(const Obb<T>& s) {
    return {Vec3<To>(s.center), Vec3<To>(s.halfExtents), glm::qua<To>(s.rotation)};
}

template <class To, class T>
Capsule<To> convert(const Capsule<T>& s) {
    return {Vec3<To>(s.a), Vec3<To>(s.b), static_cast<To>(s.radius)};
}

template <class To, class T>
AnyShape<To> convert(const AnyShape<T>& shape) {
    return std::visit([](const auto& s) { return AnyShape<To>(convert<To>(s)); }, shape);
}

} // namespace graze

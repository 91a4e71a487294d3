// Named tests among triangles, spheres, boxes and planes.
// A plane is the vec4 (n, d) with n·p = d. graze::Distance takes (n, w) with n·p + w = 0, so w = −d.
#pragma once

#include <graze/queries.hpp>

#include <type_traits>

namespace graze {

template <class T>
bool triangleIntersectsTriangle(const Vec3<T>& p1, const Vec3<T>& p2, const Vec3<T>& p3,
                                const Vec3<T>& otherP1, const Vec3<T>& otherP2, const Vec3<T>& otherP3) {
    return intersects(Triangle<T>{p1, p2, p3}, Triangle<T>{otherP1, otherP2, otherP3});
}

template <class T>
bool triangleIntersectsSphere(const Vec3<T>& p1, const Vec3<T>& p2, const Vec3<T>& p3, const Vec3<T>& center,
                              std::type_identity_t<T> radius) {
    return intersects(Triangle<T>{p1, p2, p3}, Sphere<T>{center, radius});
}

template <class T>
bool triangleIntersectsAABB(const Vec3<T>& p1, const Vec3<T>& p2, const Vec3<T>& p3, const Vec3<T>& min,
                            const Vec3<T>& max) {
    return intersects(Triangle<T>{p1, p2, p3}, Aabb<T>{min, max});
}

template <class T>
bool triangleIntersectsPlane(const Vec3<T>& p1, const Vec3<T>& p2, const Vec3<T>& p3,
                             const glm::vec<4, T>& plane) {
    return intersects(Triangle<T>{p1, p2, p3}, Plane<T>::fromHesse(plane));
}

template <class T>
bool sphereIntersectsSphere(const Vec3<T>& center, std::type_identity_t<T> radius, const Vec3<T>& otherCenter,
                            std::type_identity_t<T> otherRadius) {
    return intersects(Sphere<T>{center, radius}, Sphere<T>{otherCenter, otherRadius});
}

template <class T>
bool sphereIntersectsAABB(const Vec3<T>& center, std::type_identity_t<T> radius, const Vec3<T>& min,
                          const Vec3<T>& max) {
    return intersects(Sphere<T>{center, radius}, Aabb<T>{min, max});
}

template <class T>
bool sphereIntersectsPlane(const Vec3<T>& center, std::type_identity_t<T> radius,
                           const glm::vec<4, T>& plane) {
    return intersects(Sphere<T>{center, radius}, Plane<T>::fromHesse(plane));
}

template <class T>
bool aabbIntersectsAABB(const Vec3<T>& min, const Vec3<T>& max, const Vec3<T>& otherMin,
                        const Vec3<T>& otherMax) {
    return intersects(Aabb<T>{min, max}, Aabb<T>{otherMin, otherMax});
}

template <class T>
bool aabbIntersectsPlane(const Vec3<T>& min, const Vec3<T>& max, const glm::vec<4, T>& plane) {
    return intersects(Aabb<T>{min, max}, Plane<T>::fromHesse(plane));
}

template <class T>
bool planeIntersectsPlane(const glm::vec<4, T>& plane, const glm::vec<4, T>& otherPlane) {
    return intersects(Plane<T>::fromHesse(plane), Plane<T>::fromHesse(otherPlane));
}

} // namespace graze

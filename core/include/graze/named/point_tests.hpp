// Named tests of a point against each primitive. It counts as inside within `tolerance` of one.
// A plane is the vec4 (n, d) with n·p = d. graze::Distance takes (n, w) with n·p + w = 0, so w = −d.
#pragma once

#include <graze/queries.hpp>

#include <type_traits>

namespace graze {

template <class T>
bool pointIntersectsPoint(const Vec3<T>& point, const Vec3<T>& otherPoint,
                          std::type_identity_t<T> tolerance = 0) {
    return intersects(Point<T>{point}, Point<T>{otherPoint}, tolerance);
}

template <class T>
bool pointIntersectsLine(const Vec3<T>& point, const Vec3<T>& pos, const Vec3<T>& dir,
                         std::type_identity_t<T> tolerance = 0) {
    return intersects(Point<T>{point}, Line<T>{pos, dir}, tolerance);
}

template <class T>
bool pointIntersectsRay(const Vec3<T>& point, const Vec3<T>& pos, const Vec3<T>& dir,
                        std::type_identity_t<T> tolerance = 0) {
    return intersects(Point<T>{point}, Ray<T>{pos, dir}, tolerance);
}

template <class T>
bool pointIntersectsLineSegment(const Vec3<T>& point, const Vec3<T>& pos1, const Vec3<T>& pos2,
                                std::type_identity_t<T> tolerance = 0) {
    return intersects(Point<T>{point}, Segment<T>{pos1, pos2}, tolerance);
}

template <class T>
bool pointIntersectsTriangle(const Vec3<T>& point, const Vec3<T>& p1, const Vec3<T>& p2, const Vec3<T>& p3,
                             std::type_identity_t<T> tolerance = 0) {
    return intersects(Point<T>{point}, Triangle<T>{p1, p2, p3}, tolerance);
}

template <class T>
bool pointIntersectsSphere(const Vec3<T>& point, const Vec3<T>& center, std::type_identity_t<T> radius,
                           std::type_identity_t<T> tolerance = 0) {
    return intersects(Point<T>{point}, Sphere<T>{center, radius}, tolerance);
}

template <class T>
bool pointIntersectsAABB(const Vec3<T>& point, const Vec3<T>& min, const Vec3<T>& max,
                         std::type_identity_t<T> tolerance = 0) {
    return intersects(Point<T>{point}, Aabb<T>{min, max}, tolerance);
}

template <class T>
bool pointIntersectsPlane(const Vec3<T>& point, const glm::vec<4, T>& plane,
                          std::type_identity_t<T> tolerance = 0) {
    return intersects(Point<T>{point}, Plane<T>::fromHesse(plane), tolerance);
}

/// A box along the axes, by its centre and whole edge lengths.
template <class T>
bool pointIntersectsBox(const Vec3<T>& point, const Vec3<T>& center, const Vec3<T>& edgeLengths,
                        std::type_identity_t<T> tolerance = 0) {
    return intersects(Point<T>{point}, Obb<T>{center, edgeLengths / T(2), glm::identity<glm::qua<T>>()},
                      tolerance);
}

template <class T>
bool pointIntersectsCube(const Vec3<T>& point, const Vec3<T>& center, std::type_identity_t<T> edgeLength,
                         std::type_identity_t<T> tolerance = 0) {
    return pointIntersectsBox(point, center, Vec3<T>(edgeLength), tolerance);
}

} // namespace graze

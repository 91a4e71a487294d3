// Named tests of a line, ray or segment against each primitive. The forms that end in `distance` and
// `hitPoint` fill them from firstHit, and leave them untouched on a miss. For a line or ray the distance
// is t·‖dir‖; for a segment it is the fraction of the way from pos1 to pos2.
// A plane is the vec4 (n, d) with n·p = d. graze::Distance takes (n, w) with n·p + w = 0, so w = −d.
#pragma once

#include <graze/queries.hpp>

#include <type_traits>

namespace graze {

namespace detail {

template <class A, class B, class T>
bool reportHit(const A& a, const B& b, T& distance, Vec3<T>& hitPoint) {
    const auto hit = firstHit(a, b);
    if (hit) {
        distance = hit->distance;
        hitPoint = hit->point;
    }
    return hit.has_value();
}

} // namespace detail

template <class T>
bool lineIntersectsLine(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& otherPos,
                        const Vec3<T>& otherDir) {
    return intersects(Line<T>{pos, dir}, Line<T>{otherPos, otherDir});
}

template <class T>
bool lineIntersectsLine(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& otherPos,
                        const Vec3<T>& otherDir, T& distance, Vec3<T>& hitPoint) {
    return detail::reportHit(Line<T>{pos, dir}, Line<T>{otherPos, otherDir}, distance, hitPoint);
}

template <class T>
bool lineIntersectsRay(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& otherPos,
                       const Vec3<T>& otherDir) {
    return intersects(Line<T>{pos, dir}, Ray<T>{otherPos, otherDir});
}

template <class T>
bool lineIntersectsRay(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& otherPos,
                       const Vec3<T>& otherDir, T& distance, Vec3<T>& hitPoint) {
    return detail::reportHit(Line<T>{pos, dir}, Ray<T>{otherPos, otherDir}, distance, hitPoint);
}

template <class T>
bool lineIntersectsLineSegment(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& pos1,
                               const Vec3<T>& pos2) {
    return intersects(Line<T>{pos, dir}, Segment<T>{pos1, pos2});
}

template <class T>
bool lineIntersectsLineSegment(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& pos1,
                               const Vec3<T>& pos2, T& distance, Vec3<T>& hitPoint) {
    return detail::reportHit(Line<T>{pos, dir}, Segment<T>{pos1, pos2}, distance, hitPoint);
}

template <class T>
bool lineIntersectsTriangle(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& p1, const Vec3<T>& p2,
                            const Vec3<T>& p3) {
    return intersects(Line<T>{pos, dir}, Triangle<T>{p1, p2, p3});
}

template <class T>
bool lineIntersectsTriangle(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& p1, const Vec3<T>& p2,
                            const Vec3<T>& p3, T& distance, Vec3<T>& hitPoint) {
    return detail::reportHit(Line<T>{pos, dir}, Triangle<T>{p1, p2, p3}, distance, hitPoint);
}

template <class T>
bool lineIntersectsSphere(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& center,
                          std::type_identity_t<T> radius) {
    return intersects(Line<T>{pos, dir}, Sphere<T>{center, radius});
}

template <class T>
bool lineIntersectsSphere(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& center,
                          std::type_identity_t<T> radius, T& distance, Vec3<T>& hitPoint) {
    return detail::reportHit(Line<T>{pos, dir}, Sphere<T>{center, radius}, distance, hitPoint);
}

template <class T>
bool lineIntersectsAABB(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& min, const Vec3<T>& max) {
    return intersects(Line<T>{pos, dir}, Aabb<T>{min, max});
}

template <class T>
bool lineIntersectsAABB(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& min, const Vec3<T>& max,
                        T& distance, Vec3<T>& hitPoint) {
    return detail::reportHit(Line<T>{pos, dir}, Aabb<T>{min, max}, distance, hitPoint);
}

template <class T>
bool lineIntersectsPlane(const Vec3<T>& pos, const Vec3<T>& dir, const glm::vec<4, T>& plane) {
    return intersects(Line<T>{pos, dir}, Plane<T>::fromHesse(plane));
}

template <class T>
bool lineIntersectsPlane(const Vec3<T>& pos, const Vec3<T>& dir, const glm::vec<4, T>& plane, T& distance,
                         Vec3<T>& hitPoint) {
    return detail::reportHit(Line<T>{pos, dir}, Plane<T>::fromHesse(plane), distance, hitPoint);
}

template <class T>
bool rayIntersectsRay(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& otherPos,
                      const Vec3<T>& otherDir) {
    return intersects(Ray<T>{pos, dir}, Ray<T>{otherPos, otherDir});
}

template <class T>
bool rayIntersectsRay(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& otherPos,
                      const Vec3<T>& otherDir, T& distance, Vec3<T>& hitPoint) {
    return detail::reportHit(Ray<T>{pos, dir}, Ray<T>{otherPos, otherDir}, distance, hitPoint);
}

template <class T>
bool rayIntersectsLineSegment(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& pos1,
                              const Vec3<T>& pos2) {
    return intersects(Ray<T>{pos, dir}, Segment<T>{pos1, pos2});
}

template <class T>
bool rayIntersectsLineSegment(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& pos1,
                              const Vec3<T>& pos2, T& distance, Vec3<T>& hitPoint) {
    return detail::reportHit(Ray<T>{pos, dir}, Segment<T>{pos1, pos2}, distance, hitPoint);
}

template <class T>
bool rayIntersectsTriangle(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& p1, const Vec3<T>& p2,
                           const Vec3<T>& p3) {
    return intersects(Ray<T>{pos, dir}, Triangle<T>{p1, p2, p3});
}

template <class T>
bool rayIntersectsTriangle(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& p1, const Vec3<T>& p2,
                           const Vec3<T>& p3, T& distance, Vec3<T>& hitPoint) {
    return detail::reportHit(Ray<T>{pos, dir}, Triangle<T>{p1, p2, p3}, distance, hitPoint);
}

template <class T>
bool rayIntersectsSphere(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& center,
                         std::type_identity_t<T> radius) {
    return intersects(Ray<T>{pos, dir}, Sphere<T>{center, radius});
}

template <class T>
bool rayIntersectsSphere(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& center,
                         std::type_identity_t<T> radius, T& distance, Vec3<T>& hitPoint) {
    return detail::reportHit(Ray<T>{pos, dir}, Sphere<T>{center, radius}, distance, hitPoint);
}

template <class T>
bool rayIntersectsAABB(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& min, const Vec3<T>& max) {
    return intersects(Ray<T>{pos, dir}, Aabb<T>{min, max});
}

template <class T>
bool rayIntersectsAABB(const Vec3<T>& pos, const Vec3<T>& dir, const Vec3<T>& min, const Vec3<T>& max,
                       T& distance, Vec3<T>& hitPoint) {
    return detail::reportHit(Ray<T>{pos, dir}, Aabb<T>{min, max}, distance, hitPoint);
}

template <class T>
bool rayIntersectsPlane(const Vec3<T>& pos, const Vec3<T>& dir, const glm::vec<4, T>& plane) {
    return intersects(Ray<T>{pos, dir}, Plane<T>::fromHesse(plane));
}

template <class T>
bool rayIntersectsPlane(const Vec3<T>& pos, const Vec3<T>& dir, const glm::vec<4, T>& plane, T& distance,
                        Vec3<T>& hitPoint) {
    return detail::reportHit(Ray<T>{pos, dir}, Plane<T>::fromHesse(plane), distance, hitPoint);
}

template <class T>
bool lineSegmentIntersectsLineSegment(const Vec3<T>& pos1, const Vec3<T>& pos2, const Vec3<T>& otherPos1,
                                      const Vec3<T>& otherPos2) {
    return intersects(Segment<T>{pos1, pos2}, Segment<T>{otherPos1, otherPos2});
}

template <class T>
bool lineSegmentIntersectsLineSegment(const Vec3<T>& pos1, const Vec3<T>& pos2, const Vec3<T>& otherPos1,
                                      const Vec3<T>& otherPos2, T& distance, Vec3<T>& hitPoint) {
    return detail::reportHit(Segment<T>{pos1, pos2}, Segment<T>{otherPos1, otherPos2}, distance, hitPoint);
}

template <class T>
bool lineSegmentIntersectsTriangle(const Vec3<T>& pos1, const Vec3<T>& pos2, const Vec3<T>& p1,
                                   const Vec3<T>& p2, const Vec3<T>& p3) {
    return intersects(Segment<T>{pos1, pos2}, Triangle<T>{p1, p2, p3});
}

template <class T>
bool lineSegmentIntersectsTriangle(const Vec3<T>& pos1, const Vec3<T>& pos2, const Vec3<T>& p1,
                                   const Vec3<T>& p2, const Vec3<T>& p3, T& distance, Vec3<T>& hitPoint) {
    return detail::reportHit(Segment<T>{pos1, pos2}, Triangle<T>{p1, p2, p3}, distance, hitPoint);
}

template <class T>
bool lineSegmentIntersectsSphere(const Vec3<T>& pos1, const Vec3<T>& pos2, const Vec3<T>& center,
                                 std::type_identity_t<T> radius) {
    return intersects(Segment<T>{pos1, pos2}, Sphere<T>{center, radius});
}

template <class T>
bool lineSegmentIntersectsSphere(const Vec3<T>& pos1, const Vec3<T>& pos2, const Vec3<T>& center,
                                 std::type_identity_t<T> radius, T& distance, Vec3<T>& hitPoint) {
    return detail::reportHit(Segment<T>{pos1, pos2}, Sphere<T>{center, radius}, distance, hitPoint);
}

template <class T>
bool lineSegmentIntersectsAABB(const Vec3<T>& pos1, const Vec3<T>& pos2, const Vec3<T>& min,
                               const Vec3<T>& max) {
    return intersects(Segment<T>{pos1, pos2}, Aabb<T>{min, max});
}

template <class T>
bool lineSegmentIntersectsAABB(const Vec3<T>& pos1, const Vec3<T>& pos2, const Vec3<T>& min,
                               const Vec3<T>& max, T& distance, Vec3<T>& hitPoint) {
    return detail::reportHit(Segment<T>{pos1, pos2}, Aabb<T>{min, max}, distance, hitPoint);
}

template <class T>
bool lineSegmentIntersectsPlane(const Vec3<T>& pos1, const Vec3<T>& pos2, const glm::vec<4, T>& plane) {
    return intersects(Segment<T>{pos1, pos2}, Plane<T>::fromHesse(plane));
}

template <class T>
bool lineSegmentIntersectsPlane(const Vec3<T>& pos1, const Vec3<T>& pos2, const glm::vec<4, T>& plane,
                                T& distance, Vec3<T>& hitPoint) {
    return detail::reportHit(Segment<T>{pos1, pos2}, Plane<T>::fromHesse(plane), distance, hitPoint);
}

} // namespace graze

// Distances between plain vectors, with the names and argument order of Magnum's Math::Distance.
// Each takes vec2 or vec3 unless it involves a plane. No squared form takes a root.
#pragma once

#include <graze/queries.hpp>

#include <cassert>
#include <limits>

namespace graze::detail {

template <glm::length_t N, class T>
    requires(N == 2 || N == 3)
Vec3<T> inSpace(const glm::vec<N, T>& v) {
    if constexpr (N == 2) {
        return {v.x, v.y, T(0)};
    } else {
        return v;
    }
}

/// Halves both points first where their difference would overflow.
template <class T>
Line<T> lineThrough(const Vec3<T>& a, const Vec3<T>& b) {
    const Vec3<T> direction = b - a;
    return {a, std::isinf(largestOf<T>(direction)) ? b / T(2) - a / T(2) : direction};
}

} // namespace graze::detail

namespace graze::Distance {

/// ‖b − a‖
template <glm::length_t N, class T>
T pointPoint(const glm::vec<N, T>& a, const glm::vec<N, T>& b) {
    return distance(Point<T>{detail::inSpace(a)}, Point<T>{detail::inSpace(b)});
}

/// ‖b − a‖²
template <glm::length_t N, class T>
T pointPointSquared(const glm::vec<N, T>& a, const glm::vec<N, T>& b) {
    return distanceSquared(Point<T>{detail::inSpace(a)}, Point<T>{detail::inSpace(b)});
}

/// To the line through a and b: ‖(point − a) × (b − a)‖/‖b − a‖, or ‖point − a‖ if a = b.
template <glm::length_t N, class T>
T linePoint(const glm::vec<N, T>& a, const glm::vec<N, T>& b, const glm::vec<N, T>& point) {
    return distance(Point<T>{detail::inSpace(point)},
                    detail::lineThrough(detail::inSpace(a), detail::inSpace(b)));
}

/// ‖(point − a) × (b − a)‖²/‖b − a‖², or ‖point − a‖² if a = b.
template <glm::length_t N, class T>
T linePointSquared(const glm::vec<N, T>& a, const glm::vec<N, T>& b, const glm::vec<N, T>& point) {
    return distanceSquared(Point<T>{detail::inSpace(point)},
                           detail::lineThrough(detail::inSpace(a), detail::inSpace(b)));
}

/// To the segment ab: ‖point − a‖ if (point − a)·(b − a) ≤ 0, ‖point − b‖ if (point − b)·(b − a) ≥ 0,
/// and otherwise linePoint.
template <glm::length_t N, class T>
T lineSegmentPoint(const glm::vec<N, T>& a, const glm::vec<N, T>& b, const glm::vec<N, T>& point) {
    return distance(Point<T>{detail::inSpace(point)}, Segment<T>{detail::inSpace(a), detail::inSpace(b)});
}

/// ‖point − a‖², ‖point − b‖² or linePointSquared, in the same cases as lineSegmentPoint.
template <glm::length_t N, class T>
T lineSegmentPointSquared(const glm::vec<N, T>& a, const glm::vec<N, T>& b, const glm::vec<N, T>& point) {
    return distanceSquared(Point<T>{detail::inSpace(point)},
                           Segment<T>{detail::inSpace(a), detail::inSpace(b)});
}

// A plane is the vec4 (n, w) with n·p + w = 0. The named intersection tests take (n, d) with n·p = d,
// so d = −w. All three distances are negative behind the plane.

/// n·point + w, which is ‖n‖ times the signed distance.
template <class T>
T pointPlaneScaled(const Vec3<T>& point, const glm::vec<4, T>& plane) {
    return planeSide(Point<T>{point}, Plane<T>::fromEquation(plane)).scaledDistance;
}

/// (n·point + w)/‖n‖
template <class T>
T pointPlane(const Vec3<T>& point, const glm::vec<4, T>& plane) {
    return planeSide(Point<T>{point}, Plane<T>::fromEquation(plane)).signedDistance;
}

/// n·point + w, for a unit n. Debug builds assert that ‖n‖² is 1 to half of T's digits.
template <class T>
T pointPlaneNormalized(const Vec3<T>& point, const glm::vec<4, T>& plane) {
    assert(detail::square(detail::lengthSquared(detail::toVector(Vec3<T>(plane))) - 1) <=
               std::numeric_limits<T>::epsilon() &&
           "the plane's normal is not a unit vector");
    return pointPlaneScaled(point, plane);
}

} // namespace graze::Distance

// Quick tests of a sphere: the margin is r² less the centre's squared distance, times any denominator.
// The distances are those of Ericson, Real-Time Collision Detection, section 5.1.
//
// These scales are products of squared lengths. By Cauchy-Schwarz the three terms of a dot product
// together are at most ‖x‖·‖y‖, so here a dot product counts as one term.
#pragma once

#include <graze/quick/plane.hpp>
#include <graze/quick/triangle.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// r² is (1, 3) with r a sum of two radii, and ‖w‖² is (1, 5). The scale is their sum, so they are one term.
template <class R>
inline QuickVerdict isWithinRadius(const Vector<R>& w, const R& radius) {
    const R reach = square(radius);
    const R squared = lengthSquared(w);
    return judge<1, 6>(reach - squared, squaredSize(reach + squared));
}

template <class R, class T>
inline QuickVerdict quickTest(const Point<T>& point, const Sphere<T>& sphere) {
    return isWithinRadius(displacement<R>(sphere.center, point.position), R(sphere.radius));
}

template <class R, class T>
inline QuickVerdict quickTest(const Sphere<T>& a, const Sphere<T>& b) {
    return isWithinRadius(displacement<R>(a.center, b.center), R(a.radius) + R(b.radius));
}

template <class T>
inline Vec3<T> clampedTo(const Aabb<T>& box, const Vec3<T>& p) {
    return {lesser(greater(p.x, box.min.x), box.max.x), lesser(greater(p.y, box.min.y), box.max.y),
            lesser(greater(p.z, box.min.z), box.max.z)};
}

template <class R, class T>
inline QuickVerdict quickTest(const Aabb<T>& box, const Sphere<T>& sphere) {
    return isWithinRadius(displacement<R>(sphere.center, clampedTo(box, sphere.center)), R(sphere.radius));
}

/// r²‖n‖² − h². The terms of h² are together at most 2(‖n‖²‖c‖² + w²), and meet 10 roundings.
template <class R, class T>
inline QuickVerdict quickTest(const Plane<T>& plane, const Sphere<T>& sphere) {
    const R reach = square(R(sphere.radius));
    const R base = lengthSquared(lifted<R>(plane.normal));
    const T extent = squaredSize(lengthSquared(lifted<T>(sphere.center)) + toReal(reach));
    return judge<2, 10>(reach * base - square(heightOf<R>(sphere.center, plane)),
                        squaredSize(base) * extent + square(plane.w));
}

/// The same for the end that is nearer the plane, unless the axis crosses it.
template <class R, class T>
inline QuickVerdict quickTest(const Plane<T>& plane, const Capsule<T>& capsule) {
    const R reach = square(R(capsule.radius));
    const R base = lengthSquared(lifted<R>(plane.normal));
    const R height = positivePart(clearanceOf(heightOf<R>(capsule.a, plane), heightOf<R>(capsule.b, plane)));
    const T farthest = greater(lengthSquared(lifted<T>(capsule.a)), lengthSquared(lifted<T>(capsule.b)));
    return judge<2, 10>(reach * base - square(height),
                        squaredSize(base) * squaredSize(farthest + toReal(reach)) + square(plane.w));
}

/// ‖d‖²·(r² − ‖w − t·d‖²) = (r² − w·w)·d·d + s·(2w·d − s), where s = t·d·d is w·d clamped to the line's
/// range. With |s| ≤ ‖w‖‖d‖ that is (4, 13) on the scale (r² + w·w)·d·d.
template <bool HasStart, bool HasEnd, class R>
inline R marginFromLine(const Vector<R>& w, const Vector<R>& d, const R& reach) {
    const R along = dot(w, d);
    const R base = lengthSquared(d);
    const R fromStart = HasStart ? positivePart(along) : along;
    const R s = HasEnd ? lesser(fromStart, base) : fromStart;
    return (reach - lengthSquared(w)) * base + s * (HasEnd ? along + along - s : along);
}

template <class R, LinearShape L, class T>
inline QuickVerdict isWithinRadius(const L& line, const Vec3<T>& center, const R& radius) {
    const Vector<R> w = displacement<R>(originOf(line), center);
    const Vector<R> d = directionOf<R>(line);
    const R reach = square(radius);
    return judge<4, 13>(marginFromLine<hasStart<L>, hasEnd<L>>(w, d, reach),
                        squaredSize(reach + lengthSquared(w)) * squaredSize(lengthSquared(d)));
}

template <class R, LinearShape L, class T>
inline QuickVerdict quickTest(const L& line, const Sphere<T>& sphere) {
    return isWithinRadius(line, sphere.center, R(sphere.radius));
}

template <class R, class T>
inline QuickVerdict quickTest(const Capsule<T>& capsule, const Sphere<T>& sphere) {
    return isWithinRadius(Segment<T>{capsule.a, capsule.b}, sphere.center,
                          R(capsule.radius) + R(sphere.radius));
}

template <class R, class T>
inline QuickVerdict quickTest(const Capsule<T>& capsule, const Point<T>& point) {
    return isWithinRadius(Segment<T>{capsule.a, capsule.b}, point.position, R(capsule.radius));
}

/// The sphere reaches an edge, or its centre is over the face and it reaches the plane. With E the largest
/// edge's squared length and W = r² + the largest corner's squared distance, all on the scale W·E²:
///   an edge's margin, times E                       (4, 14)
///   r²·n·n − (n·w)², as ‖n‖ ≤ √2·E term by term     (2, 18)
///   n·(edge × w) for each edge, times E ≤ 2√(W·E)   (4, 12)
template <class R, class T>
inline QuickVerdict quickTest(const Triangle<T>& t, const Sphere<T>& sphere) {
    const TriangleView<R> view(t, sphere.center);
    const auto& [fromA, fromB, fromC, ab, bc, ca, n] = view;
    const R reach = square(R(sphere.radius));
    const T edges = squaredSize(view.longestSquared());
    const T corners =
        squaredSize(reach + greatestOf(lengthSquared(fromA), lengthSquared(fromB), lengthSquared(fromC)));

    const R rim =
        greatestOf(marginFromLine<true, true>(fromA, ab, reach), marginFromLine<true, true>(fromB, bc, reach),
                   marginFromLine<true, true>(fromC, ca, reach));
    const R over = view.overFace();
    const R face = reach * lengthSquared(n) - square(dot(n, fromA));
    return judge<4, 16>(greater(rim * R(edges), lesser(over * R(edges), face)), corners * edges * edges);
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

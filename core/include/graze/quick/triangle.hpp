// Quick tests of a triangle, from the signs of volumes. A volume x·(y × z) of differences counts (6, 8).
//
// A line is tested as in Möller and Trumbore, "Fast, Minimum Storage Ray/Triangle Intersection" (1997).
#pragma once

#include <graze/quick/margin.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// A triangle as seen from a point.
template <class R>
struct TriangleView {
    Vector<R> fromA;
    Vector<R> fromB;
    Vector<R> fromC;
    Vector<R> ab;
    Vector<R> bc;
    Vector<R> ca;
    Vector<R> normal;

    template <class T>
    TriangleView(const Triangle<T>& t, const Vec3<T>& p)
        : fromA(displacement<R>(t.a, p)), fromB(displacement<R>(t.b, p)), fromC(displacement<R>(t.c, p)),
          ab(displacement<R>(t.a, t.b)), bc(displacement<R>(t.b, t.c)), ca(displacement<R>(t.c, t.a)),
          normal(cross(ab, bc)) {}

    /// Positive if the point projects inside the triangle.
    R overFace() const {
        return leastOf(dot(normal, cross(ab, fromA)), dot(normal, cross(bc, fromB)),
                       dot(normal, cross(ca, fromC)));
    }

    R longestSquared() const { return greatestOf(lengthSquared(ab), lengthSquared(bc), lengthSquared(ca)); }
};

/// Solves o + t·d = a + u·ab + v·ac by Cramer's rule, without dividing: u, v and 1 − u − v, and t where
/// it is bounded, must have the determinant's sign. The longest sum, of three volumes, is (18, 10).
template <class R, LinearShape L, class T>
inline QuickVerdict quickTest(const L& line, const Triangle<T>& triangle) {
    const Vector<R> ab = displacement<R>(triangle.a, triangle.b);
    const Vector<R> ac = displacement<R>(triangle.a, triangle.c);
    const Vector<R> w = displacement<R>(triangle.a, originOf(line));
    const Vector<R> d = directionOf<R>(line);
    const Vector<R> p = cross(d, ac);
    const Vector<R> q = cross(w, ab);
    const R signedVolume = dot(ab, p);
    const R volume = magnitude(signedVolume);
    const R u = signedBy(dot(w, p), signedVolume);
    const R v = signedBy(dot(d, q), signedVolume);
    R margin = leastOf(u, v, volume - u - v);
    if constexpr (hasStart<L>) {
        const R t = signedBy(dot(ac, q), signedVolume);
        margin = hasEnd<L> ? leastOf(margin, t, volume - t) : lesser(margin, t);
    }
    const T side = sizeOf(ab, ac);
    const T scale = side * greater(side, sizeOf(w)) * greater(side, sizeOf(d));
    return {isClear<18, 10>(lesser(magnitude(margin), volume), scale), toReal(margin) > 0};
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

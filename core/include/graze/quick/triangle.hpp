// Quick tests of a triangle, from the signs of volumes. A volume x·(y × z) of differences counts (6, 8).
//
// A line is tested as in Möller and Trumbore, "Fast, Minimum Storage Ray/Triangle Intersection" (1997).
#pragma once

#include <graze/quick/margin.hpp>

namespace graze::detail {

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

/// What two triangles share starts where an edge of the first goes up through the second, or an edge of
/// the second goes down through the first. An edge goes through if its ends are on either side of the
/// plane and it passes the three edges the same way round. With a as the origin, every one of those
/// volumes is a sum of at most four of x, y and h below: (24, 11) on the cube of the largest difference.
template <class R, class T>
inline QuickVerdict quickTest(const Triangle<T>& first, const Triangle<T>& second) {
    const Vector<R> b = displacement<R>(first.a, first.b);
    const Vector<R> c = displacement<R>(first.a, first.c);
    const Vector<R> p = displacement<R>(first.a, second.a);
    const Vector<R> q = displacement<R>(first.a, second.b);
    const Vector<R> r = displacement<R>(first.a, second.c);
    const Vector<R> n = cross(b, c);
    const Vector<R> pq = cross(p, q);
    const Vector<R> qr = cross(q, r);
    const Vector<R> rp = cross(r, p);

    // How ab, ac and bc pass pq, qr and rp, and the heights of p, q, r and of a, b, c.
    const Vector<R> x{dot(b, pq), dot(b, qr), dot(b, rp)};
    const Vector<R> y{dot(c, pq), dot(c, qr), dot(c, rp)};
    const Vector<R> h{dot(n, p), dot(n, q), dot(n, r)};
    const Vector<R> z = (y - x) + Vector<R>{h.y - h.x, h.z - h.y, h.x - h.z};
    const R depthOfA = dot(p, qr);
    const R heightOfB = (x.x + x.y) + (x.z - depthOfA);
    const R heightOfC = (y.x + y.y) + (y.z - depthOfA);

    const R up =
        greatestOf(leastOf(depthOfA, heightOfB, x.x, x.y, x.z), leastOf(-heightOfB, heightOfC, z.x, z.y, z.z),
                   -greatestOf(heightOfC, depthOfA, y.x, y.y, y.z));
    const R down = -leastOf(greatestOf(-h.x, h.y, x.x, z.x, -y.x), greatestOf(-h.y, h.z, x.y, z.y, -y.y),
                            greatestOf(-h.z, h.x, x.z, z.z, -y.z));
    const T size = sizeOf(b, c, p, q, r);
    return judge<24, 11>(greater(up, down), size * size * size);
}

} // namespace graze::detail

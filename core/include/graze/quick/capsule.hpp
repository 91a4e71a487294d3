// Quick tests of a capsule, by witnesses. A guess finds a point on each core, and the gap g between them.
//
// If ‖g‖ is less than the radius they meet, whatever the guess. If g is a separating axis on which the cores
// are more than the radius apart, they do not. So only those two checks need error bounds: a poor guess
// merely leaves the verdict in doubt.
#pragma once

#include <graze/quick/rotated_box.hpp>

#include <array>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// `least` is the least g·(p − q) over points p and q of the two cores, with g taken as it was computed.
/// `size` bounds the radius, and the sum of the terms of any coordinate of p − q. So each counts as one
/// term: a coordinate of g is at most (1, 12), the radius (1, 4), and `least` (3, 15) on the scale size·‖g‖∞.
///   r² − g·g                     (4, 28)
///   least·|least| − r²·g·g       (12, 32)
template <class R>
inline QuickVerdict judgeWitness(const Vector<R>& gap, const R& least, const R& radius, RealOf<R> size) {
    const R reach = square(radius);
    const R squared = lengthSquared(gap);
    const R hit = positivePart(reach - squared);
    const R miss = positivePart(least * magnitude(least) - reach * squared);
    const bool meets = isClear<4, 28>(hit, square(size));
    const bool parted = isClear<12, 32>(miss, square(size * sizeOf(gap)));
    return {meets != parted, meets};
}

template <class R>
inline Vector<RealOf<R>> approximate(const Vector<R>& v) {
    return {toReal(v.x), toReal(v.y), toReal(v.z)};
}

/// x/y clamped to [0, 1], and 0 if y is 0. Compilers would turn a clamp between constants into branches.
template <Rounded T>
inline T clampedRatio(T x, T y) {
    return lesser(positivePart(signedBy(x, y)), magnitude(y)) /
           (magnitude(y) + (std::numeric_limits<T>::min)());
}

/// Guesses the s in [0, 1] and t in [low, high] that make w + s·u − t·v shortest, by projecting back and
/// forth (Ericson, Real-Time Collision Detection, section 5.1.9).
template <class T>
inline std::array<T, 2> nearestParameters(const Vector<T>& w, const Vector<T>& u, const Vector<T>& v, T low,
                                          T high) {
    const T uu = lengthSquared(u);
    const T vv = lengthSquared(v);
    const T uv = dot(u, v);
    const T wu = dot(w, u);
    const T wv = dot(w, v);
    const T s = clampedRatio(uv * wv - vv * wu, uu * vv - uv * uv);
    const T t = low + (high - low) * clampedRatio(wv - low * vv + s * uv, (high - low) * vv);
    return {clampedRatio(t * uv - wu, uu), t};
}

/// A line or ray is cut off where it can come no nearer: any point of the capsule's axis projects on it
/// to a |t| of at most √3·(‖w‖∞ + ‖u‖∞)/‖v‖∞.
template <class R, LinearShape L, class T>
inline QuickVerdict testCapsule(const Capsule<T>& capsule, const L& line, const R& radius) {
    const Vector<R> w = displacement<R>(originOf(line), capsule.a);
    const Vector<R> u = displacement<R>(capsule.a, capsule.b);
    const Vector<R> v = directionOf<R>(line);
    const T spread = sizeOf(w) + sizeOf(u);
    const T high = hasEnd<L> ? 1 : 1 + 2 * spread / largestMagnitude(approximate(v));
    const T low = hasStart<L> ? 0 : -high;
    const auto [s, t] = nearestParameters(approximate(w), approximate(u), approximate(v), low, high);
    const Vector<R> gap = w + u * R(s) - v * R(t);
    const R rate = dot(gap, v);
    const R least = dot(gap, w) - positivePart(-dot(gap, u)) - greater(rate * R(low), rate * R(high));
    return judgeWitness(gap, least, radius, spread + high * sizeOf(v) + toReal(radius));
}

template <class R, LinearShape L, class T>
inline QuickVerdict quickTest(const L& line, const Capsule<T>& capsule) {
    return testCapsule(capsule, line, R(capsule.radius));
}

template <class R, class T>
inline QuickVerdict quickTest(const Capsule<T>& a, const Capsule<T>& b) {
    return testCapsule(a, Segment<T>{b.a, b.b}, R(a.radius) + R(b.radius));
}

/// The point w + s·u of a segment, and the point x·ab + y·bc of a triangle, with 0 ≤ y ≤ x ≤ 1.
template <class T>
struct TriangleWitness {
    T s;
    T x;
    T y;
};

/// Where the segment is nearest the triangle's plane, if that is over the face. Otherwise the best edge.
template <class T>
inline TriangleWitness<T> guessOnTriangle(const Vector<T>& w, const Vector<T>& u, const Vector<T>& ab,
                                          const Vector<T>& bc) {
    const Vector<T> n = cross(ab, bc);
    const T s = clampedRatio(-dot(n, w), dot(n, u));
    const Vector<T> side = cross(n, w + u * s) * (1 / lengthSquared(n));
    const T x = dot(side, bc);
    const T y = -dot(side, ab);
    if (leastOf(y, 1 - x, x - y) >= 0) {
        return {s, x, y};
    }
    const auto [s0, t0] = nearestParameters(w, u, ab, T(0), T(1));
    const auto [s1, t1] = nearestParameters(w - ab, u, bc, T(0), T(1));
    const auto [s2, t2] = nearestParameters(w, u, ab + bc, T(0), T(1));
    const std::array<TriangleWitness<T>, 3> onEdges{{{s0, t0, 0}, {s1, 1, t1}, {s2, t2, t2}}};
    const auto squaredAt = [&](std::size_t i) {
        return lengthSquared(w + u * onEdges[i].s - ab * onEdges[i].x - bc * onEdges[i].y);
    };
    const std::array squares{squaredAt(0), squaredAt(1), squaredAt(2)};
    const auto ofTwo = static_cast<std::size_t>(squares[1] < squares[0]);
    return onEdges[std::array<std::size_t, 2>{ofTwo,
                                              2}[static_cast<std::size_t>(squares[2] < squares[ofTwo])]];
}

template <class R, class T>
inline QuickVerdict quickTest(const Triangle<T>& t, const Capsule<T>& capsule) {
    const Vector<R> w = displacement<R>(t.a, capsule.a);
    const Vector<R> u = displacement<R>(capsule.a, capsule.b);
    const Vector<R> ab = displacement<R>(t.a, t.b);
    const Vector<R> bc = displacement<R>(t.b, t.c);
    const auto [s, x, y] = guessOnTriangle(approximate(w), approximate(u), approximate(ab), approximate(bc));
    const Vector<R> gap = w + u * R(s) - ab * R(x) - bc * R(y);
    const R least =
        dot(gap, w) - positivePart(-dot(gap, u)) - positivePart(dot(gap, ab) + positivePart(dot(gap, bc)));
    return judgeWitness(gap, least, R(capsule.radius),
                        sizeOf(w) + sizeOf(u) + sizeOf(ab) + sizeOf(bc) + capsule.radius);
}

/// From the nearest point of the box between `low` and `high` to p.
template <class R>
inline Vector<R> gapFromBox(const Vector<R>& p, const Vector<R>& low, const Vector<R>& high) {
    const auto on = [&](std::size_t i) { return p[i] - lesser(greater(p[i], low[i]), high[i]); };
    return {on(0), on(1), on(2)};
}

/// Guesses the s in [0, 1] that brings s·u nearest a box. The squared distance is convex, and its slope is
/// linear between the crossings of the faces' planes. So two of those bracket the root.
template <class T>
inline T guessOnBox(const Vector<T>& u, const Vector<T>& low, const Vector<T>& high) {
    const auto slopeAt = [&](T s) { return dot(gapFromBox(u * s, low, high), u); };
    // Adding 2 takes a crossing out of the running for one end of the bracket.
    Vector<T> from;
    Vector<T> to;
    const auto bracket = [&](std::size_t i) {
        const T first = clampedRatio(low[i], u[i]);
        const T second = clampedRatio(high[i], u[i]);
        const T firstRises = std::copysign(T(1), slopeAt(first));
        const T secondRises = std::copysign(T(1), slopeAt(second));
        from[i] = greater(first - (1 + firstRises), second - (1 + secondRises));
        to[i] = lesser(first + (1 - firstRises), second + (1 - secondRises));
    };
    bracket(0);
    bracket(1);
    bracket(2);
    const T start = positivePart(greatestOf(from.x, from.y, from.z));
    const T end = 1 - positivePart(1 - leastComponent(to));
    const T slope = slopeAt(start);
    const T s = start + (end - start) * clampedRatio(-slope, magnitude(slopeAt(end) - slope));
    return 1 - magnitude(1 - magnitude(s)); // Folds a rounding beyond either end back.
}

/// In the box's coordinates, seen from the start of the capsule's axis u.
template <class R>
inline QuickVerdict testCapsuleAndBox(const Vector<R>& u, const Vector<R>& low, const Vector<R>& high,
                                      const R& radius, RealOf<R> size) {
    const auto s = guessOnBox(approximate(u), approximate(low), approximate(high));
    const Vector<R> gap = gapFromBox(u * R(s), low, high);
    const auto farthest = [&](std::size_t i) { return greater(gap[i] * low[i], gap[i] * high[i]); };
    const R least = -positivePart(-dot(gap, u)) - (farthest(0) + farthest(1) + farthest(2));
    return judgeWitness(gap, least, radius, size);
}

template <class R, class T>
inline QuickVerdict quickTest(const Aabb<T>& box, const Capsule<T>& capsule) {
    const Vector<R> u = displacement<R>(capsule.a, capsule.b);
    const Vector<R> low = displacement<R>(capsule.a, box.min);
    const Vector<R> high = displacement<R>(capsule.a, box.max);
    return testCapsuleAndBox(u, low, high, R(capsule.radius), sizeOf(u) + sizeOf(low, high) + capsule.radius);
}

/// A rotated difference is (3, 7) and a face (4, 8), so a coordinate of the gap meets 9 roundings and
/// `least` 12.
template <class R, class T>
inline QuickVerdict quickTest(const Obb<T>& box, const Capsule<T>& capsule) {
    const Rotation<R> rotation = rotationOf<R>(box);
    const Vector<R> u = displacement<R>(capsule.a, capsule.b);
    const Vector<R> w = displacement<R>(capsule.a, box.center);
    const Vector<R> center = rotation.components(w);
    const Vector<R> half = lifted<R>(box.halfExtents);
    const T size =
        squaredSize(rotation.scale) * (3 * (sizeOf(u) + sizeOf(w)) + sizeOf(half) + capsule.radius);
    return testCapsuleAndBox(rotation.components(u), center - half * rotation.scale,
                             center + half * rotation.scale, R(capsule.radius) * rotation.scale, size);
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

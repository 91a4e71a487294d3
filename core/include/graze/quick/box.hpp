// Quick tests of an axis-aligned box: the margin is the least overlap on a separating axis. The axes are
// those of Ericson, Real-Time Collision Detection, section 5.3.3, for a line, and of Akenine-Möller, "Fast
// 3D Triangle-Box Overlap Testing" (2001), for a triangle.
#pragma once

#include <graze/quick/margin.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// Only comparisons, so it is always certain.
template <class R, class T>
inline QuickVerdict quickTest(const Aabb<T>& a, const Aabb<T>& b) {
    const auto overlap = [&](int i) { return lesser(a.max[i], b.max[i]) - greater(a.min[i], b.min[i]); };
    return {true, leastOf(overlap(0), overlap(1), overlap(2)) >= 0};
}

template <class R, class T>
inline QuickVerdict quickTest(const Point<T>& point, const Aabb<T>& box) {
    return quickTest<R>(Aabb<T>{point.position, point.position}, box);
}

/// Twice the box's half-width along d × x, d × y and d × z, given its whole edges. An axis that is 0
/// separates nothing, and gets `spare` as its width.
template <class R>
inline Vector<R> widthsAcross(const Vector<R>& d, const Vector<R>& edges, RealOf<R> spare) {
    const Vector<R> m = magnitudes(d);
    const Vector<R> widths = crossOfMagnitudes(m, edges);
    const auto orSpare = [spare](const R& width, const R& p, const R& q) {
        return toReal(p) + toReal(q) > 0 ? width : R(spare);
    };
    return {orSpare(widths.x, m.y, m.z), orSpare(widths.y, m.z, m.x), orSpare(widths.z, m.x, m.y)};
}

/// Negative if all the coordinates lie beyond one face. Its sign is exact.
template <class T, class... Coordinates>
inline T overlapOnAxis(const Aabb<T>& box, int i, Coordinates... coordinates) {
    return lesser(greatestOf(coordinates - box.min[i]...), greatestOf(box.max[i] - coordinates...));
}

/// On each d × axis, width − |d × (low + high)|, with low and high the box's corners seen from the origin:
/// (8, 6) on the scale ‖d‖∞·‖corners‖∞. The box's own axes need only signs, which are exact.
template <class R, LinearShape L, class T>
inline QuickVerdict quickTest(const L& line, const Aabb<T>& box) {
    const Vector<R> low = displacement<R>(originOf(line), box.min);
    const Vector<R> high = displacement<R>(originOf(line), box.max);
    const Vector<R> d = directionOf<R>(line);
    const T speed = sizeOf(d);
    const T scale = speed * sizeOf(low, high);
    const R across = leastComponent(widthsAcross(d, high - low, scale) - magnitudes(cross(d, low + high)));

    const auto reaches = [&](int i) {
        const T from = originOf(line)[i];
        if constexpr (hasEnd<L>) {
            return overlapOnAxis(box, i, from, line.b[i]);
        } else {
            return lesser(greater(from - box.min[i], line.direction[i]),
                          greater(box.max[i] - from, -line.direction[i]));
        }
    };
    // A line whose direction is 0 has no axes at all, and must stay in doubt.
    const T along = hasStart<L> ? leastOf(reaches(0), reaches(1), reaches(2)) : speed - sizeFloor<T>;
    return judge<8, 6>(lesser(across, R(along * speed)), scale);
}

/// Thirteen axes, with the corners seen from the box's centre and doubled, which is (2, 2) in M, the
/// largest difference between the two shapes. An edge is at most E. On the scale M·E²:
///   the box's axes, times E²             exact signs
///   each edge × axis, times E            (8, 7)
///   the normal                           (24, 10)
template <class R, class T>
inline QuickVerdict quickTest(const Triangle<T>& t, const Aabb<T>& box) {
    const auto fromCenter = [&box](const Vec3<T>& p) {
        return displacement<R>(box.min, p) + displacement<R>(box.max, p);
    };
    const Vector<R> a = fromCenter(t.a);
    const Vector<R> b = fromCenter(t.b);
    const Vector<R> c = fromCenter(t.c);
    const Vector<R> ab = displacement<R>(t.a, t.b);
    const Vector<R> bc = displacement<R>(t.b, t.c);
    const Vector<R> ca = displacement<R>(t.c, t.a);
    const Vector<R> edges = displacement<R>(box.min, box.max);
    const T side = sizeOf(ab, bc, ca);
    const T spread = sizeOf(a, edges) + side;

    const auto across = [&](const Vector<R>& edge, const Vector<R>& onEdge, const Vector<R>& opposite) {
        return leastComponent(widthsAcross(edge, edges, side * spread) -
                              clearances(cross(edge, onEdge), cross(edge, opposite)));
    };
    const auto reaches = [&](int i) { return overlapOnAxis(box, i, t.a[i], t.b[i], t.c[i]); };
    const Vector<R> n = cross(ab, bc);
    const R face = dot(magnitudes(n), edges) - magnitude(dot(n, a));
    const R rim = leastOf(across(ab, a, c), across(bc, b, a), across(ca, c, b));
    const T along = leastOf(reaches(0), reaches(1), reaches(2));
    return judge<24, 10>(leastOf(face, rim * R(side), R(along * side * side)), spread * side * side);
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

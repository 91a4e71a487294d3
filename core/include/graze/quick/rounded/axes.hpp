// Rounded tests that follow kernels/axes.hpp: a triangle is apart from another core if any of the kernel's
// separating axes shows a gap. Points are seen from the first core's anchor, which projects to 0.
//
// The axes e × x, e × y and e × z of an edge e come three at a time, as a point projects on them to p × e.
#pragma once

#include <graze/quick/rounded/range.hpp>

#include <array>
#include <functional>

namespace graze::detail {

template <class T>
inline Vector<T> lesser(const Vector<T>& a, const Vector<T>& b) {
    return {lesser(a.x, b.x), lesser(a.y, b.y), lesser(a.z, b.z)};
}

template <class T>
inline Vector<T> greater(const Vector<T>& a, const Vector<T>& b) {
    return {greater(a.x, b.x), greater(a.y, b.y), greater(a.z, b.z)};
}

} // namespace graze::detail

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// A core's projection on one axis, or with V a vector on three.
template <class V>
struct Bounds {
    V low;
    V high;
};

template <class V, class... More>
inline Bounds<V> boundsOf(const V& first, const More&... more) {
    return {leastOf(first, more...), greatestOf(first, more...)};
}

/// Positive if they are disjoint.
template <Rounded T>
inline T gapBetween(const Bounds<T>& a, const Bounds<T>& b) {
    return greater(b.low - a.high, a.low - b.high);
}

template <class T>
inline T gapBetween(const Bounds<Vector<T>>& a, const Bounds<Vector<T>>& b) {
    const Vector<T> gaps = greater(b.low - a.high, a.low - b.high);
    return greatestOf(gaps.x, gaps.y, gaps.z);
}

// A projector takes a point to its place on one axis or on three.

template <class T>
inline auto projectorOn(const Vector<T>& axis) {
    return [axis](const Vector<T>& p) { return dot(axis, p); };
}

template <class T>
inline auto projectorAcross(const Vector<T>& edge) {
    return [edge](const Vector<T>& p) { return cross(p, edge); };
}

template <class T>
struct AnchoredTriangle {
    std::array<Vector<T>, 3> corners;
    std::array<Vector<T>, 3> edges;

    AnchoredTriangle(const Triangle<T>& t, const Vec3<T>& anchor)
        : corners{displacement<T>(anchor, t.a), displacement<T>(anchor, t.b), displacement<T>(anchor, t.c)},
          edges{displacement<T>(t.a, t.b), displacement<T>(t.b, t.c), displacement<T>(t.c, t.a)} {}

    Vector<T> normal() const { return accurateCross(edges[0], edges[1]); }

    template <class Projector>
    auto projected(const Projector& project) const {
        return boundsOf(project(corners[0]), project(corners[1]), project(corners[2]));
    }

    /// The widest of the gaps that `gapFor` finds for each edge.
    template <class GapFor>
    T widest(const GapFor& gapFor) const {
        return greatestOf(gapFor(edges[0]), gapFor(edges[1]), gapFor(edges[2]));
    }

    bool isInRange() const {
        return isModerate(lengthSquared(edges[0]), lengthSquared(edges[1]), lengthSquared(edges[2])) &&
               lengthSquared(corners[0]) < moderateLimit<T>;
    }
};

template <class T>
inline QuickVerdict roundedTest(const Segment<T>& segment, const Triangle<T>& triangle) {
    const AnchoredTriangle<T> t(triangle, segment.a);
    const Vector<T> d = directionOf<T>(segment);
    const auto gapOn = [&](const auto& project) {
        return gapBetween(boundsOf(decltype(project(d)){}, project(d)), t.projected(project));
    };
    const auto mainGap = [&](const Vector<T>& edge) { return gapOn(projectorOn(accurateCross(d, edge))); };
    const auto flatGap = [&](const Vector<T>& edge) { return gapOn(projectorAcross(edge)); };
    const bool meets = greater(gapOn(projectorOn(t.normal())), t.widest(mainGap)) <= 0 &&
                       greatestOf(gapOn(std::identity()), flatGap(d), t.widest(flatGap)) <= 0;
    return {t.isInRange() && isModerate(lengthSquared(d)), meets};
}

/// Positive if a line or ray, which projects to 0 and runs on at `rate`, misses the interval.
template <LinearShape L, class T>
inline T gapFromEndless(const Bounds<T>& other, T rate) {
    if (rate == 0) {
        return greater(other.low, -other.high);
    }
    return hasStart<L> ? greater(lesser(other.low, -rate), lesser(-other.high, rate)) : 0;
}

template <LinearShape L, class T>
inline T gapFromEndless(const Bounds<Vector<T>>& other, const Vector<T>& rates) {
    const auto on = [&](std::size_t i) {
        return gapFromEndless<L>(Bounds<T>{other.low[i], other.high[i]}, rates[i]);
    };
    return greatestOf(on(0), on(1), on(2));
}

template <LinearShape L, class T>
    requires(!hasEnd<L>)
inline QuickVerdict roundedTest(const L& line, const Triangle<T>& triangle) {
    const AnchoredTriangle<T> t(triangle, line.origin);
    const Vector<T> d = directionOf<T>(line);
    const Vector<T> n = t.normal();
    const auto gapForEdge = [&](const Vector<T>& e) {
        const Vector<T> axis = accurateCross(d, e);
        // The kernel's rates have exact signs. A rounded difference of products does too, unless it is 0.
        Vector<T> rates = axis;
        if (leastComponent(magnitudes(axis)) <= 0) {
            rates = {differenceOfProducts(d.y, e.z, d.z, e.y), differenceOfProducts(d.z, e.x, d.x, e.z),
                     differenceOfProducts(d.x, e.y, d.y, e.x)};
        } else if (!hasStart<L>) {
            return gapBetween({}, t.projected(projectorOn(axis)));
        }
        return greater(gapBetween({}, t.projected(projectorOn(axis))),
                       gapFromEndless<L>(t.projected(projectorAcross(e)), rates));
    };
    const T gap = greatestOf(gapFromEndless<L>(t.projected(projectorOn(n)), accurateDot(n, d)),
                             t.widest(gapForEdge), gapFromEndless<L>(t.projected(std::identity()), d),
                             gapBetween({}, t.projected(projectorAcross(d))));
    return {t.isInRange() && isModerate(lengthSquared(d)), gap <= 0};
}

template <class T>
inline QuickVerdict roundedTest(const Triangle<T>& first, const Triangle<T>& second) {
    const AnchoredTriangle<T> a(first, first.a);
    const AnchoredTriangle<T> b(second, first.a);
    const auto gapOn = [&](const auto& project) {
        const auto atB = project(a.corners[1]);
        return gapBetween(boundsOf(decltype(atB){}, atB, project(a.corners[2])), b.projected(project));
    };
    const auto flatGap = [&](const Vector<T>& edge) { return gapOn(projectorAcross(edge)); };
    T gap = greater(gapOn(projectorOn(a.normal())), gapOn(projectorOn(b.normal())));
    for (const Vector<T>& u : a.edges) {
        gap = greater(gap,
                      b.widest([&](const Vector<T>& v) { return gapOn(projectorOn(accurateCross(u, v))); }));
    }
    return {a.isInRange() && b.isInRange(),
            gap <= 0 && greatestOf(gapOn(std::identity()), a.widest(flatGap), b.widest(flatGap)) <= 0};
}

template <class T>
inline QuickVerdict roundedTest(const Aabb<T>& box, const Triangle<T>& triangle) {
    const AnchoredTriangle<T> t(triangle, box.min);
    const Vector<T> size = displacement<T>(box.min, box.max);
    const Vector<T> n = t.normal();
    // The box's projection is the sum of those of its three edges.
    const auto sumOf = []<class V, class... More>(const V& first, const More&... more) {
        return Bounds<V>{(lesser(first, V{}) + ... + lesser(more, V{})),
                         (greater(first, V{}) + ... + greater(more, V{}))};
    };
    const auto gapForEdge = [&](const Vector<T>& e) {
        return gapBetween(sumOf(Vector<T>{size.y * e.z, size.z * e.x, size.x * e.y},
                                -Vector<T>{size.z * e.y, size.x * e.z, size.y * e.x}),
                          t.projected(projectorAcross(e)));
    };
    const T gap =
        greatestOf(gapBetween({{}, size}, t.projected(std::identity())),
                   gapBetween(sumOf(n.x * size.x, n.y * size.y, n.z * size.z), t.projected(projectorOn(n))),
                   t.widest(gapForEdge));
    return {t.isInRange() && lengthSquared(size) < moderateLimit<T>, gap <= 0};
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

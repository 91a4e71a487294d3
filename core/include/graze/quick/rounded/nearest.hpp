// Rounded tests that follow kernels/nearest_linear.hpp and nearest_triangle.hpp: the squared distance of
// two cores, against that of their radii. Every case is computed, and an index picks one.
#pragma once

#include <graze/quick/rounded/range.hpp>
#include <graze/quick/triangle.hpp>

#include <array>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// Stands for a distance that is left to the kernels.
template <class T>
inline constexpr T untrusted = -1;

// The kernels find each distance as ‖offset‖/√base. There are two measures of it.

struct SquaredDistance {
    template <class T>
    static T of(const Vector<T>& offset, T base = 1) {
        return lengthSquared(offset) / base;
    }
    template <Rounded T>
    static T of(T offset, T base) {
        return square(offset) / base;
    }
};

/// 0 only if the distance is, even where its square underflows.
struct Residual {
    template <class T>
    static T of(const Vector<T>& offset, T /*base*/ = 1) {
        return largestMagnitude(offset);
    }
    template <Rounded T>
    static T of(T offset, T /*base*/) {
        return magnitude(offset);
    }
};

/// 0 for the inside of a line, ray or segment, 1 for its start and 2 for its end.
template <LinearShape L>
inline std::size_t partOf(bool beforeStart, bool pastEnd) {
    const bool start = hasStart<L> && beforeStart;
    return static_cast<std::size_t>(start) + 2 * static_cast<std::size_t>(allOf(hasEnd<L>, pastEnd, !start));
}

/// A segment's end. Other shapes have none, and what is computed from their origin is never picked.
template <LinearShape L>
inline const Vec3<ScalarOf<L>>& endOf(const L& line) {
    if constexpr (hasEnd<L>) {
        return line.b;
    } else {
        return line.origin;
    }
}

template <class T, LinearShape L>
inline std::size_t partNearest(const Vector<T>& p, const L& line) {
    const Vector<T> d = directionOf<T>(line);
    return partOf<L>(dot(p - lifted<T>(originOf(line)), d) <= 0, dot(p - lifted<T>(endOf(line)), d) >= 0);
}

template <class Measure, class T, LinearShape L>
inline T perpendicularGap(const Vector<T>& p, const L& line) {
    const Vector<T> d = directionOf<T>(line);
    return Measure::of(cross(p - lifted<T>(originOf(line)), d), lengthSquared(d));
}

template <class Measure, class T, LinearShape L>
inline T gapToLinear(const Vec3<T>& point, const L& line) {
    const Vector<T> p = lifted<T>(point);
    const std::array gaps{perpendicularGap<Measure>(p, line), Measure::of(p - lifted<T>(originOf(line))),
                          Measure::of(p - lifted<T>(endOf(line)))};
    return gaps[partNearest(p, line)];
}

template <class Measure, class T, LinearShape L>
inline T roundedGap(const Point<T>& point, const L& line) {
    const bool inRange = isModerate(lengthSquared(directionOf<T>(line))) &&
                         isModerateOffset(displacement<T>(originOf(line), point.position), point.position);
    return inRange ? gapToLinear<Measure>(point.position, line) : untrusted<T>;
}

/// The least residual of all the cases that the kernel could pick. Unless it is 0, the kernel finds a gap.
template <LinearShape A, LinearShape B, class T = ScalarOf<A>>
inline T leastResidual(const A& a, const B& b) {
    const auto ofEnds = []<class L>(const L& line, const auto& other, T least) {
        if constexpr (hasStart<L>) {
            least = lesser(least, perpendicularGap<Residual>(lifted<T>(originOf(line)), other));
        }
        if constexpr (hasEnd<L>) {
            least = lesser(least, perpendicularGap<Residual>(lifted<T>(line.b), other));
        }
        return least;
    };
    const Vector<T> n = accurateCross(directionOf<T>(a), directionOf<T>(b));
    T least = magnitude(dot(displacement<T>(originOf(a), originOf(b)), n));
    if constexpr (hasEnd<A> && hasEnd<B>) { // A compiler that contracts may not find v × v = 0.
        least = lesser(least, Residual::of(displacement<T>(a.b, b.b)));
    }
    return ofEnds(a, b, ofEnds(b, a, least));
}

template <class T>
inline T leastResidual(const Point<T>& point, const Triangle<T>& t) {
    const TriangleView<T> view(t, point.position);
    return leastOf(magnitude(dot(accurateCross(view.ab, view.bc), view.fromA)),
                   Residual::of(cross(view.fromA, view.ab)), Residual::of(cross(view.fromB, view.bc)),
                   Residual::of(cross(view.fromC, view.ca)));
}

/// From the point of a that is nearest the whole line of b, or from a's start if the two are parallel.
template <class Measure, LinearShape A, LinearShape B, class T = ScalarOf<A>>
inline T roundedGap(const A& a, const B& b) {
    const Vector<T> w = displacement<T>(originOf(a), originOf(b));
    const Vector<T> u = directionOf<T>(a);
    const Vector<T> v = directionOf<T>(b);
    const T uu = lengthSquared(u);
    const T vv = lengthSquared(v);
    if (!isModerate(uu, vv) || !isModerateOffset(w, originOf(a))) {
        return untrusted<T>;
    }
    const Vector<T> n = accurateCross(u, v);
    const T nn = lengthSquared(n);
    Vector<T> onA = lifted<T>(originOf(a));
    std::size_t atEndOfA = 1;
    if (nn > square(std::numeric_limits<T>::epsilon()) * uu * vv) {
        if constexpr (!hasStart<A> && !hasStart<B>) {
            return Measure::of(dot(w, n), nn);
        }
        if constexpr (std::is_same_v<Measure, Residual>) {
            if (const T least = leastResidual(a, b); least > 0) {
                return least;
            }
        }
        const T t = dot(accurateCross(w, v), n) / nn;
        const std::size_t part = partOf<A>(t <= 0, t >= 1);
        const std::array from{&originOf(a), &originOf(a), &endOf(a)};
        onA = lifted<T>(*from[part]) + u * std::array<T, 3>{t, 0, 0}[part];
        atEndOfA = static_cast<std::size_t>(part != 0);
    } else if (!isZero(n)) {
        return untrusted<T>;
    }
    const std::array between{Measure::of(dot(w, n), nn), perpendicularGap<Measure>(onA, b)};
    const std::array gaps{between[atEndOfA], gapToLinear<Measure>(originOf(b), a),
                          gapToLinear<Measure>(endOf(b), a)};
    return gaps[partNearest(onA, b)];
}

template <class Measure, class T>
inline T roundedGap(const Point<T>& point, const Triangle<T>& t) {
    const TriangleView<T> view(t, point.position);
    const Vector<T> sizes{lengthSquared(view.ab), lengthSquared(view.bc), lengthSquared(view.ca)};
    const Vector<T> n = accurateCross(view.ab, view.bc);
    const T nn = lengthSquared(n);
    if (!isModerate(sizes.x, sizes.y, sizes.z) || !isModerateOffset(view.fromA, t.a) ||
        !(nn > square(std::numeric_limits<T>::epsilon()) * sizes.x * sizes.y)) {
        return untrusted<T>;
    }
    if constexpr (std::is_same_v<Measure, Residual>) {
        if (const T least = leastResidual(point, t); least > 0) {
            return least;
        }
    }
    if (leastOf(dot(cross(n, view.ab), view.fromA), dot(cross(n, view.bc), view.fromB),
                dot(cross(n, view.ca), view.fromC)) > 0) {
        const std::array corners{&t.a, &t.b, &t.c, &t.a};
        const std::size_t longest =
            greater(sizes.x, sizes.y) < sizes.z ? 2 : static_cast<std::size_t>(sizes.x < sizes.y);
        if (partNearest(lifted<T>(point.position), Segment<T>{*corners[longest], *corners[longest + 1]}) ==
            0) {
            return Measure::of(dot(n, view.fromA), nn);
        }
    }
    return leastOf(gapToLinear<Measure>(point.position, Segment<T>{t.a, t.b}),
                   gapToLinear<Measure>(point.position, Segment<T>{t.b, t.c}),
                   gapToLinear<Measure>(point.position, Segment<T>{t.c, t.a}));
}

// A sphere or capsule is a core and a radius. Any other shape is its own core.

template <Shape Kind>
inline auto coreOf(const Kind& shape) {
    if constexpr (std::is_same_v<Kind, Sphere<ScalarOf<Kind>>>) {
        return Point<ScalarOf<Kind>>{shape.center};
    } else if constexpr (std::is_same_v<Kind, Capsule<ScalarOf<Kind>>>) {
        return Segment<ScalarOf<Kind>>{shape.a, shape.b};
    } else {
        return shape;
    }
}

template <Shape Kind>
inline ScalarOf<Kind> radiusOf(const Kind& shape) {
    if constexpr (requires { shape.radius; }) {
        return shape.radius;
    } else {
        return 0;
    }
}

template <Shape A, Shape B, class T = ScalarOf<A>>
    requires requires(const A& a, const B& b) { roundedGap<Residual>(coreOf(a), coreOf(b)); }
inline QuickVerdict roundedTest(const A& a, const B& b) {
    if constexpr (requires { a.radius; } || requires { b.radius; }) {
        const T squared = roundedGap<SquaredDistance>(coreOf(a), coreOf(b));
        const T reach = square(radiusOf(a) + radiusOf(b));
        return {squared >= 0 && isModerate(reach), squared <= reach};
    } else {
        const T residual = roundedGap<Residual>(a, b);
        return {residual >= 0, residual <= 0};
    }
}

// These need no more than the kernel's last comparison.

template <class T, LinearShape L>
inline QuickVerdict roundedTest(const Point<T>& point, const L& line) {
    const Vector<T> w = displacement<T>(originOf(line), point.position);
    const Vector<T> d = directionOf<T>(line);
    T margin = -largestMagnitude(cross(w, d));
    if constexpr (hasStart<L>) {
        margin = lesser(margin, dot(w, d));
    }
    if constexpr (hasEnd<L>) {
        margin = lesser(margin, dot(displacement<T>(point.position, line.b), d));
    }
    return {isModerate(lengthSquared(d)) && isModerateOffset(w, point.position), margin >= 0};
}

template <class T>
inline QuickVerdict roundedTest(const Point<T>& point, const Sphere<T>& sphere) {
    const T squared = lengthSquared(displacement<T>(point.position, sphere.center));
    return {isModerate(squared), squared <= square(sphere.radius)};
}

template <class T>
inline QuickVerdict roundedTest(const Sphere<T>& a, const Sphere<T>& b) {
    return roundedTest(Point<T>{a.center}, Sphere<T>{b.center, a.radius + b.radius});
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

// Squared distances without branches, closest points or features, for pairs of points, lines, planes and
// triangles. The formulas are those of Ericson, Real-Time Collision Detection, section 5.1. Each gives a
// negative number for what it leaves to the kernels, such as sizes near the ends of the range.
#pragma once

#include <graze/quick/plain.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// The square of 512 roundings.
template <class T>
inline constexpr T squaredNoise = square(512 * std::numeric_limits<T>::epsilon());

/// A squared distance from a formula that does not round as the kernel does.
template <class T>
struct RoughSquared {
    T value;
    T squaredExtent;
    bool trusted; ///< The sizes are in range, and no angle is thin.

    /// Whether it is more than 0, but by so little that the verdict might be a hit.
    bool isNoise() const { return lesser(value, squaredNoise<T> * squaredExtent - value) > 0; }
};

template <class L, class T>
inline T clampedToRange(T t, T end) {
    const T fromStart = hasStart<L> ? positivePart(t) : t;
    return hasEnd<L> ? lesser(fromStart, end) : fromStart;
}

template <class T>
inline T quickSquaredDistance(const Point<T>& a, const Point<T>& b) {
    return lengthSquared(displacement<T>(a.position, b.position));
}

/// (‖w × d‖² + overshoot²)/‖d‖², where the overshoot is how far w·d lies outside the range of L.
template <class L, class T>
inline T squaredFromLinear(const Vector<T>& w, const Vector<T>& d) {
    const T base = lengthSquared(d);
    const T area = lengthSquared(cross(w, d));
    if constexpr (hasStart<L>) {
        const T along = dot(w, d);
        return (area + square(along - clampedToRange<L>(along, base))) / base;
    } else {
        return area / base;
    }
}

template <class T, LinearShape L>
inline T quickSquaredDistance(const Point<T>& point, const L& line) {
    const Vector<T> w = displacement<T>(originOf(line), point.position);
    const Vector<T> d = directionOf<T>(line);
    const T squared = squaredFromLinear<L>(w, d);
    return isModerate(lengthSquared(d)) && isModerateOffset(w, point.position) ? squared : untrusted<T>;
}

/// Projects back and forth, as the kernel does. At angles over 1/16 the plain formulas keep their digits.
template <LinearShape A, LinearShape B, class T = ScalarOf<A>>
    requires(!hasStart<A> || hasStart<B>)
inline RoughSquared<T> roughSquared(const A& a, const B& b) {
    const Vector<T> w = displacement<T>(originOf(a), originOf(b));
    const Vector<T> u = directionOf<T>(a);
    const Vector<T> v = directionOf<T>(b);
    const T uu = lengthSquared(u);
    const T vv = lengthSquared(v);
    const Vector<T> n = cross(u, v);
    const T nn = lengthSquared(n);
    const T lift = square(dot(w, n));
    T squared = lift / nn;
    if constexpr (hasStart<A>) {
        // The reciprocals need not wait for the clamps, as quotients would.
        const T uv = dot(u, v);
        const T wv = dot(w, v);
        const T freeS = (dot(w, u) * vv - wv * uv) * (1 / nn);
        const T s = clampedToRange<A>(freeS, T(1));
        const T freeT = (s * uv - wv) * (1 / vv);
        const T t = clampedToRange<B>(freeT, T(1));
        const T atEnd = magnitude(s - freeS) + magnitude(t - freeT) > 0;
        squared = greater(squared, atEnd * squaredFromLinear<A>(w + v * t, u));
    } else if constexpr (hasStart<B>) {
        // Seen along the line, b runs from w × u in the direction −n.
        const T along = dot(cross(w, u), n);
        squared = (lift * uu + square(along - clampedToRange<B>(along, nn))) / (nn * uu);
    }
    // The kernel constructs a point, so its roundings are those of the coordinates.
    const T extent = lengthSquared(w) + lengthSquared(lifted<T>(originOf(a)));
    return {squared, extent, isModerate(uu, vv) && 256 * nn > uu * vv && isModerateOffset(w, originOf(a))};
}

template <LinearShape A, class T>
    requires hasStart<A>
inline RoughSquared<T> roughSquared(const A& a, const Line<T>& b) {
    return roughSquared(b, a);
}

template <class T>
inline RoughSquared<T> roughSquared(const Point<T>& point, const Triangle<T>& t) {
    const TriangleView<T> view(t, point.position);
    const auto& [fromA, fromB, fromC, ab, bc, ca, n] = view;
    const T nn = lengthSquared(n);
    const bool over = view.overFace() > 0;
    const T squared =
        over ? square(dot(n, fromA)) / nn
             : leastOf(squaredFromLinear<Segment<T>>(fromA, ab), squaredFromLinear<Segment<T>>(fromB, bc),
                       squaredFromLinear<Segment<T>>(fromC, ca));
    const T side = view.longestSquared();
    const T extent = lengthSquared(fromA) + side;
    return {squared, extent, isModerate(side, extent) && 256 * nn > side * side};
}

template <class A, class B>
concept HasRoughSquared = requires(const A& a, const B& b) { roughSquared(a, b); };

/// The kernel's own value, or 0 if a quick test finds a hit.
template <class A, class B, class T = ScalarOf<A>>
[[gnu::noinline, gnu::flatten]] T roundedSquared(const A& a, const B& b) {
    const QuickVerdict quick = quickVerdict<T>(a, b);
    return quick.certain && quick.meets ? 0 : roundedGap<SquaredDistance>(a, b);
}

/// Shapes that intersect must get 0, so noise will do only where the kernel cannot find a hit.
template <class A, class B>
    requires HasRoughSquared<A, B>
inline ScalarOf<A> quickSquaredDistance(const A& a, const B& b) {
    const auto rough = roughSquared(a, b);
    return rough.trusted && (!rough.isNoise() || leastResidual(a, b) > 0) ? rough.value
                                                                          : roundedSquared(a, b);
}

template <class T>
inline T quickSquaredDistance(const Point<T>& point, const Plane<T>& plane) {
    return isModerate(plane, point.position)
               ? square(heightOf<T>(point.position, plane)) / lengthSquared(lifted<T>(plane.normal))
               : untrusted<T>;
}

/// The kernel measures from the end that its crossing is clamped to, which is the nearer end.
template <class T>
inline T quickSquaredDistance(const Segment<T>& s, const Plane<T>& plane) {
    const T a = heightOf<T>(s.a, plane);
    const T b = heightOf<T>(s.b, plane);
    const T clearance = lesser(magnitude(a), magnitude(b)) * static_cast<T>(!crossesPlane(a, b));
    return isModerate(plane, s.a, s.b) ? square(clearance) / lengthSquared(lifted<T>(plane.normal))
                                       : untrusted<T>;
}

template <class T>
inline T quickSquaredDistance(const Ray<T>& ray, const Plane<T>& plane) {
    const QuickVerdict verdict = plainVerdict(ray, plane);
    const T squared = quickSquaredDistance(Point<T>{ray.origin}, plane);
    return verdict.certain && squared >= 0 ? squared * static_cast<T>(!verdict.meets) : untrusted<T>;
}

// These are right only for shapes that are known to be apart, which makes unbounded ones parallel.

template <class T>
inline T squaredIfApart(const Line<T>& line, const Plane<T>& plane) {
    return quickSquaredDistance(Point<T>{line.origin}, plane);
}

/// ‖w₂·n₁ − w₁·n₂‖²/(‖n₁‖²‖n₂‖²)
template <class T>
inline T squaredIfApart(const Plane<T>& a, const Plane<T>& b) {
    const Vector<T> first = lifted<T>(a.normal);
    const Vector<T> second = lifted<T>(b.normal);
    const T offset = lengthSquared(first * b.w - second * a.w);
    const bool trusted =
        isModerate(lengthSquared(first)) && isModerate(lengthSquared(second)) && isModerate(offset);
    return trusted ? offset / (lengthSquared(first) * lengthSquared(second)) : untrusted<T>;
}

/// Of two triangles that are apart, a closest pair is two edges, or a corner and a face.
template <class T>
inline T squaredIfApart(const Triangle<T>& a, const Triangle<T>& b) {
    const std::array<Segment<T>, 3> edgesA{{{a.a, a.b}, {a.b, a.c}, {a.c, a.a}}};
    const std::array<Segment<T>, 3> edgesB{{{b.a, b.b}, {b.b, b.c}, {b.c, b.a}}};
    const auto squaredOf = [](const auto& first, const auto& second) {
        const RoughSquared<T> rough = roughSquared(first, second);
        return rough.trusted ? rough.value : roundedSquared(first, second);
    };
    T least = std::numeric_limits<T>::infinity();
    for (std::size_t i = 0; i < 3; ++i) {
        least = leastOf(least, squaredOf(Point<T>{edgesA[i].a}, b), squaredOf(Point<T>{edgesB[i].a}, a));
        for (const Segment<T>& edge : edgesB) {
            least = lesser(least, squaredOf(edgesA[i], edge));
        }
    }
    return least;
}

template <class A, class B>
concept HasQuickDistance = requires(const A& a, const B& b) { quickSquaredDistance(a, b); } ||
                           requires(const A& a, const B& b) { squaredIfApart(a, b); };

/// For any two shapes, in any order.
template <Shape A, Shape B, class T = ScalarOf<A>>
[[gnu::flatten]] inline T quickDistanceSquared(const A& a, const B& b) {
    if constexpr (!HasQuickDistance<A, B> && HasQuickDistance<B, A>) {
        return quickDistanceSquared(b, a);
    } else if constexpr (requires { quickSquaredDistance(a, b); }) {
        return quickSquaredDistance(a, b);
    } else {
        const QuickVerdict verdict = plainVerdict(a, b);
        if constexpr (requires { squaredIfApart(a, b); }) {
            if (verdict.certain && !verdict.meets) {
                return squaredIfApart(a, b);
            }
        }
        return verdict.certain && verdict.meets ? 0 : untrusted<T>;
    }
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

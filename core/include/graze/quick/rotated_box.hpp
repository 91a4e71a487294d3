// Quick tests of a rotated box, in its own coordinates, which are D = ‖q‖² times too large. Most are
// separating axis tests, as in Gottschalk, Lin and Manocha, "OBBTree" (1996).
//
// The terms of an entry of the rotation are together at most D, so an entry counts (1, 3) on that scale,
// as does D. Then a difference in the box's coordinates is (3, 7), and a half extent times D is (1, 4).
#pragma once

#include <graze/kernels/rotation.hpp>
#include <graze/quick/plane.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

template <class R, class T>
inline Rotation<R> rotationOf(const Obb<T>& box) {
    const glm::qua<T>& q = box.rotation;
    return rotationBy(R(q.w), Vector<R>{R(q.x), R(q.y), R(q.z)});
}

/// How far a point lies beyond the box along each of its axes: (4, 8) on the scale `size`.
template <class R>
struct Excess {
    Vector<R> beyond;
    R scale;
    RealOf<R> size;

    template <class T>
    Excess(const Vec3<T>& p, const Obb<T>& box, T radius) {
        const Rotation<R> rotation = rotationOf<R>(box);
        const Vector<R> w = displacement<R>(box.center, p);
        const Vector<R> half = lifted<R>(box.halfExtents);
        beyond = magnitudes(rotation.components(w)) - half * rotation.scale;
        scale = rotation.scale;
        size = squaredSize(scale) * (sizeOf(w, half) + radius);
    }
};

template <class R, class T>
inline QuickVerdict quickTest(const Point<T>& point, const Obb<T>& box) {
    const Excess<R> excess(point.position, box, T(0));
    return judge<4, 8>(leastComponent(-excess.beyond), excess.size);
}

/// (r·D)² less three squares of (4, 8).
template <class R, class T>
inline QuickVerdict quickTest(const Sphere<T>& sphere, const Obb<T>& box) {
    const Excess<R> excess(sphere.center, box, sphere.radius);
    const Vector<R> gap{positivePart(excess.beyond.x), positivePart(excess.beyond.y),
                        positivePart(excess.beyond.z)};
    return judge<49, 20>(square(R(sphere.radius) * excess.scale) - lengthSquared(gap), square(excess.size));
}

/// Σ hᵢ·|n·axisᵢ| − D·|n·c + w| is (9, 9) less (4, 8).
template <class R, class T>
inline QuickVerdict quickTest(const Plane<T>& plane, const Obb<T>& box) {
    const Rotation<R> rotation = rotationOf<R>(box);
    const Vector<R> n = lifted<R>(plane.normal);
    const Vector<R> half = lifted<R>(box.halfExtents);
    const R margin = dot(magnitudes(rotation.components(n)), half) -
                     rotation.scale * magnitude(heightOf<R>(box.center, plane));
    return judge<13, 10>(margin, squaredSize(rotation.scale) *
                                     (sizeOf(n) * sizeOf(lifted<R>(box.center), half) + magnitude(plane.w)));
}

/// On each d × axis, the half-width (6, 13) less |o × d| (18, 16). The box's own axes count less.
template <class R, LinearShape L, class T>
inline QuickVerdict quickTest(const L& line, const Obb<T>& box) {
    const Rotation<R> rotation = rotationOf<R>(box);
    const Vector<R> w = displacement<R>(box.center, originOf(line));
    const Vector<R> direction = directionOf<R>(line);
    const Vector<R> o = rotation.components(w);
    const Vector<R> d = rotation.components(direction);
    const Vector<R> half = lifted<R>(box.halfExtents) * rotation.scale;
    const T size = squaredSize(rotation.scale) * sizeOf(w, direction, lifted<R>(box.halfExtents));

    R margin = leastComponent(crossOfMagnitudes(magnitudes(d), half) - magnitudes(cross(o, d)));
    if constexpr (hasStart<L>) {
        // How far the line gets above the low face, on each axis; and below the high one, if mirrored.
        const auto reach = [&half](const Vector<R>& from, const Vector<R>& way) {
            const Vector<R> start = from + half;
            const Vector<R> end = hasEnd<L> ? start + way : way;
            return leastOf(greater(start.x, end.x), greater(start.y, end.y), greater(start.z, end.z));
        };
        margin = lesser(margin, lesser(reach(o, d), reach(-o, -d)) * R(size));
    }
    return judge<24, 17>(margin, size * size);
}

/// Thirteen axes. With E the size of an edge and M that of a corner or the box, on the scale M·E²:
///   the box's axes, times E²             (4, 10)
///   each edge × axis, times E            the half-width (6, 13) less a corner's place (18, 16)
///   the normal, which is (18, 16)        the half-width (54, 23) less the plane's place (162, 26)
template <class R, class T>
inline QuickVerdict quickTest(const Triangle<T>& t, const Obb<T>& box) {
    const Rotation<R> rotation = rotationOf<R>(box);
    const std::array corners{displacement<R>(box.center, t.a), displacement<R>(box.center, t.b),
                             displacement<R>(box.center, t.c)};
    const std::array edges{displacement<R>(t.a, t.b), displacement<R>(t.b, t.c), displacement<R>(t.c, t.a)};
    const T side = squaredSize(rotation.scale) * sizeOf(edges[0], edges[1], edges[2]);
    const T spread =
        squaredSize(rotation.scale) * sizeOf(corners[0], corners[1], corners[2], lifted<R>(box.halfExtents));
    const Vector<R> a = rotation.components(corners[0]);
    const Vector<R> b = rotation.components(corners[1]);
    const Vector<R> c = rotation.components(corners[2]);
    const Vector<R> ab = rotation.components(edges[0]);
    const Vector<R> bc = rotation.components(edges[1]);
    const Vector<R> ca = rotation.components(edges[2]);
    const Vector<R> half = lifted<R>(box.halfExtents) * rotation.scale;

    const auto across = [&half](const Vector<R>& edge, const Vector<R>& onEdge, const Vector<R>& opposite) {
        return leastComponent(crossOfMagnitudes(magnitudes(edge), half) -
                              clearances(cross(edge, onEdge), cross(edge, opposite)));
    };
    const Vector<R> n = cross(ab, bc);
    const R face = dot(magnitudes(n), half) - magnitude(dot(n, a));
    const R rim = leastOf(across(ab, a, c), across(bc, b, a), across(ca, c, b));
    const R along = leastComponent(half - clearances(a, b, c));
    return judge<216, 27>(leastOf(face, rim * R(side), along * R(side * side)), spread * side * side);
}

/// Fifteen axes, each overlap times K² with K = D₁·D₂, for centres w apart. A cosine c between two axes is
/// (3, 9), K is (1, 7), and w in a box's coordinates, times the other D, is at most (6, 12). The worst
/// axes are those of two edges: K times four half extents by cosines (12, 23), less a cross (36, 23).
template <class R>
inline QuickVerdict testBoxes(const Rotation<R>& a, const Vector<R>& halfA, const Rotation<R>& b,
                              const Vector<R>& halfB, const Vector<R>& w) {
    const R k = a.scale * b.scale;
    const Vector<R> inA = a.components(w) * b.scale;
    const Vector<R> inB = b.components(w) * a.scale;
    const std::array cosines{a.components(b.axes[0]), a.components(b.axes[1]), a.components(b.axes[2])};
    const std::array spans{magnitudes(cosines[0]), magnitudes(cosines[1]), magnitudes(cosines[2])};

    const Vector<R> facesA =
        halfA * k + spans[0] * halfB.x + spans[1] * halfB.y + spans[2] * halfB.z - magnitudes(inA);
    const Vector<R> facesB = halfB * k +
                             Vector<R>{dot(spans[0], halfA), dot(spans[1], halfA), dot(spans[2], halfA)} -
                             magnitudes(inB);
    // The axes of b's edge j with each of a's. b's other two axes are p and q.
    const auto edges = [&](std::size_t j, std::size_t p, std::size_t q) {
        const Vector<R> width =
            crossOfMagnitudes(spans[j], halfA) + (spans[p] * halfB[q] + spans[q] * halfB[p]);
        return leastComponent(width * k - magnitudes(cross(inA, cosines[j])));
    };
    const R faces = lesser(leastComponent(facesA), leastComponent(facesB));
    const auto floored = squaredSize(a.scale) * squaredSize(b.scale);
    return judge<48, 24>(leastOf(faces * k, edges(0, 1, 2), edges(1, 2, 0), edges(2, 0, 1)),
                         floored * floored * (sizeOf(w) + sizeOf(halfA, halfB)));
}

template <class R, class T>
inline QuickVerdict quickTest(const Obb<T>& a, const Obb<T>& b) {
    return testBoxes(rotationOf<R>(a), lifted<R>(a.halfExtents), rotationOf<R>(b), lifted<R>(b.halfExtents),
                     displacement<R>(a.center, b.center));
}

/// At twice the size, so that the first box's centre needs no division.
template <class R, class T>
inline QuickVerdict quickTest(const Aabb<T>& a, const Obb<T>& b) {
    const Rotation<R> unrotated{{unitAxis<R>(0), unitAxis<R>(1), unitAxis<R>(2)}, R(1)};
    const Vector<R> half = lifted<R>(b.halfExtents);
    return testBoxes(unrotated, displacement<R>(a.min, a.max), rotationOf<R>(b), half + half,
                     displacement<R>(a.min, b.center) + displacement<R>(a.max, b.center));
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

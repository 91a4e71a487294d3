// The quick test of two triangles abc and pqr, from the signs of the 15 volumes that their corners span.
//
// What they share starts where an edge of the first goes up through the second, or an edge of the second
// goes down through the first. An edge goes through if its ends are on either side of the plane and it
// passes the three edges the same way round.
#pragma once

#include <graze/quick/margin.hpp>

#include <array>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

/// The volume of four corners is (second − first)·((third − first) × (fourth − first)).
template <class R>
struct TriangleVolumes {
    Vector<R> ab;     ///< a and b with pq, qr and rp.
    Vector<R> ac;     ///< The same for a and c.
    Vector<R> bc;     ///< The same for b and c.
    Vector<R> height; ///< abc with p, q and r.
    Vector<R> depth;  ///< a, b and c with pqr.

    /// It has only min, max and negation, so its sign follows from the volumes' signs.
    R margin() const {
        const R up = greatestOf(leastOf(depth.x, -depth.y, ab.x, ab.y, ab.z),
                                leastOf(depth.y, -depth.z, bc.x, bc.y, bc.z),
                                -greatestOf(-depth.z, depth.x, ac.x, ac.y, ac.z));
        const R down = -leastOf(greatestOf(-height.x, height.y, ab.x, bc.x, -ac.x),
                                greatestOf(-height.y, height.z, ab.y, bc.y, -ac.y),
                                greatestOf(-height.z, height.x, ab.z, bc.z, -ac.z));
        return greater(up, down);
    }
};

template <class R>
struct ScaledVolumes {
    TriangleVolumes<R> volumes;
    RealOf<R> scale; ///< The cube of the largest difference from a.
};

/// With a as the origin, each is a sum of at most four volumes of (6, 8), so (24, 11).
template <class R, class T>
inline ScaledVolumes<R> volumesOf(const Triangle<T>& first, const Triangle<T>& second) {
    const Vector<R> b = displacement<R>(first.a, first.b);
    const Vector<R> c = displacement<R>(first.a, first.c);
    const Vector<R> p = displacement<R>(first.a, second.a);
    const Vector<R> q = displacement<R>(first.a, second.b);
    const Vector<R> r = displacement<R>(first.a, second.c);
    const Vector<R> n = cross(b, c);
    const Vector<R> pq = cross(p, q);
    const Vector<R> qr = cross(q, r);
    const Vector<R> rp = cross(r, p);

    const Vector<R> ab{dot(b, pq), dot(b, qr), dot(b, rp)};
    const Vector<R> ac{dot(c, pq), dot(c, qr), dot(c, rp)};
    const Vector<R> h{dot(n, p), dot(n, q), dot(n, r)};
    const Vector<R> bc = (ac - ab) + Vector<R>{h.y - h.x, h.z - h.y, h.x - h.z};
    const R ofA = dot(p, qr);
    const Vector<R> depth{ofA, (ofA - ab.z) - (ab.x + ab.y), (ofA - ac.z) - (ac.x + ac.y)};
    const T size = sizeOf(b, c, p, q, r);
    return {{ab, ac, bc, h, depth}, size * size * size};
}

template <class R, class T>
inline QuickVerdict quickTest(const Triangle<T>& first, const Triangle<T>& second) {
    const auto [volumes, scale] = volumesOf<R>(first, second);
    return judge<24, 11>(volumes.margin(), scale);
}

/// The sign of a volume, which is (6, 8), or 0 if it is in doubt.
template <class R, class T>
[[gnu::flatten]] T signOfVolume(const Vec3<T>& a, const Vec3<T>& b, const Vec3<T>& c, const Vec3<T>& d) {
    const Vector<R> u = displacement<R>(a, b);
    const Vector<R> v = displacement<R>(a, c);
    const Vector<R> w = displacement<R>(a, d);
    const R volume = dot(u, cross(v, w));
    const T size = sizeOf(u, v, w);
    return isClear<6, 8>(volume, size * size * size) ? signedBy(T(1), toReal(volume)) : 0;
}

/// Near contact only the volumes of the features that touch are in doubt, often just one. This computes
/// those again in the finer type R.
template <class R, class T>
QuickVerdict refinedTest(const Triangle<T>& first, const Triangle<T>& second) {
    ScaledVolumes<T> rough = volumesOf<T>(first, second);
    const auto refine = [&rough](T& volume, const auto&... corners) {
        if (!isClear<24, 11>(volume, rough.scale)) {
            volume = signOfVolume<R>(corners...);
        }
    };
    const std::array abc{first.a, first.b, first.c};
    const std::array pqr{second.a, second.b, second.c, second.a};
    TriangleVolumes<T>& volumes = rough.volumes;
    for (std::size_t i = 0; i < 3; ++i) {
        refine(volumes.ab[i], first.a, first.b, pqr[i], pqr[i + 1]);
        refine(volumes.ac[i], first.a, first.c, pqr[i], pqr[i + 1]);
        refine(volumes.bc[i], first.b, first.c, pqr[i], pqr[i + 1]);
        refine(volumes.height[i], first.a, first.b, first.c, pqr[i]);
        refine(volumes.depth[i], abc[i], second.a, second.b, second.c);
    }
    const T margin = volumes.margin();
    return {margin != 0, margin > 0};
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

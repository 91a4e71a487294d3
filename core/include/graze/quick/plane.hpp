// Quick tests of a plane against a core that it can cut: is the lowest point below, and the highest above?
//
// A height is n·p + w. Its n·p counts (3, 3) on the scale ‖n‖∞·‖p‖∞, and adding w cannot change a sign.
#pragma once

#include <graze/quick/margin.hpp>

#include <array>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

template <class R, class T, class... Heights>
inline QuickVerdict straddles(const Plane<T>& plane, T size, const Heights&... heights) {
    return judge<3, 3>(lesser(greatestOf(heights...), -leastOf(heights...)),
                       sizeOf(lifted<R>(plane.normal)) * size);
}

template <class R, class T>
inline R heightOf(const Vec3<T>& p, const Plane<T>& plane) {
    return dot(lifted<R>(plane.normal), lifted<R>(p)) + R(plane.w);
}

/// A ray's far end is on the side that n·d says.
template <class R, class T>
inline QuickVerdict quickTest(const Ray<T>& ray, const Plane<T>& plane) {
    const Vector<R> d = lifted<R>(ray.direction);
    return straddles<R>(plane, sizeOf(lifted<R>(ray.origin), d), heightOf<R>(ray.origin, plane),
                        dot(lifted<R>(plane.normal), d));
}

template <class R, class T>
inline QuickVerdict quickTest(const Segment<T>& s, const Plane<T>& plane) {
    return straddles<R>(plane, sizeOf(lifted<R>(s.a), lifted<R>(s.b)), heightOf<R>(s.a, plane),
                        heightOf<R>(s.b, plane));
}

template <class R, class T>
inline QuickVerdict quickTest(const Triangle<T>& t, const Plane<T>& plane) {
    return straddles<R>(plane, sizeOf(lifted<R>(t.a), lifted<R>(t.b), lifted<R>(t.c)),
                        heightOf<R>(t.a, plane), heightOf<R>(t.b, plane), heightOf<R>(t.c, plane));
}

/// The heights of the lowest corner and of the highest.
template <class R, class T>
inline std::array<R, 2> heightsOf(const Aabb<T>& box, const Plane<T>& plane) {
    const Vector<R> n = lifted<R>(plane.normal);
    const Vector<R> low = lifted<R>(box.min);
    const Vector<R> high = lifted<R>(box.max);
    const Vector<R> p{n.x * low.x, n.y * low.y, n.z * low.z};
    const Vector<R> q{n.x * high.x, n.y * high.y, n.z * high.z};
    return {lesser(p.x, q.x) + lesser(p.y, q.y) + lesser(p.z, q.z) + R(plane.w),
            greater(p.x, q.x) + greater(p.y, q.y) + greater(p.z, q.z) + R(plane.w)};
}

template <class R, class T>
inline QuickVerdict quickTest(const Aabb<T>& box, const Plane<T>& plane) {
    const auto [lowest, highest] = heightsOf<R>(box, plane);
    return judge<3, 3>(lesser(highest, -lowest),
                       sizeOf(lifted<R>(plane.normal)) * sizeOf(lifted<R>(box.min), lifted<R>(box.max)));
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

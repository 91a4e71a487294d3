// Rounded tests that follow kernels/nearest_box.hpp, for an axis-aligned box.
#pragma once

#include <graze/quick/box.hpp>
#include <graze/quick/round.hpp>
#include <graze/quick/rounded/range.hpp>

#include <array>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

template <class T>
inline QuickVerdict roundedTest(const Aabb<T>& box, const Sphere<T>& sphere) {
    const T squared = lengthSquared(displacement<T>(sphere.center, clampedTo(box, sphere.center)));
    const T reach = square(sphere.radius);
    return {isModerate(reach), squared <= reach};
}

/// The slab method. If the line enters one slab after it has left another, the kernel may still find no gap
/// at the edge between the two. That takes two equal products, and is left to the kernel.
template <LinearShape L, class T>
inline QuickVerdict roundedTest(const L& line, const Aabb<T>& box) {
    constexpr T infinity = std::numeric_limits<T>::infinity();
    const Vector<T> low = displacement<T>(originOf(line), box.min);
    const Vector<T> high = displacement<T>(originOf(line), box.max);
    const Vector<T> d = directionOf<T>(line);

    struct Crossing {
        T t;
        T toFace; ///< Along the heading.
        T speed;
    };
    std::array<Crossing, 3> enters{};
    std::array<Crossing, 3> leaves{};
    bool beside = false;
    const auto crossSlab = [&](std::size_t i) {
        const T speed = magnitude(d[i]);
        const T first = lesser(signedBy(low[i], d[i]), signedBy(high[i], d[i]));
        const T last = greater(signedBy(low[i], d[i]), signedBy(high[i], d[i]));
        enters[i] = {speed > 0 ? first / speed : -infinity, first, speed};
        leaves[i] = {speed > 0 ? last / speed : infinity, last, speed};
        beside = beside || (speed <= 0 && (first > 0 || last < 0));
    };
    crossSlab(0);
    crossSlab(1);
    crossSlab(2);
    const T enter = greatestOf(enters[0].t, enters[1].t, enters[2].t);
    const T leave = leastOf(leaves[0].t, leaves[1].t, leaves[2].t);
    const auto firstAt = [](const std::array<Crossing, 3>& slabs, T t) -> const Crossing& {
        return slabs[static_cast<std::size_t>(slabs[0].t != t) << static_cast<unsigned>(slabs[1].t != t)];
    };
    const Crossing& in = firstAt(enters, enter);
    const Crossing& out = firstAt(leaves, leave);

    const bool passes = enter <= leave;
    bool meets = allOf(passes, !beside);
    if constexpr (hasStart<L>) {
        meets = allOf(meets, anyOf(enter > 0, quickTest<T>(Point<T>{originOf(line)}, box).meets));
    }
    if constexpr (hasEnd<L>) {
        meets = allOf(meets, anyOf(enter < 1, quickTest<T>(Point<T>{line.b}, box).meets));
    }
    return {isModerate(lengthSquared(d), lengthSquared(low) + lengthSquared(high)) &&
                anyOf(passes, in.toFace * out.speed != out.toFace * in.speed),
            meets};
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

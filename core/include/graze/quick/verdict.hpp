// The quick verdict on any two shapes, where their pair has a quick test. See margin.hpp.
#pragma once

#include <graze/quick/box.hpp>
#include <graze/quick/capsule.hpp>
#include <graze/quick/incidence.hpp>
#include <graze/quick/plane.hpp>
#include <graze/quick/rotated_box.hpp>
#include <graze/quick/round.hpp>
#include <graze/quick/triangle.hpp>
#include <graze/quick/triangle_pair.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

template <class A, class B>
concept HasQuickTest = requires(const A& a, const B& b) { quickTest<ScalarOf<A>>(a, b); };

/// Computed in R, which is the shapes' own number type or a finer one.
template <class R, Shape A, Shape B>
[[gnu::flatten]] inline QuickVerdict quickVerdict(const A& a, const B& b) {
    if constexpr (HasQuickTest<A, B>) {
        return quickTest<R>(a, b);
    } else if constexpr (HasQuickTest<B, A>) {
        return quickTest<R>(b, a);
    } else {
        return {};
    }
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

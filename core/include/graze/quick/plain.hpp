// The plain verdict without the kernels, where a quick test or a rounded test can give it.
#pragma once

#include <graze/quick/rounded/axes.hpp>
#include <graze/quick/rounded/box.hpp>
#include <graze/quick/rounded/nearest.hpp>
#include <graze/quick/rounded/plane.hpp>
#include <graze/quick/verdict.hpp>

namespace graze::detail::inline GRAZE_DETAIL_LAYOUT {

template <class A, class B>
concept HasRoundedTest = requires(const A& a, const B& b) { roundedTest(a, b); };

/// Where both orders have a test, each follows the kernel in that order.
template <Shape A, Shape B>
inline QuickVerdict roundedVerdict(const A& a, const B& b) {
    if constexpr (HasRoundedTest<A, B>) {
        return roundedTest(a, b);
    } else if constexpr (HasRoundedTest<B, A>) {
        return roundedTest(b, a);
    } else {
        return {};
    }
}

template <class Kind, template <class> class... Kinds>
concept OneOf = (std::is_same_v<Kind, Kinds<ScalarOf<Kind>>> || ...);

/// The pairs whose rounded test is as short as their quick one, and so goes first.
template <class A, class B>
concept RoundedFirst = (OneOf<A, Point> && OneOf<B, Line, Ray, Segment, Plane, Sphere>) ||
                       (OneOf<A, Sphere> && OneOf<B, Plane, Sphere, Aabb>) ||
                       (OneOf<A, Plane> && OneOf<B, Segment, Triangle, Aabb>);

template <bool IsQuick, Shape A, Shape B>
inline QuickVerdict verdictOfStage(const A& a, const B& b) {
    if constexpr (IsQuick) {
        return quickVerdict<ScalarOf<A>>(a, b);
    } else {
        return roundedVerdict(a, b);
    }
}

/// Out of line, so that the first stage stays small enough to be inlined.
template <bool IsQuick, Shape A, Shape B>
[[gnu::noinline, gnu::flatten]] QuickVerdict verdictOfSecondStage(const A& a, const B& b) {
    return verdictOfStage<IsQuick>(a, b);
}

template <Shape A, Shape B>
[[gnu::flatten]] inline QuickVerdict plainVerdict(const A& a, const B& b) {
    constexpr bool roundedFirst = RoundedFirst<A, B> || RoundedFirst<B, A>;
    const QuickVerdict first = verdictOfStage<!roundedFirst>(a, b);
    return first.certain ? first : verdictOfSecondStage<roundedFirst>(a, b);
}

template <class T>
QuickVerdict plainVerdict(const AnyShape<T>& a, const AnyShape<T>& b) {
    return std::visit([](const auto& first, const auto& second) { return plainVerdict(first, second); }, a,
                      b);
}

} // namespace graze::detail::inline GRAZE_DETAIL_LAYOUT

// The stages of an exact verdict, from the cheapest. Each passes on only what it cannot be sure of.
#include "numbers/double_double.hpp"
#include "verdict.hpp"

#include <graze/exact.hpp>
#include <graze/kernels/units.hpp>
#include <graze/quick/verdict.hpp>
#include <graze/validate.hpp>

namespace graze {
namespace detail {
namespace {

bool kernelVerdict(const AnyShape<double>& a, const AnyShape<double>& b, double tolerance) {
    if (validate(a) || validate(b)) {
        return false;
    }
    const std::optional<bool> verdict = filteredVerdict(a, b, tolerance);
    return verdict ? *verdict : unfilteredVerdict(a, b, tolerance);
}

template <class A, class B>
[[gnu::noinline]] bool verdictInDoubt(const A& a, const B& b) {
    if constexpr (HasQuickTest<A, B>) {
        // An overflow is infinite in double, which the tests notice, but NaN in a pair, which max may drop.
        const bool differencesFit = std::max(sizeExponent(a), sizeExponent(b)) < 900;
        if (const QuickVerdict finer = quickTest<DoubleDouble>(a, b); finer.certain && differencesFit) {
            return finer.meets;
        }
    }
    return kernelVerdict(a, b, 0);
}

} // namespace

template <class A, class B>
bool ExactVerdict<A, B>::of(const A& a, const B& b) {
    if constexpr (!HasQuickTest<A, B> && HasQuickTest<B, A>) {
        return ExactVerdict<B, A>::of(b, a);
    } else {
        const QuickVerdict quick = quickVerdict<double>(a, b);
        return quick.certain ? quick.meets : verdictInDoubt(a, b);
    }
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a template's name
#define GRAZE_INSTANTIATE_VERDICTS(First)                                                                    \
    template struct ExactVerdict<First<double>, Point<double>>;                                              \
    template struct ExactVerdict<First<double>, Line<double>>;                                               \
    template struct ExactVerdict<First<double>, Ray<double>>;                                                \
    template struct ExactVerdict<First<double>, Segment<double>>;                                            \
    template struct ExactVerdict<First<double>, Plane<double>>;                                              \
    template struct ExactVerdict<First<double>, Triangle<double>>;                                           \
    template struct ExactVerdict<First<double>, Sphere<double>>;                                             \
    template struct ExactVerdict<First<double>, Aabb<double>>;                                               \
    template struct ExactVerdict<First<double>, Obb<double>>;                                                \
    template struct ExactVerdict<First<double>, Capsule<double>>
// NOLINTEND(bugprone-macro-parentheses)

GRAZE_INSTANTIATE_VERDICTS(Point);
GRAZE_INSTANTIATE_VERDICTS(Line);
GRAZE_INSTANTIATE_VERDICTS(Ray);
GRAZE_INSTANTIATE_VERDICTS(Segment);
GRAZE_INSTANTIATE_VERDICTS(Plane);
GRAZE_INSTANTIATE_VERDICTS(Triangle);
GRAZE_INSTANTIATE_VERDICTS(Sphere);
GRAZE_INSTANTIATE_VERDICTS(Aabb);
GRAZE_INSTANTIATE_VERDICTS(Obb);
GRAZE_INSTANTIATE_VERDICTS(Capsule);

} // namespace detail

bool exact::intersects(const AnyShape<double>& a, const AnyShape<double>& b, double tolerance) {
    if (!detail::isArithmeticStandard()) [[unlikely]] {
        return detail::afterSwitching([&] { return exact::intersects(a, b, tolerance); });
    }
    if (tolerance > 0) {
        return detail::kernelVerdict(a, b, tolerance);
    }
    const auto typed = []<class A, class B>(const A& first, const B& second) {
        return detail::ExactVerdict<A, B>::of(first, second);
    };
    return !validate(a) && !validate(b) && std::visit(typed, a, b);
}

} // namespace graze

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

/// The quick test again, in pairs of doubles.
template <class A, class B>
QuickVerdict finerVerdict(const A& a, const B& b) {
    if constexpr (requires { refinedTest<DoubleDouble>(a, b); }) {
        return refinedTest<DoubleDouble>(a, b);
    } else if constexpr (HasQuickTest<A, B>) {
        return quickTest<DoubleDouble>(a, b);
    } else {
        return {};
    }
}

template <class A, class B>
[[gnu::noinline]] bool verdictInDoubt(const A& a, const B& b) {
    // An overflow is infinite in double, which the tests notice, but NaN in a pair, which max may drop.
    const bool differencesFit = std::max(sizeExponent(a), sizeExponent(b)) < 900;
    const QuickVerdict finer = finerVerdict(a, b);
    return finer.certain && differencesFit ? finer.meets : kernelVerdict(a, b, 0);
}

template <class A, class B>
bool exactVerdict(const A& a, const B& b) {
    if constexpr (!HasQuickTest<A, B> && HasQuickTest<B, A>) {
        return exactVerdict(b, a);
    } else {
        const QuickVerdict quick = quickVerdict<double>(a, b);
        return quick.certain ? quick.meets : verdictInDoubt(a, b);
    }
}

template <class A, class... Kinds>
constexpr VerdictRow<A, Kinds...> rowOf() {
    return {{&exactVerdict<A, Kinds>...}};
}

template <class... Kinds>
constexpr VerdictTable<std::variant<Kinds...>> tableOf(std::type_identity<std::variant<Kinds...>> /*any*/) {
    return {{rowOf<Kinds, Kinds...>()...}};
}

/// Flattened, so that no Defect is built. That would take longer than most verdicts.
template <Shape Kind>
[[gnu::flatten]] bool isValid(const Kind& shape) {
    return !validate(shape);
}

} // namespace

constinit const VerdictTable<AnyShape<double>> exactVerdicts =
    tableOf(std::type_identity<AnyShape<double>>());

} // namespace detail

bool exact::intersects(const AnyShape<double>& a, const AnyShape<double>& b, double tolerance) {
    if (!detail::isArithmeticStandard()) [[unlikely]] {
        return detail::afterSwitching([&] { return exact::intersects(a, b, tolerance); });
    }
    if (tolerance > 0) {
        return detail::kernelVerdict(a, b, tolerance);
    }
    const auto typed = [](const auto& first, const auto& second) {
        return detail::isValid(first) && detail::isValid(second) && detail::exactVerdict(first, second);
    };
    return std::visit(typed, a, b);
}

} // namespace graze

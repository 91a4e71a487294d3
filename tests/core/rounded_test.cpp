// The rounded tests repeat the kernels' arithmetic, so a trace explains the verdict that a query gave.
#include "core/support/cases.hpp"
#include "support/catch.hpp"

#include <graze/convert.hpp>
#include <graze/precompiled.hpp>
#include <graze/quick/distance.hpp>
#include <graze/trace.hpp>

#include <algorithm>

using namespace graze;
using namespace graze::test;

namespace {

/// A trace runs the kernels alone, and goes on to a depth only if they find a shared point.
template <class T>
bool kernelsFindHit(const Case<T>& pair) {
    return std::ranges::any_of(trace(pair.a, pair.b),
                               [](const TraceStep& step) { return step.stage == Stage::Depth; });
}

template <class T>
std::optional<bool> roundedVerdictOf(const Case<T>& pair) {
    const auto rounded = [](const auto& a, const auto& b) { return detail::roundedVerdict(a, b); };
    return std::visit(rounded, pair.a, pair.b).known();
}

} // namespace

TEMPLATE_TEST_CASE("A rounded verdict is the kernels' verdict, or none", "", float, double) {
    for (const Family family : families) {
        if (family == Family::Wild) {
            continue; // Products underflow there, at sizes that depend on the kernels' scaling.
        }
        for (const auto& pair : makeCases<TestType>(family, 20)) {
            if (const auto known = roundedVerdictOf(pair); known && known != kernelsFindHit(pair)) {
                FAIL(describe(convert<double>(pair.a), convert<double>(pair.b)));
            }
        }
    }
    SUCCEED();
}

TEMPLATE_TEST_CASE("Few contacts of pairs with a rounded test reach the kernels", "", float, double) {
    const auto hasTest = []<class A, class B>(const A&, const B&) { return detail::HasRoundedTest<A, B>; };
    int count = 0;
    int settled = 0;
    for (const auto& [a, b] : makeCases<TestType>(Family::Touching, 20)) {
        if (std::visit(hasTest, a, b)) {
            ++count;
            settled += detail::plainVerdict(a, b).certain ? 1 : 0;
        }
    }
    CHECK(settled > 0.98 * count);
}

TEMPLATE_TEST_CASE("The short forms of distanceSquared give 0 for shapes that intersect", "", float, double) {
    const auto quick = []<class A, class B>(const A& a, const B& b) -> TestType {
        if constexpr (detail::HasQuickDistance<A, B> || detail::HasQuickDistance<B, A>) {
            return detail::quickDistanceSquared(a, b);
        } else {
            return -1;
        }
    };
    for (const Family family : families) {
        for (const auto& [a, b] : makeCases<TestType>(family, 30)) {
            if (std::visit(quick, a, b) > 0 && precompiled::intersects(a, b)) {
                FAIL(describe(convert<double>(a), convert<double>(b)));
            }
        }
    }
    SUCCEED();
}

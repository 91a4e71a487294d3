// A program may have set its processor to flush subnormal numbers, or to round another way.
#include "core/support/cases.hpp"
#include "support/catch.hpp"

#include <graze/bridge/message.hpp>
#include <graze/exact.hpp>
#include <graze/trace.hpp>

#include <cfenv>
#include <functional>

#ifdef __x86_64__
#include <pmmintrin.h>
#endif

namespace graze::test {
namespace {

std::vector<std::function<void()>> otherModes() {
    return {
        [] { std::fesetround(FE_UPWARD); },
        [] { std::fesetround(FE_DOWNWARD); },
        [] { std::fesetround(FE_TOWARDZERO); },
#ifdef __x86_64__
        [] { _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON); },
        [] { _MM_SET_DENORMALS_ZERO_MODE(_MM_DENORMALS_ZERO_ON); },
#endif
    };
}

/// Also checks that the mode is noticed, and that the work leaves it set.
std::string inMode(const std::function<void()>& set, const std::function<std::string()>& work) {
    std::string result;
    bool kept = false;
    std::function<void()> all = [&] {
        set();
        result = work();
        kept = !detail::isArithmeticStandard();
        std::fesetround(FE_TONEAREST);
    };
    // This puts the mode back afterwards.
    detail::grazeRunInStandardArithmetic([](void* state) { (*static_cast<decltype(all)*>(state))(); }, &all);
    REQUIRE(kept);
    return result;
}

TEST_CASE("Exact answers are the same in every mode of the processor") {
    for (const Family family : {Family::Nudged, Family::Touching, Family::Extreme, Family::Wild}) {
        for (const Case<double>& pair : makeCases<double>(family, 1)) {
            const auto everyAnswer = [&a = pair.a, &b = pair.b] {
                return detail::written(exact::evaluate(a, b), exact::intersects(a, b),
                                       exact::intersects(a, b, 1e-310), exact::firstHit(a, b),
                                       exact::trace(a, b).back().values);
            };
            const std::string expected = everyAnswer();
            for (const auto& mode : otherModes()) {
                if (inMode(mode, everyAnswer) != expected) {
                    FAIL(describe(pair.a, pair.b));
                }
            }
        }
    }
}

TEST_CASE("Typed points a subnormal distance apart are apart in every mode") {
    const Point<double> a{{3e-308, 0, 0}};
    const Point<double> b{{4e-308, 0, 0}};
    const Point<float> origin{{0, 0, 0}};
    const Point<float> beside{{0x1p-140F, 0, 0}};
    const auto answers = [&] {
        return detail::written(exact::intersects(a, b), exact::distance(a, b),
                               exact::intersects(origin, beside), exact::distance(origin, beside));
    };
    for (const auto& mode : otherModes()) {
        CHECK(inMode(mode, answers) == detail::written(false, 4e-308 - 3e-308, false, 0x1p-140));
    }
}

} // namespace
} // namespace graze::test

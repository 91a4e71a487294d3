// Exact answers need IEEE 754's default arithmetic, which rounds to nearest and keeps subnormal numbers.
// Games often set the processor to flush those to 0, and interval libraries change its rounding.
#pragma once

#include <graze/config.hpp>

#include <limits>

namespace graze::detail {

inline const volatile double leastAboveZero = std::numeric_limits<double>::denorm_min();
/// A compiler assumes the default rounding, and would turn 1 − x into −(x − 1). It cannot rewrite a sum so.
inline const volatile double leastBelowZero = -std::numeric_limits<double>::denorm_min();

/// Flushing inputs or results makes the first sum 0, and any other rounding parts the other two. Three
/// additions cost less than reading the processor's control register.
inline bool isArithmeticStandard() {
    const double above = leastAboveZero;
    const double below = leastBelowZero;
    return above + above > 0 && 1 + above <= 1 + below;
}

/// Switches the thread to the default arithmetic, calls work(state), and switches back.
extern "C" void grazeRunInStandardArithmetic(void (*work)(void*), void* state);

template <class Work>
[[gnu::noinline]] auto afterSwitching(Work work) {
    decltype(work()) result{};
    auto store = [&] { result = work(); };
    grazeRunInStandardArithmetic([](void* state) { (*static_cast<decltype(store)*>(state))(); }, &store);
    return result;
}

template <class Work>
inline auto inStandardArithmetic(Work work) {
    if (isArithmeticStandard()) [[likely]] {
        return work();
    }
    return afterSwitching(work);
}

} // namespace graze::detail

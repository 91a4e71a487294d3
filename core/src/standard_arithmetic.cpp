#include <graze/exact/standard_arithmetic.hpp>

#include <cfenv>

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace graze::detail {
namespace {

/// The default arithmetic, for as long as it lives.
class StandardMode {
public:
    StandardMode(const StandardMode&) = delete;
    StandardMode& operator=(const StandardMode&) = delete;

#if defined(__x86_64__) || defined(_M_X64)
    // fesetenv would load the whole state of the x87 unit, which takes longer than most queries. Only its
    // rounding matters, for long double.
    StandardMode() {
        std::fesetround(FE_TONEAREST);
        _mm_setcsr(_MM_MASK_MASK);
    }
    ~StandardMode() {
        std::fesetround(rounding_);
        _mm_setcsr(saved_);
    }

private:
    unsigned saved_ = _mm_getcsr();
    int rounding_ = std::fegetround();
#else
    StandardMode() {
        std::fegetenv(&saved_);
        std::fesetenv(FE_DFL_ENV);
    }
    ~StandardMode() { std::fesetenv(&saved_); }

private:
    std::fenv_t saved_{};
#endif
};

} // namespace

extern "C" void grazeRunInStandardArithmetic(void (*work)(void*), void* state) {
    // A compiler that could see the work might move its arithmetic across the switch.
    void (*const volatile opaque)(void*) = work;
    const StandardMode mode;
    GRAZE_DETAIL_ASSERT(isArithmeticStandard());
    opaque(state);
}

} // namespace graze::detail

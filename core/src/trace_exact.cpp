#include "numbers/fraction.hpp"
#include "numbers/scratch.hpp"
#include "recorder.hpp"

#include <graze/exact/standard_arithmetic.hpp>

namespace graze::exact {

Trace trace(const AnyShape<double>& a, const AnyShape<double>& b, const QueryOptions<double>& options) {
    const detail::Scratch scratch;
    return detail::inStandardArithmetic([&] { return detail::record<detail::Fraction>(a, b, options); });
}

} // namespace graze::exact

#include "numbers/estimate.hpp"
#include "verdict.hpp"

#include <graze/kernels/pair.hpp>

namespace graze::detail {

std::optional<bool> filteredVerdict(const AnyShape<double>& a, const AnyShape<double>& b, double tolerance) {
    FilterContext context;
    const bool verdict = AnyPair<Estimate>(a, b).intersects(tolerance, context);
    return context.isCertain() ? std::optional(verdict) : std::nullopt;
}

} // namespace graze::detail

#include "convex/rounds.hpp"

namespace graze {

Trace trace(const AnyShape<double>& a, const AnyShape<double>& b, const QueryOptions<double>& options) {
    return detail::record<double>(a, b, options);
}

template Trace trace(const AnyPosed<double>&, const AnyPosed<double>&, const QueryOptions<double>&);

} // namespace graze

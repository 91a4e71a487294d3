#include "convex/rounds.hpp"

namespace graze {

Trace trace(const AnyShape<float>& a, const AnyShape<float>& b, const QueryOptions<float>& options) {
    return detail::record<float>(a, b, options);
}

template Trace trace(const AnyPosed<float>&, const AnyPosed<float>&, const QueryOptions<float>&);

} // namespace graze

#include "recorder.hpp"

namespace graze {

Trace trace(const AnyShape<double>& a, const AnyShape<double>& b, const QueryOptions<double>& options) {
    return detail::record<double>(a, b, options);
}

} // namespace graze

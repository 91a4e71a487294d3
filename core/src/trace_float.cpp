#include "recorder.hpp"

namespace graze {

Trace trace(const AnyShape<float>& a, const AnyShape<float>& b, const QueryOptions<float>& options) {
    return detail::record<float>(a, b, options);
}

} // namespace graze

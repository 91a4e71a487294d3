#include "precompiled_convex.hpp"

namespace graze::precompiled {

Answers<float> evaluate(const AnyShape<float>& a, const AnyShape<float>& b,
                        const QueryOptions<float>& options) {
    return graze::evaluate(a, b, options);
}

bool intersects(const AnyShape<float>& a, const AnyShape<float>& b, float tolerance) {
    return graze::intersects(a, b, tolerance);
}

ClosestPoints<float> closestPoints(const AnyShape<float>& a, const AnyShape<float>& b) {
    return graze::closestPoints(a, b);
}

std::optional<Hit<float>> firstHit(const AnyShape<float>& a, const AnyShape<float>& b) {
    return graze::firstHit(a, b);
}

template Evaluation<float> evaluate(const AnyPosed<float>&, const AnyPosed<float>&,
                                    const QueryOptions<float>&);
template bool intersects<float>(const AnyPosed<float>&, const AnyPosed<float>&, float);
template ClosestPoints<float> closestPoints(const AnyPosed<float>&, const AnyPosed<float>&);
template std::optional<Hit<float>> firstHit(const AnyPosed<float>&, const AnyPosed<float>&);

} // namespace graze::precompiled

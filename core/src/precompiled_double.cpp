#include "precompiled_convex.hpp"

namespace graze::precompiled {

Answers<double> evaluate(const AnyShape<double>& a, const AnyShape<double>& b,
                         const QueryOptions<double>& options) {
    return graze::evaluate(a, b, options);
}

bool intersects(const AnyShape<double>& a, const AnyShape<double>& b, double tolerance) {
    return graze::intersects(a, b, tolerance);
}

ClosestPoints<double> closestPoints(const AnyShape<double>& a, const AnyShape<double>& b) {
    return graze::closestPoints(a, b);
}

std::optional<Hit<double>> firstHit(const AnyShape<double>& a, const AnyShape<double>& b) {
    return graze::firstHit(a, b);
}

template Evaluation<double> evaluate(const AnyPosed<double>&, const AnyPosed<double>&,
                                     const QueryOptions<double>&);
template bool intersects<double>(const AnyPosed<double>&, const AnyPosed<double>&, double);
template ClosestPoints<double> closestPoints(const AnyPosed<double>&, const AnyPosed<double>&);
template std::optional<Hit<double>> firstHit(const AnyPosed<double>&, const AnyPosed<double>&);

} // namespace graze::precompiled

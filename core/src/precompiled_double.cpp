#include <graze/evaluate.hpp>
#include <graze/precompiled.hpp>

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

} // namespace graze::precompiled

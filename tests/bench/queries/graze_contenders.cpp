#include "contender.hpp"

#include <graze/exact.hpp>
#include <graze/queries.hpp>

namespace graze::bench {
namespace {

constexpr auto unchanged = [](const auto& shape) { return shape; };

} // namespace

Contender grazeExactIntersects(const Inputs& inputs) {
    return forKindsOf(inputs, [&]<class A, class B>(const A&, const B&) {
        return makeContender<A, B>(inputs, unchanged,
                                   [](const A& a, const B& b) { return exact::intersects(a, b); });
    });
}

Contender grazePlainIntersects(const Inputs& inputs) {
    return forKindsOf(inputs, [&]<class A, class B>(const A&, const B&) {
        return makeContender<A, B>(inputs, unchanged,
                                   [](const A& a, const B& b) { return intersects(a, b); });
    });
}

Contender grazePlainDistanceSquared(const Inputs& inputs) {
    return forKindsOf(inputs, [&]<class A, class B>(const A&, const B&) -> Contender {
        if constexpr (hasPeerDistance<A, B>) {
            return makeContender<A, B>(inputs, unchanged,
                                       [](const A& a, const B& b) { return distanceSquared(a, b); });
        } else {
            return {};
        }
    });
}

} // namespace graze::bench

#include <CGAL/Simple_cartesian.h>
#include <CGAL/squared_distance_3.h>

#include "cgal.hpp"

namespace graze::bench {

using Cartesian = CGAL::Simple_cartesian<double>;

std::vector<Contender> cartesianIntersects(const Inputs& inputs) {
    return cgalIntersects<Cartesian>(inputs);
}

Contender cartesianDistanceSquared(const Inputs& inputs) {
    return forKindsOf(inputs, [&]<class A, class B>(const A&, const B&) -> Contender {
        if constexpr (hasPeerDistance<A, B>) {
            return makeContender<A, B>(inputs, ToCgal<Cartesian>{}, [](const auto& a, const auto& b) {
                return CGAL::squared_distance(a, b);
            });
        } else {
            return {};
        }
    });
}

} // namespace graze::bench

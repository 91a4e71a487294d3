#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>

#include "cgal.hpp"

namespace graze::bench {

std::vector<Contender> epickIntersects(const Inputs& inputs) {
    return cgalIntersects<CGAL::Exact_predicates_inexact_constructions_kernel>(inputs);
}

} // namespace graze::bench

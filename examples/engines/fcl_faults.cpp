// Confirms the faults that docs/engines.md lists for FCL, by calling FCL alone.
#include "confirmations.hpp"
#include "fcl_query.hpp"

#include <fcl/geometry/shape/box.h>
#include <fcl/geometry/shape/cone.h>
#include <fcl/geometry/shape/cylinder.h>

#include <algorithm>

namespace {

using engines::at;
using engines::fclDistance;

constexpr double tolerance = 1e-3;

struct Corner {
    double x;
    double y;
    double z;
};

/// Turned about y, so that its z axis points along (x, 0, z).
fcl::Transform3d leaning(fcl::Transform3d place, double x, double z) {
    const double w = std::hypot(x, z) + z;
    place.linear() = fcl::Quaterniond(w / std::hypot(w, x), 0, x / std::hypot(w, x), 0).toRotationMatrix();
    return place;
}

} // namespace

int main() {
    engines::Confirmations check;
    const auto cubes = [](fcl::GJKSolverType solver) {
        return engines::boxDistance<Corner>({0, 8, -1}, {2, 10, 1}, {0, -1, -1}, {2, 1, 1}, solver);
    };
    check.agrees("distance of two cubes, by GST_INDEP", cubes(fcl::GST_INDEP), 7, tolerance);
    check.differs("distance of two cubes", cubes(fcl::GST_LIBCCD), 7, tolerance);
    check.differs("distance of two boxes, edge to edge",
                  engines::boxDistance<Corner>({-2, -2, 0.2}, {-1, -1, 0.8}, {0, 0, 0}, {1, 1, 1}),
                  std::hypot(1, 1), tolerance);

    // The apex is at the origin, and no part of the cone has x > 0.
    const fcl::Coned cone(1, std::hypot(1, 1));
    check.differs(
        "distance of a cone's apex from a cube",
        fclDistance(fcl::Boxd(2, 2, 2), at(2, 0, 0), cone, leaning(at(-0.5, 0, 0.5), 1, -1)).min_distance, 1,
        tolerance);

    const fcl::DistanceResultd rods = fclDistance(fcl::Cylinderd(1, 6), leaning(at(3, 0, 0), -3, 0),
                                                  fcl::Cylinderd(1, 3), leaning(at(1.5, 1, 10), 1.5, 0));
    check.differs("how far a nearest point lies beyond its cylinder's end",
                  std::max(rods.nearest_points[1].x() - 3, 0.0), 0, tolerance);

    const fcl::DistanceResultd flush = fclDistance(fcl::Boxd(1, 1, 4), at(0.5, -0.5, 0), fcl::Cylinderd(1, 1),
                                                   leaning(at(-0.5, 0, 0), 1, 0));
    check.differs("x of the nearest point of a box and a cylinder that touch at x = 0",
                  flush.nearest_points[0].x(), 0, tolerance);
    return check.exitStatus();
}

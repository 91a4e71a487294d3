// Asks FCL for the distance of two shapes.
#pragma once

#include <fcl/geometry/collision_geometry.h>
#include <fcl/geometry/shape/box.h>
#include <fcl/narrowphase/distance_request.h>
#include <fcl/narrowphase/distance_result.h>

namespace fcl {

// As in <fcl/narrowphase/distance.h>, which would also bring in all of FCL's solvers to be compiled.
// The library has this function for double.
template <typename S>
S distance(const CollisionGeometry<S>* o1, const Transform3<S>& tf1, const CollisionGeometry<S>* o2,
           const Transform3<S>& tf2, const DistanceRequest<S>& request, DistanceResult<S>& result);

} // namespace fcl

namespace engines {

/// Unless the request enables signed distance, a negative one only says that the shapes overlap.
inline fcl::DistanceResultd fclDistance(const fcl::CollisionGeometryd& a, const fcl::Transform3d& placeA,
                                        const fcl::CollisionGeometryd& b, const fcl::Transform3d& placeB,
                                        const fcl::DistanceRequestd& request = fcl::DistanceRequestd(true)) {
    fcl::DistanceResultd result;
    fcl::distance(&a, placeA, &b, placeB, request, result);
    return result;
}

inline fcl::Transform3d at(double x, double y, double z) {
    fcl::Transform3d transform = fcl::Transform3d::Identity();
    transform.translation() = fcl::Vector3d(x, y, z);
    return transform;
}

/// Of two boxes that are given by their least and greatest corners, as any type with x, y and z.
template <class V>
double boxDistance(const V& minA, const V& maxA, const V& minB, const V& maxB,
                   fcl::GJKSolverType solver = fcl::GST_LIBCCD) {
    const auto box = [](const V& p, const V& q) { return fcl::Boxd(q.x - p.x, q.y - p.y, q.z - p.z); };
    const auto middle = [](const V& p, const V& q) {
        return at((p.x + q.x) / 2, (p.y + q.y) / 2, (p.z + q.z) / 2);
    };
    fcl::DistanceRequestd request;
    request.gjk_solver_type = solver;
    return fclDistance(box(minA, maxA), middle(minA, maxA), box(minB, maxB), middle(minB, maxB), request)
        .min_distance;
}

} // namespace engines

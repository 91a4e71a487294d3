#include "bench/convex/contender.hpp"
#include "scene/convex_hull.hpp"

#include <fcl/geometry/shape/convex.h>
#include <fcl/geometry/shape/cylinder.h>
#include <fcl/narrowphase/collision.h>
#include <fcl/narrowphase/distance.h>

namespace graze::bench {
namespace {

/// With its faces, by which FCL walks to a support point.
std::shared_ptr<fcl::CollisionGeometryd> fclShape(const AnyGeometry<double>& shape) {
    if (const auto* cylinder = std::get_if<Cylinder<double>>(&shape)) {
        return std::make_shared<fcl::Cylinderd>(cylinder->radius, 2 * cylinder->b.z);
    }
    const std::vector<Vec3<double>>& points = std::get<Hull<double>>(shape).points;
    const auto vertices = std::make_shared<std::vector<fcl::Vector3d>>();
    for (const Vec3<double>& point : points) {
        vertices->emplace_back(point.x, point.y, point.z);
    }
    const auto faces = std::make_shared<std::vector<int>>();
    const viewer::ConvexHull hull(points);
    for (const viewer::ConvexHull::Face& face : hull.faces()) {
        faces->push_back(3);
        faces->insert(faces->end(), face.corners.begin(), face.corners.end());
    }
    return std::make_shared<fcl::Convexd>(vertices, static_cast<int>(hull.faces().size()), faces);
}

fcl::CollisionObjectd fclObject(const AnyPosed<double>& shape) {
    const auto& [position, q, scale, rows] = shape.pose.value();
    return {fclShape(shape.shape), fcl::Quaterniond(q.w, q.x, q.y, q.z).toRotationMatrix(),
            fcl::Vector3d(position.x, position.y, position.z)};
}

} // namespace

// The depth is that of a signed distance with libccd, as its collision query runs MPR, which does not look
// for the least one. FCL's own solver runs EPA in a collision query.
std::vector<ConvexContender> fclContenders(const ConvexPairs& pairs, bool depth) {
    const auto objects = std::make_shared<std::vector<std::array<fcl::CollisionObjectd, 2>>>();
    for (const auto& [a, b] : pairs) {
        objects->push_back({fclObject(a), fclObject(b)});
    }
    const auto byDistance = [objects, depth](fcl::GJKSolverType solver) {
        return [objects, depth, solver](std::size_t i) {
            fcl::DistanceRequestd request(false, depth);
            request.gjk_solver_type = solver;
            fcl::DistanceResultd result;
            try {
                fcl::distance((*objects)[i].data(), &(*objects)[i][1], request, result);
            } catch (const std::logic_error&) {
                return 0.0;
            }
            return std::abs(result.min_distance);
        };
    };
    const auto byCollision = [objects](std::size_t i) {
        fcl::CollisionRequestd request(1, true);
        request.gjk_solver_type = fcl::GST_INDEP;
        fcl::CollisionResultd result;
        fcl::collide((*objects)[i].data(), &(*objects)[i][1], request, result);
        return result.isCollision() ? std::abs(result.getContact(0).penetration_depth) : 0;
    };
    return {{"FCL, libccd", byDistance(fcl::GST_LIBCCD)},
            depth ? ConvexContender{"FCL, own", byCollision}
                  : ConvexContender{"FCL, own", byDistance(fcl::GST_INDEP)}};
}

} // namespace graze::bench

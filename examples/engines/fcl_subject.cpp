// FCL as a subject: fcl::distance on its convex primitives, in double.
// The argument "signed" asks for depths too, and "indep" for FCL's own solver in place of libccd's.
#include "fcl_query.hpp"
#include "placement.hpp"

#include <fcl/geometry/shape/box.h>
#include <fcl/geometry/shape/capsule.h>
#include <fcl/geometry/shape/cone.h>
#include <fcl/geometry/shape/cylinder.h>
#include <fcl/geometry/shape/sphere.h>

#include <memory>

namespace {

using namespace graze::subject;

fcl::Transform3d transformOf(const engines::Placement& placement) {
    const auto [w, x, y, z] = placement.rotation;
    fcl::Transform3d transform =
        engines::at(placement.position.x, placement.position.y, placement.position.z);
    transform.linear() = fcl::Quaterniond(w, x, y, z).toRotationMatrix();
    return transform;
}

/// Null for other types.
std::unique_ptr<fcl::CollisionGeometryd> shapeOf(const Input& shape, const engines::Placement& placement) {
    if (shape.type == "sphere") {
        return std::make_unique<fcl::Sphered>(number(shape, "radius"));
    }
    if (shape.type == "aabb" || shape.type == "obb") {
        const auto [x, y, z] = placement.halfExtents;
        return std::make_unique<fcl::Boxd>(2 * x, 2 * y, 2 * z);
    }
    if (shape.type == "capsule") {
        return std::make_unique<fcl::Capsuled>(number(shape, "radius"), placement.height);
    }
    if (shape.type == "cylinder") {
        return std::make_unique<fcl::Cylinderd>(number(shape, "radius"), placement.height);
    }
    if (shape.type == "cone") {
        return std::make_unique<fcl::Coned>(number(shape, "radius"), placement.height);
    }
    return nullptr;
}

Vector toGraze(const fcl::Vector3d& v) {
    return {v.x(), v.y(), v.z()};
}

} // namespace

int main(int count, char** arguments) {
    const std::string_view mode = count > 1 ? arguments[1] : "";
    fcl::DistanceRequestd request(true, mode == "signed");
    request.gjk_solver_type = mode == "indep" ? fcl::GST_INDEP : fcl::GST_LIBCCD;
    return serveAll([&](const Input& a, const Input& b) {
        Answer answer;
        const engines::Placement placeA = engines::placementOf(a);
        const engines::Placement placeB = engines::placementOf(b);
        const auto shapeA = shapeOf(a, placeA);
        const auto shapeB = shapeOf(b, placeB);
        if (!shapeA || !shapeB || a.isPosed() || b.isPosed()) {
            return answer;
        }
        const fcl::DistanceResultd result =
            engines::fclDistance(*shapeA, transformOf(placeA), *shapeB, transformOf(placeB), request);
        if (result.min_distance < 0 && !request.enable_signed_distance) {
            answer.intersects = true;
            return answer;
        }
        answer.distance = result.min_distance;
        answer.pointA = toGraze(result.nearest_points[0]);
        answer.pointB = toGraze(result.nearest_points[1]);
        return answer;
    });
}

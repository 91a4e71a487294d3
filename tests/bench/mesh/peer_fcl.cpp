#include "bench/mesh/peers.hpp"

#include <fcl/geometry/bvh/BVH_model.h>
#include <fcl/math/bv/OBBRSS.h>
#include <fcl/narrowphase/collision.h>
#include <fcl/narrowphase/distance.h>

namespace graze::bench {

std::pair<PoseQuery, PoseQuery> fclDistanceAndVerdict(const test::MeshLists<float>& lists) {
    std::vector<fcl::Vector3d> points(lists.points.size());
    std::ranges::transform(lists.points, points.begin(),
                           [](const Vec3<float>& p) { return fcl::Vector3d(p.x, p.y, p.z); });
    std::vector<fcl::Triangle> triangles(lists.triangles.size());
    std::ranges::transform(lists.triangles, triangles.begin(),
                           [](const auto& t) { return fcl::Triangle(t[0], t[1], t[2]); });
    const auto model = std::make_shared<fcl::BVHModel<fcl::OBBRSSd>>();
    model->beginModel();
    model->addSubModel(points, triangles);
    model->endModel();
    const auto placed = [](const Pose<double>& pose) -> fcl::Transform3d {
        const auto& [p, q, scale, rows] = pose;
        return fcl::Translation3d(p.x, p.y, p.z) * fcl::Quaterniond(q.w, q.x, q.y, q.z);
    };
    const auto distance = [=](const Pose<double>& pose) {
        fcl::DistanceResultd result;
        fcl::distance(model.get(), fcl::Transform3d::Identity(), model.get(), placed(pose),
                      fcl::DistanceRequestd(), result);
        return std::max(result.min_distance, 0.0);
    };
    const auto verdict = [=](const Pose<double>& pose) {
        fcl::CollisionResultd result;
        fcl::collide(model.get(), fcl::Transform3d::Identity(), model.get(), placed(pose),
                     fcl::CollisionRequestd(), result);
        return result.isCollision() ? 1.0 : 0.0;
    };
    return {distance, verdict};
}

} // namespace graze::bench

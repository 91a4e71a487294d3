#include "bench/convex/contender.hpp"

#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/CollisionShapes/btCylinderShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>

#include <memory>

namespace graze::bench {
namespace {

btVector3 bulletVector(const Vec3<double>& v) {
    return {v.x, v.y, v.z};
}

/// With no margin, so that it is the same shape.
struct BulletBody {
    std::shared_ptr<btConvexShape> shape;
    btTransform transform;

    explicit BulletBody(const AnyPosed<double>& from) {
        if (const auto* cylinder = std::get_if<Cylinder<double>>(&from.shape)) {
            shape = std::make_shared<btCylinderShapeZ>(
                btVector3(cylinder->radius, cylinder->radius, cylinder->b.z));
        } else {
            const std::vector<Vec3<double>>& points = std::get<Hull<double>>(from.shape).points;
            shape = std::make_shared<btConvexHullShape>(&points[0].x, static_cast<int>(points.size()),
                                                        static_cast<int>(sizeof points[0]));
        }
        shape->setMargin(0);
        const glm::dquat& q = from.pose->rotation;
        transform = btTransform(btQuaternion(q.x, q.y, q.z, q.w), bulletVector(from.pose->position));
    }
};

} // namespace

std::vector<ConvexContender> bulletContenders(const ConvexPairs& pairs, bool depth) {
    const auto bodies = std::make_shared<std::vector<std::array<BulletBody, 2>>>();
    for (const auto& [a, b] : pairs) {
        bodies->push_back({BulletBody(a), BulletBody(b)});
    }
    const auto byDetector = [bodies](std::size_t i) {
        const auto& [a, b] = (*bodies)[i];
        btVoronoiSimplexSolver simplex;
        btGjkEpaPenetrationDepthSolver epa;
        btGjkPairDetector::ClosestPointInput input;
        input.m_transformA = a.transform;
        input.m_transformB = b.transform;
        btPointCollector result;
        btGjkPairDetector(a.shape.get(), b.shape.get(), &simplex, &epa)
            .getClosestPoints(input, result, nullptr);
        return result.m_hasResult ? std::abs(result.m_distance) : 0;
    };
    const auto bySolver = [bodies, depth](std::size_t i) {
        const auto& [a, b] = (*bodies)[i];
        const btVector3 guess = a.transform.getOrigin() - b.transform.getOrigin();
        btGjkEpaSolver2::sResults result{};
        const bool found = depth ? btGjkEpaSolver2::Penetration(a.shape.get(), a.transform, b.shape.get(),
                                                                b.transform, guess, result, false)
                                 : btGjkEpaSolver2::Distance(a.shape.get(), a.transform, b.shape.get(),
                                                             b.transform, guess, result);
        return found ? std::abs(result.distance) : 0;
    };
    return {{"Bullet, detector", byDetector}, {"Bullet, solver", bySolver}};
}

} // namespace graze::bench

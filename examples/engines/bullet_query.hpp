// Asks Bullet about two shapes, by the algorithm that its default dispatcher picks for them.
#pragma once

#include <btBulletCollisionCommon.h>

#include <optional>

namespace engines {

/// The closest points, or the deepest if the shapes overlap.
struct BulletContact {
    btScalar distance; ///< Negative for a depth.
    btVector3 normal;  ///< From b to a.
    btVector3 onA;
    btVector3 onB;
};

class BulletQuery {
public:
    std::optional<BulletContact> operator()(btCollisionShape& shapeA, const btTransform& placeA,
                                            btCollisionShape& shapeB, const btTransform& placeB) {
        btCollisionObject a;
        a.setCollisionShape(&shapeA);
        a.setWorldTransform(placeA);
        btCollisionObject b;
        b.setCollisionShape(&shapeB);
        b.setWorldTransform(placeB);
        Nearest nearest(a);
        world_.contactPairTest(&a, &b, nearest);
        return nearest.found;
    }

private:
    struct Nearest : btCollisionWorld::ContactResultCallback {
        explicit Nearest(const btCollisionObject& first) : a(first) {
            // Beyond this threshold GJK stops early, and what it has by then is not meant to be closest.
            m_closestDistanceThreshold = 1000;
        }

        btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* first, int, int,
                                 const btCollisionObjectWrapper*, int, int) override {
            if (!found || point.getDistance() < found->distance) {
                found = first->getCollisionObject() == &a
                            ? BulletContact{point.getDistance(), point.m_normalWorldOnB,
                                            point.m_positionWorldOnA, point.m_positionWorldOnB}
                            : BulletContact{point.getDistance(), -point.m_normalWorldOnB,
                                            point.m_positionWorldOnB, point.m_positionWorldOnA};
            }
            return 0;
        }

        const btCollisionObject& a;
        std::optional<BulletContact> found;
    };

    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
};

} // namespace engines

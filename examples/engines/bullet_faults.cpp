// Confirms the faults that docs/engines.md lists for Bullet, by calling Bullet alone.
#include "bullet_query.hpp"
#include "confirmations.hpp"

#include <initializer_list>

namespace {

constexpr double margins = 2 * CONVEX_DISTANCE_MARGIN;

btTransform at(btScalar x, btScalar y, btScalar z) {
    return btTransform(btQuaternion::getIdentity(), {x, y, z});
}

btScalar reachOf(const btConvexShape& shape, const btTransform& place, const btVector3& direction) {
    return direction.dot(place(shape.localGetSupportingVertex(direction * place.getBasis())));
}

void fill(btConvexHullShape& hull, std::initializer_list<btVector3> points) {
    for (const btVector3& point : points) {
        hull.addPoint(point);
    }
}

} // namespace

int main() try {
    engines::BulletQuery query;
    engines::Confirmations check;
    // By Bullet's own support functions, how much still overlaps after a move by the depth along the normal.
    const auto leftOver = [&](btConvexShape& a, const btTransform& placeA, btConvexShape& b,
                              const btTransform& placeB) {
        const engines::BulletContact contact = query(a, placeA, b, placeB).value();
        return reachOf(b, placeB, contact.normal) + reachOf(a, placeA, -contact.normal) + contact.distance;
    };
    // The point on a should be as far as a reaches against the normal.
    const auto misplaced = [&](btConvexShape& a, const btTransform& placeA, btConvexShape& b,
                               const btTransform& placeB) {
        const engines::BulletContact contact = query(a, placeA, b, placeB).value();
        return std::abs(reachOf(a, placeA, -contact.normal) + contact.normal.dot(contact.onA));
    };
    const btTransform origin = at(0, 0, 0);

    btBoxShape slab({1.5F, 1.5F, 0.5F});
    btBoxShape block({0.5F, 2, 5});
    check.agrees("point misplaced, a box in a box's side", misplaced(slab, origin, block, at(1.75F, 0, 0)), 0,
                 margins);
    check.differs("point misplaced, a box through a box's middle",
                  misplaced(slab, origin, block, at(0, -0.5F, -2.5F)), 0, margins);
    btSphereShape ball(1);
    btBoxShape wall({0.3F, 0.75F, 1});
    check.differs("point misplaced, a sphere in a wall", misplaced(ball, origin, wall, at(0, -0.25F, 0)), 0,
                  margins);

    btCapsuleShapeX lying(1, 1);
    btCapsuleShape standing(1, 1);
    check.agrees("left over, capsules side by side", leftOver(standing, origin, standing, at(1, 0, 0)), 0,
                 margins);
    check.differs("left over, capsules whose axes cross", leftOver(standing, origin, lying, origin), 0,
                  margins);
    check.differs("left over, a sphere on a capsule's axis", leftOver(ball, origin, lying, origin), 0,
                  margins);
    // Only for some directions does rounding leave a step along the axis, which then becomes the normal.
    btCapsuleShape rod(0.5F, 2);
    btScalar worst = 0;
    for (int tenths = 0; tenths < 30; ++tenths) {
        const btTransform turned(btQuaternion({0, 0, 1}, static_cast<btScalar>(tenths) / 10));
        worst = btMax(worst, leftOver(rod, turned, rod, turned * at(0, 1.5F, 0)));
    }
    check.differs("left over, collinear capsules", worst, 0, margins);

    btConvexHullShape first;
    fill(first, {{1.5F, 0, 1}, {0, 1, 0}, {0, 0, 1}, {0, 2, 0}});
    btConvexHullShape second;
    fill(second, {{1.03F, 0.47F, -0.4F}, {1.534F, -0.034F, 1.1F}, {0, 0, 0}, {0, 0, -1}});
    check.differs("left over, hulls that touch", leftOver(first, origin, second, origin), 0, margins);
    btConvexHullShape spike;
    fill(spike, {{0, 0, -1}, {0, 1, 0}, {0, 0, 9}, {1, 0, 0}});
    btCapsuleShapeZ upright(1, 3);
    check.differs("left over, a capsule whose axis is on a hull's edge",
                  leftOver(upright, at(0, 0, 1.5F), spike, origin), 0, margins);

    btBoxShape cube({1, 1, 1});
    check.agrees("depth of coincident cubes", -query(cube, origin, cube, origin).value().distance, 2,
                 margins);
    cube.setMargin(0);
    check.differs("depth of coincident cubes with no margin",
                  -query(cube, origin, cube, origin).value().distance, 2, margins);
    return check.exitStatus();
} catch (const std::bad_optional_access&) {
    std::puts("Bullet gave no contact for shapes that overlap.");
    return 1;
}

// Engines' own types for gdb to print. test_engines.py knows their values.
#ifdef HAS_BULLET
#include <BulletCollision/CollisionDispatch/btCollisionObject.h>
#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btCompoundShape.h>
#include <BulletCollision/CollisionShapes/btConeShape.h>
#include <BulletCollision/CollisionShapes/btConvexHullShape.h>
#include <BulletCollision/CollisionShapes/btCylinderShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <BulletCollision/CollisionShapes/btStaticPlaneShape.h>
#include <BulletCollision/CollisionShapes/btTriangleShape.h>
#endif
#ifdef HAS_EIGEN3
#include <Eigen/Geometry>
#endif
#ifdef HAS_FCL
#include <fcl/geometry/shape/box.h>
#include <fcl/geometry/shape/capsule.h>
#include <fcl/geometry/shape/cone.h>
#include <fcl/geometry/shape/convex.h>
#include <fcl/geometry/shape/cylinder.h>
#include <fcl/geometry/shape/ellipsoid.h>
#include <fcl/geometry/shape/halfspace.h>
#include <fcl/geometry/shape/plane.h>
#include <fcl/geometry/shape/sphere.h>
#include <fcl/geometry/shape/triangle_p.h>
#include <fcl/narrowphase/collision_object.h>
#endif
#ifdef HAS_BOX2D
#include <box2d/box2d.h>
#endif

#include <initializer_list>
#include <memory>
#include <vector>

namespace {

/// gdb stops here, and looks at the caller's variables.
void inspect(std::initializer_list<const void*> /*used*/) {}

#ifdef HAS_BULLET
void bullet() {
    btBoxShape box({0.5F, 1.5F, 2.5F});
    const btSphereShape sphere(0.75F);
    const btCapsuleShapeZ capsule(0.25F, 3);
    const btCylinderShapeX cylinder({2, 0.5F, 0.5F});
    const btConeShape cone(0.5F, 3);
    const btStaticPlaneShape plane({0, 1, 0}, 2.5F);
    const btTriangleShape triangle({0, 0, 0}, {1, 0, 0}, {0, 1, 0.5F});
    const btCompoundShape compound;
    btConvexHullShape hull;
    hull.addPoint({0, 0, 0});
    hull.addPoint({1, 0, 0});
    hull.addPoint({0, 1, 0.5F});
    hull.setLocalScaling({2, 2, 4});
    hull.setMargin(0.125F);
    const btQuaternion turn(0.6F, 0, 0, 0.8F);
    const btTransform pose(btMatrix3x3(0, 0, 1, 1, 0, 0, 0, 1, 0), {1, 2, 3});
    btCollisionObject body;
    body.setCollisionShape(&box);
    body.setWorldTransform(pose);
    const btCollisionShape* base = &capsule;
    inspect({&sphere, &cylinder, &cone, &plane, &triangle, &compound, &turn, base});
}
#endif

#ifdef HAS_EIGEN3
void eigen() {
    Eigen::Matrix3d basis;
    basis << 0, 0, 1, 1, 0, 0, 0, 1, 0;
    const Eigen::Matrix<double, 3, 3, Eigen::RowMajor> byRows = basis;
    const Eigen::Vector3d center(1, 2, 3);
    const Eigen::Vector3d halfExtents(0.5, 1.5, 2.5);
    const Eigen::Quaterniond turn(0.8, 0.6, 0, 0);
    Eigen::Isometry3d pose = Eigen::Isometry3d::Identity();
    pose.linear() = basis;
    pose.translation() = center;
    const Eigen::AlignedBox3d bounds(halfExtents, Eigen::Vector3d(4, 5, 6));
    const Eigen::Hyperplane<double, 3> plane(Eigen::Vector3d(0, 1, 0), -2.5);
    inspect({&byRows, &turn, &bounds, &plane});
}
#endif

#ifdef HAS_FCL
void fclShapes() {
    const auto shared = std::make_shared<fcl::Boxd>(1, 3, 5);
    fcl::Boxd& box = *shared;
    const fcl::Sphered sphere(0.75);
    const fcl::Capsuled capsule(0.25, 3);
    const fcl::Cylinderd cylinder(0.5, 4);
    const fcl::Coned cone(0.5, 3);
    const fcl::Ellipsoidd ellipsoid(1, 2, 3);
    const fcl::Planed plane(0, 1, 0, 2.5);
    const fcl::Halfspaced halfspace(0, 1, 0, 2.5);
    const fcl::TrianglePd triangle({0, 0, 0}, {1, 0, 0}, {0, 1, 0.5});
    const auto corners = std::make_shared<std::vector<fcl::Vector3d>>(
        std::initializer_list<fcl::Vector3d>{triangle.a, triangle.b, triangle.c});
    const fcl::Convexd hull(corners, 0, std::make_shared<std::vector<int>>());
    fcl::Transform3d pose = fcl::Transform3d::Identity();
    pose.linear() << 0, 0, 1, 1, 0, 0, 0, 1, 0;
    pose.translation() << 1, 2, 3;
    const fcl::CollisionObjectd body(shared, pose);
    inspect({&box, &sphere, &capsule, &cylinder, &cone, &ellipsoid, &plane, &halfspace, &hull, &body});
}
#endif

#ifdef HAS_BOX2D
void box2d() {
    b2PolygonShape polygon;
    polygon.SetAsBox(0.5F, 1.5F);
    b2CircleShape circle;
    circle.m_p.Set(1, 2);
    circle.m_radius = 0.75F;
    b2EdgeShape edge;
    edge.SetOneSided({-1, 0}, {0, 0}, {1, 2}, {5, 5});
    b2Transform pose;
    pose.p.Set(1, 2);
    pose.q.c = 0.6F;
    pose.q.s = 0.8F;
    b2World world({0, 0});
    b2BodyDef definition;
    definition.position.Set(3, 4);
    const b2Fixture* fixture = world.CreateBody(&definition)->CreateFixture(&circle, 1);
    inspect({&polygon, &edge, &pose, fixture});
}
#endif

} // namespace

int main() {
#ifdef HAS_BULLET
    bullet();
#endif
#ifdef HAS_EIGEN3
    eigen();
#endif
#ifdef HAS_FCL
    fclShapes();
#endif
#ifdef HAS_BOX2D
    box2d();
#endif
    inspect({});
}

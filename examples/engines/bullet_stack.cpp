// Records four seconds of a Bullet world: bullet_stack healthy|faulty|assorted OUT.jsonl
//
//   healthy   Three boxes settle into a stack.
//   faulty    The same, but a callback tilts the top box's normals in steps 100 to 109.
//   assorted  One body of each kind that the adapter knows comes to rest, on a plane or on a mesh.
#include "bullet_recording.hpp"

#include <cstdio>
#include <memory>
#include <string_view>

namespace {

constexpr int steps = 240;
constexpr int firstFaulty = 100;
constexpr int lastFaulty = 109;

class World {
public:
    template <class Shape, class... Arguments>
    Shape& shape(const Arguments&... arguments) {
        return static_cast<Shape&>(*shapes_.emplace_back(std::make_unique<Shape>(arguments...)));
    }

    btRigidBody& add(btCollisionShape& of, btScalar mass, const btVector3& position, btScalar heading = 0) {
        btVector3 inertia(0, 0, 0);
        if (mass > 0) {
            of.calculateLocalInertia(mass, inertia);
        }
        btRigidBody::btRigidBodyConstructionInfo info(mass, nullptr, &of, inertia);
        info.m_startWorldTransform = btTransform(btQuaternion(btVector3(0, 1, 0), heading), position);
        btRigidBody& body = *bodies_.emplace_back(std::make_unique<btRigidBody>(info));
        body.setActivationState(DISABLE_DEACTIVATION); // So that every step has fresh contacts.
        world_.addRigidBody(&body);
        return body;
    }

    btTriangleMesh& triangles() { return triangles_; }
    btDynamicsWorld& dynamics() { return world_; }

private:
    btTriangleMesh triangles_;
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::vector<std::unique_ptr<btRigidBody>> bodies_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btSequentialImpulseConstraintSolver solver_;
    btDiscreteDynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

void buildStack(World& world) {
    world.add(world.shape<btBoxShape>(btVector3(2, 0.25F, 2)), 0, {0, -0.25F, 0});
    auto& box = world.shape<btBoxShape>(btVector3(0.5F, 0.5F, 0.5F));
    world.add(box, 1, {0, 0.55F, 0});
    world.add(box, 1, {0.1F, 1.65F, 0}, 0.3F);
    world.add(box, 1, {0, 2.75F, 0.1F}, 0.7F)
        .setCollisionFlags(btCollisionObject::CF_CUSTOM_MATERIAL_CALLBACK);
}

void buildAssorted(World& world) {
    world.add(world.shape<btStaticPlaneShape>(btVector3(0, 1, 0), -1.0F), 0, {0, 1, 0});
    world.triangles().addTriangle({-1, 0, -1}, {0, 0, 2}, {1, 0, -1});
    world.add(world.shape<btBvhTriangleMeshShape>(&world.triangles(), true), 0, {-4, 1, 0});
    auto& ball = world.shape<btSphereShape>(0.4F);
    world.add(ball, 1, {-4, 1.5F, 0});
    world.add(world.shape<btCapsuleShapeX>(0.3F, 0.8F), 1, {-2, 0.4F, 0}, 0.5F);
    world.add(world.shape<btCylinderShapeZ>(btVector3(0.4F, 0.4F, 0.6F)), 1, {0, 0.5F, 0}, 0.5F);
    world.add(world.shape<btConeShape>(0.5F, 0.8F), 1, {2, 0.5F, 0});
    auto& hull = world.shape<btConvexHullShape>();
    for (const btVector3& point : {btVector3(-1, -0.5F, -1), {1, -0.5F, -1}, {0, -0.5F, 1}, {0, 1, 0}}) {
        hull.addPoint(point);
    }
    hull.setLocalScaling({0.5F, 0.5F, 0.5F});
    world.add(hull, 1, {4, 0.4F, 0});
    auto& dumbbell = world.shape<btCompoundShape>();
    for (const btScalar side : {-0.5F, 0.5F}) {
        dumbbell.addChildShape(btTransform(btQuaternion::getIdentity(), {side, 0, 0}), &ball);
    }
    world.add(dumbbell, 1, {0, 0.5F, 3}, 1);
}

/// The planted fault, of the kind that a wrong attempt to smooth internal edges has.
bool tiltNormal(btManifoldPoint& point, const btCollisionObjectWrapper*, int, int,
                const btCollisionObjectWrapper*, int, int) {
    point.m_normalWorldOnB = point.m_normalWorldOnB.rotate({0, 0, 1}, 0.2F);
    return true;
}

} // namespace

int main(int count, char** arguments) {
    const std::string_view mode = count == 3 ? arguments[1] : "";
    if (mode != "healthy" && mode != "faulty" && mode != "assorted") {
        std::fputs("Usage: bullet_stack healthy|faulty|assorted OUT.jsonl\n", stderr);
        return 2;
    }
    World world;
    mode == "assorted" ? buildAssorted(world) : buildStack(world);
    graze::record::Recorder recorder(arguments[2],
                                     graze::record::Conventions().margin(CONVEX_DISTANCE_MARGIN));
    for (int step = 0; step < steps; ++step) {
        gContactAddedCallback =
            mode == "faulty" && step >= firstFaulty && step <= lastFaulty ? tiltNormal : nullptr;
        graze::record::Frame frame(recorder, "step", step);
        graze::bullet::stepAndRecord(frame, world.dynamics(), 1.0F / 60);
    }
    return recorder.ok() ? 0 : 1;
}

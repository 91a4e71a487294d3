// Records a whole Bullet world, with its shapes, poses and manifolds, in one call a step.
// It needs only Bullet and <graze/record.hpp>, so it can be copied into any project.
//
//     graze::record::Recorder recorder("run.jsonl", graze::record::Conventions().margin(0.04));
//     ...
//     graze::record::Frame frame(recorder, "step", step);
//     graze::bullet::stepAndRecord(frame, world, 1.0F / 60);   // In place of world.stepSimulation.
#pragma once

#include <graze/record.hpp>

#include <btBulletDynamicsCommon.h>

#include <array>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace graze::bullet {
namespace detail {

using record::Frame;
using record::ShapeRef;

/// What was recorded of each object: its shape, or each child of a compound.
using Parts = std::map<const btCollisionObject*, std::vector<std::optional<ShapeRef>>>;

inline btVector3 along(int axis, btScalar length) {
    btVector3 vector(0, 0, 0);
    vector[axis] = length;
    return vector;
}

inline ShapeRef addHull(Frame& frame, const std::string& name, const btConvexHullShape& hull) {
    std::vector<btVector3> points(static_cast<std::size_t>(hull.getNumPoints()));
    for (int i = 0; btVector3& point : points) {
        point = hull.getScaledPoint(i++);
    }
    return frame.hull(name, points, hull.getMargin()); // A hull's margin lies outside its points.
}

inline ShapeRef addMesh(Frame& frame, const std::string& name, const btConcaveShape& mesh) {
    struct Collector : btTriangleCallback {
        void processTriangle(btVector3* corners, int, int) override {
            triangles.push_back({points.size(), points.size() + 1, points.size() + 2});
            points.insert(points.end(), corners, corners + 3);
        }

        std::vector<btVector3> points;
        std::vector<std::array<std::size_t, 3>> triangles;
    } collector;
    btVector3 least;
    btVector3 greatest;
    mesh.getAabb(btTransform::getIdentity(), least, greatest);
    mesh.processAllTriangles(&collector, least, greatest);
    return frame.mesh(name, collector.points, collector.triangles);
}

/// In its own coordinates. Empty for a type that is not known here.
inline std::optional<ShapeRef> addShape(Frame& frame, const std::string& name,
                                        const btCollisionShape& shape) {
    switch (shape.getShapeType()) {
    case SPHERE_SHAPE_PROXYTYPE:
        return frame.sphere(name, btVector3(0, 0, 0), static_cast<const btSphereShape&>(shape).getRadius());
    case BOX_SHAPE_PROXYTYPE: {
        const btVector3 half = static_cast<const btBoxShape&>(shape).getHalfExtentsWithMargin();
        return frame.aabb(name, -half, half);
    }
    case CAPSULE_SHAPE_PROXYTYPE: {
        const auto& capsule = static_cast<const btCapsuleShape&>(shape);
        const btVector3 end = along(capsule.getUpAxis(), capsule.getHalfHeight());
        return frame.capsule(name, -end, end, capsule.getRadius());
    }
    case CYLINDER_SHAPE_PROXYTYPE: {
        const auto& cylinder = static_cast<const btCylinderShape&>(shape);
        const int axis = cylinder.getUpAxis();
        const btVector3 end = along(axis, cylinder.getHalfExtentsWithMargin()[axis]);
        return frame.cylinder(name, -end, end, cylinder.getRadius());
    }
    case CONE_SHAPE_PROXYTYPE: {
        const auto& cone = static_cast<const btConeShape&>(shape);
        const btVector3 apex = along(cone.getConeUpIndex(), cone.getHeight() / 2);
        return frame.cone(name, apex, -apex, cone.getRadius());
    }
    case CONVEX_HULL_SHAPE_PROXYTYPE:
        return addHull(frame, name, static_cast<const btConvexHullShape&>(shape));
    case STATIC_PLANE_PROXYTYPE: {
        const auto& plane = static_cast<const btStaticPlaneShape&>(shape);
        return frame.halfspace(name, plane.getPlaneNormal(), -plane.getPlaneConstant());
    }
    default:
        return shape.isConcave()
                   ? std::optional(addMesh(frame, name, static_cast<const btConcaveShape&>(shape)))
                   : std::nullopt;
    }
}

/// Where the coming step will find it. A kinematic body is first moved by its motion state.
inline btTransform placeOf(const btCollisionObject& object) {
    btTransform place = object.getWorldTransform();
    const btRigidBody* body = btRigidBody::upcast(&object);
    if (body != nullptr && body->isKinematicObject() && body->getActivationState() != ISLAND_SLEEPING &&
        body->getMotionState() != nullptr) {
        body->getMotionState()->getWorldTransform(place);
    }
    return place;
}

inline void addObject(Frame& frame, const std::string& name, const btCollisionObject& object, Parts& parts) {
    const auto add = [&](const btCollisionShape& shape, const btTransform& place) {
        const std::optional<ShapeRef> part = parts[&object].emplace_back(addShape(frame, name, shape));
        if (part) {
            const btMatrix3x3& axes = place.getBasis();
            frame.poseByAxes(*part, place.getOrigin(), axes.getColumn(0), axes.getColumn(1),
                             axes.getColumn(2));
        }
        if (part && object.isStaticObject()) {
            frame.backdrop(*part);
        }
    };
    const btTransform place = placeOf(object);
    if (object.getCollisionShape()->isCompound()) {
        const auto& compound = static_cast<const btCompoundShape&>(*object.getCollisionShape());
        for (int i = 0; i < compound.getNumChildShapes(); ++i) {
            add(*compound.getChildShape(i), place * compound.getChildTransform(i));
        }
    } else {
        add(*object.getCollisionShape(), place);
    }
    if (const btRigidBody* body = btRigidBody::upcast(&object); body != nullptr && !body->isStaticObject()) {
        frame.arrow(name + " velocity", place.getOrigin(), body->getLinearVelocity());
    }
}

/// A point names a compound's child by `index`. If a child is itself made of parts, that is the part's index
/// instead, and the child cannot be told.
inline std::optional<ShapeRef> partOf(const Parts& parts, const btCollisionObject* object, int index) {
    const auto found = parts.find(object);
    if (found == parts.end()) {
        return std::nullopt;
    }
    if (!object->getCollisionShape()->isCompound()) {
        return found->second[0];
    }
    const auto& compound = static_cast<const btCompoundShape&>(*object->getCollisionShape());
    bool isKnown = index >= 0 && index < compound.getNumChildShapes();
    for (int i = 0; i < compound.getNumChildShapes(); ++i) {
        isKnown = isKnown && compound.getChildShape(i)->isConvex();
    }
    return isKnown ? found->second[static_cast<std::size_t>(index)] : std::nullopt;
}

inline void addManifold(Frame& frame, const btPersistentManifold& manifold, const Parts& parts) {
    if (manifold.getNumContacts() == 0) { // That is an answer too: it may be a missed contact.
        const auto a = partOf(parts, manifold.getBody0(), -1);
        const auto b = partOf(parts, manifold.getBody1(), -1);
        if (a && b) {
            frame.report(*a, *b, record::Answer().intersects(false));
        }
    }
    for (int i = 0; i < manifold.getNumContacts(); ++i) {
        const btManifoldPoint& point = manifold.getContactPoint(i);
        const auto a = partOf(parts, manifold.getBody0(), point.m_index0);
        const auto b = partOf(parts, manifold.getBody1(), point.m_index1);
        if (a && b) { // Bullet's normal points from b to a.
            frame.contact(*a, *b, point.m_positionWorldOnA, point.m_positionWorldOnB, -point.m_normalWorldOnB,
                          -point.getDistance());
        }
    }
}

} // namespace detail

/// Takes one step of that length. Bullet finds contacts before it moves the bodies, so the frame gets the
/// poses from before the step and the manifolds from after it. An object is named by its user index, if it
/// has one.
inline void stepAndRecord(record::Frame& frame, btDynamicsWorld& world, btScalar seconds) {
    detail::Parts parts;
    for (int i = 0; i < world.getNumCollisionObjects(); ++i) {
        const btCollisionObject& object = *world.getCollisionObjectArray()[i];
        const int number = object.getUserIndex() >= 0 ? object.getUserIndex() : i;
        detail::addObject(frame, "body" + std::to_string(number), object, parts);
    }
    world.stepSimulation(seconds, 0);
    btDispatcher& dispatcher = *world.getDispatcher();
    for (int i = 0; i < dispatcher.getNumManifolds(); ++i) {
        detail::addManifold(frame, *dispatcher.getManifoldByIndexInternal(i), parts);
    }
}

} // namespace graze::bullet

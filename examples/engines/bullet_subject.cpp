// Bullet as a subject: contactPairTest on convex shapes, whose normals point from b to a.
// The shapes keep their default margins, unless the argument is "no-margin".
#include "bullet_query.hpp"
#include "placement.hpp"

#include <memory>

namespace {

using namespace graze::subject;

btVector3 toBullet(const Vector& v) {
    return {static_cast<btScalar>(v.x), static_cast<btScalar>(v.y), static_cast<btScalar>(v.z)};
}

Vector toGraze(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}

btTransform transformOf(const engines::Placement& placement) {
    const auto [w, x, y, z] = placement.rotation;
    return btTransform(btQuaternion(static_cast<btScalar>(x), static_cast<btScalar>(y),
                                    static_cast<btScalar>(z), static_cast<btScalar>(w)),
                       toBullet(placement.position));
}

/// Null if Bullet has no such shape.
std::unique_ptr<btCollisionShape> shapeOf(const Input& shape, const engines::Placement& placement) {
    const btScalar radius = shape.has("radius") ? number<btScalar>(shape, "radius") : 0;
    const auto height = static_cast<btScalar>(placement.height);
    if (shape.type == "sphere") {
        return std::make_unique<btSphereShape>(radius);
    }
    if (shape.type == "aabb" || shape.type == "obb") {
        return std::make_unique<btBoxShape>(toBullet(placement.halfExtents));
    }
    if (shape.type == "capsule") {
        return std::make_unique<btCapsuleShapeZ>(radius, height);
    }
    if (shape.type == "cylinder") {
        return std::make_unique<btCylinderShapeZ>(btVector3(radius, radius, height / 2));
    }
    if (shape.type == "cone") {
        return std::make_unique<btConeShapeZ>(radius, height);
    }
    if (shape.type != "hull") {
        return nullptr;
    }
    auto hull = std::make_unique<btConvexHullShape>();
    if (radius > 0) {
        hull->setMargin(radius);
    }
    for (const Vector& point : points<Vector>(shape)) {
        hull->addPoint(toBullet(point));
    }
    return hull;
}

} // namespace

int main(int count, char** arguments) {
    const bool noMargin = count > 1 && std::string_view(arguments[1]) == "no-margin";
    engines::BulletQuery query;
    return serveAll([&](const Input& a, const Input& b) {
        Answer answer;
        const engines::Placement placeA = engines::placementOf(a);
        const engines::Placement placeB = engines::placementOf(b);
        const auto shapeA = shapeOf(a, placeA);
        const auto shapeB = shapeOf(b, placeB);
        if (!shapeA || !shapeB || a.isPosed() || b.isPosed()) {
            return answer;
        }
        for (const auto& [shape, given] : {std::pair{shapeA.get(), &a}, {shapeB.get(), &b}}) {
            if (noMargin && (given->type != "hull" || number(*given, "radius") == 0)) {
                shape->setMargin(0); // Spheres and capsules keep their radius.
            }
        }
        const auto contact = query(*shapeA, transformOf(placeA), *shapeB, transformOf(placeB));
        answer.intersects = contact && !(contact->distance > 0);
        if (contact) {
            answer.contacts = {{toGraze(contact->normal),
                                -contact->distance,
                                {},
                                toGraze(contact->onA),
                                toGraze(contact->onB)}};
        }
        return answer;
    });
}

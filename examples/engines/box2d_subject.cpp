// Box2D 2.4 as a subject, in 2D: its manifolds, b2Distance and ray casts. A segment is a two-sided edge.
#include "placement.hpp"

#include <box2d/b2_distance.h>
#include <box2d/box2d.h>

#include <memory>

namespace {

using namespace graze::subject;

b2Vec2 toBox2d(const Vector& v) {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

b2Vec2 pointOf(const Input& shape, const char* key) {
    return toBox2d(vec<Vector>(shape, key));
}

Vector toGraze(const b2Vec2& v) {
    return {v.x, v.y, 0};
}

std::unique_ptr<b2Shape> polygonOf(const std::vector<Vector>& corners) {
    if (corners.size() < 3 || corners.size() > b2_maxPolygonVertices) {
        return nullptr;
    }
    std::vector<b2Vec2> vertices;
    vertices.reserve(corners.size());
    for (const Vector& corner : corners) {
        vertices.push_back(toBox2d(corner));
    }
    auto polygon = std::make_unique<b2PolygonShape>();
    polygon->Set(vertices.data(), static_cast<int32>(vertices.size()));
    return polygon;
}

/// In the world's coordinates. Null if Box2D has no such shape.
std::unique_ptr<b2Shape> shapeOf(const Input& shape) {
    if (shape.type == "sphere") {
        auto circle = std::make_unique<b2CircleShape>();
        circle->m_p = pointOf(shape, "center");
        circle->m_radius = number<float>(shape, "radius");
        return circle;
    }
    if (shape.type == "segment") {
        auto edge = std::make_unique<b2EdgeShape>();
        edge->SetTwoSided(pointOf(shape, "a"), pointOf(shape, "b"));
        return edge;
    }
    if (shape.type == "aabb" || shape.type == "obb") {
        const engines::Placement place = engines::placementOf(shape);
        const b2Vec2 half = toBox2d(place.halfExtents);
        auto box = std::make_unique<b2PolygonShape>();
        box->SetAsBox(half.x, half.y, toBox2d(place.position),
                      static_cast<float>(2 * std::atan2(place.rotation.z, place.rotation.w)));
        return box;
    }
    if (shape.type == "triangle") {
        return polygonOf({vec<Vector>(shape, "a"), vec<Vector>(shape, "b"), vec<Vector>(shape, "c")});
    }
    return shape.type == "hull" && number(shape, "radius") == 0 ? polygonOf(points<Vector>(shape)) : nullptr;
}

b2Transform identity() {
    return {b2Vec2(0, 0), b2Rot(0)};
}

Answer cast(const Input& ray, const b2Shape& shape) {
    const b2Vec2 origin = pointOf(ray, "origin");
    const b2Vec2 direction = pointOf(ray, "direction");
    // Box2D's ray has an end, which is put beyond the shape.
    b2AABB bounds;
    shape.ComputeAABB(&bounds, identity(), 0);
    const float reach =
        2 * (b2Distance(origin, bounds.GetCenter()) + bounds.GetExtents().Length()) / direction.Length();
    b2RayCastOutput output;
    Answer answer;
    answer.intersects = shape.RayCast(&output, {origin, origin + reach * direction, 1}, identity(), 0);
    if (*answer.intersects) {
        answer.t = output.fraction * reach;
    }
    return answer;
}

/// Box2D's functions take an edge before a polygon, and a polygon before a circle.
int orderOf(const b2Shape& shape) {
    return shape.GetType() == b2Shape::e_edge ? 0 : (shape.GetType() == b2Shape::e_polygon ? 1 : 2);
}

b2Manifold manifoldOf(const b2Shape& a, const b2Shape& b) {
    b2Manifold manifold{};
    const auto collide = [&]<class A, class B>(void (*function)(b2Manifold*, const A*, const b2Transform&,
                                                                const B*, const b2Transform&)) {
        function(&manifold, static_cast<const A*>(&a), identity(), static_cast<const B*>(&b), identity());
    };
    const bool withCircle = b.GetType() == b2Shape::e_circle;
    if (a.GetType() == b2Shape::e_edge) {
        withCircle ? collide(b2CollideEdgeAndCircle) : collide(b2CollideEdgeAndPolygon);
    } else if (a.GetType() == b2Shape::e_polygon) {
        withCircle ? collide(b2CollidePolygonAndCircle) : collide(b2CollidePolygons);
    } else {
        collide(b2CollideCircles);
    }
    return manifold;
}

std::vector<Contact> contactsOf(const b2Shape& a, const b2Shape& b) {
    const bool swapped = orderOf(b) < orderOf(a);
    const b2Shape& first = swapped ? b : a;
    const b2Shape& second = swapped ? a : b;
    const b2Manifold manifold = manifoldOf(first, second);
    b2WorldManifold world;
    world.Initialize(&manifold, identity(), first.m_radius, identity(), second.m_radius);
    std::vector<Contact> contacts;
    contacts.reserve(b2_maxManifoldPoints);
    for (int i = 0; i < manifold.pointCount; ++i) {
        contacts.push_back({toGraze(swapped ? -world.normal : world.normal), -world.separations[i],
                            toGraze(world.points[i])});
    }
    return contacts;
}

Answer meet(const b2Shape& a, const b2Shape& b) {
    b2DistanceInput input{{}, {}, identity(), identity(), true};
    input.proxyA.Set(&a, 0);
    input.proxyB.Set(&b, 0);
    b2SimplexCache cache{};
    b2DistanceOutput output;
    b2Distance(&output, &cache, &input);
    Answer answer;
    answer.distance = output.distance;
    if (output.distance > 0) {
        answer.pointA = toGraze(output.pointA);
        answer.pointB = toGraze(output.pointB);
    }
    if (a.GetType() != b2Shape::e_edge && b.GetType() != b2Shape::e_edge) {
        answer.contacts = contactsOf(a, b);
    } else if (a.GetType() != b.GetType()) { // Two edges never collide.
        const std::vector<Contact> contacts = contactsOf(a, b);
        answer.intersects = !contacts.empty();
        // Against jitter, an edge's own normal wins unless a polygon's is 2% better, which no margin can say.
        if (a.GetType() == b2Shape::e_circle || b.GetType() == b2Shape::e_circle) {
            answer.contacts = contacts;
        }
    }
    return answer;
}

} // namespace

int main() {
    return serveAll([](const Input& a, const Input& b) {
        if (a.dimension != 2 || a.isPosed() || b.isPosed()) {
            return Answer();
        }
        const auto shapeA = shapeOf(a);
        const auto shapeB = shapeOf(b);
        if (a.type == "ray" && shapeB) {
            return cast(a, *shapeB);
        }
        if (b.type == "ray" && shapeA) {
            return cast(b, *shapeA);
        }
        return shapeA && shapeB ? meet(*shapeA, *shapeB) : Answer();
    });
}

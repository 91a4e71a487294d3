// Confirms the faults that docs/engines.md lists for Box2D, by calling Box2D alone.
// With the argument "hull" it makes the polygon that aborts a library which was built with assertions.
#include "confirmations.hpp"

#include <box2d/box2d.h>

#include <string_view>
#include <vector>

namespace {

constexpr double tolerance = 1e-3;

b2PolygonShape polygonOf(const std::vector<b2Vec2>& points) {
    b2PolygonShape polygon;
    polygon.Set(points.data(), static_cast<int32>(points.size()));
    return polygon;
}

template <class A, class B>
b2Manifold manifoldOf(void (*collide)(b2Manifold*, const A*, const b2Transform&, const B*,
                                      const b2Transform&),
                      const A& a, const B& b) {
    const b2Transform identity({0, 0}, b2Rot(0));
    b2Manifold manifold{};
    collide(&manifold, &a, identity, &b, identity);
    return manifold;
}

b2Vec2 normalOf(const b2Manifold& manifold, const b2Shape& a, const b2Shape& b) {
    const b2Transform identity({0, 0}, b2Rot(0));
    b2WorldManifold world{};
    world.Initialize(&manifold, identity, a.m_radius, identity, b.m_radius);
    return world.normal;
}

} // namespace

int main(int count, char** arguments) {
    if (count > 1 && std::string_view(arguments[1]) == "hull") {
        const b2PolygonShape polygon =
            polygonOf({{2.7854695F, 1.6782042F}, {4.2854695F, 2.678204F}, {1.2854694F, 0.6782041F}, {0, 0}});
        std::printf("4 points gave %d corners\n", polygon.m_count);
        return polygon.m_count > 4 ? 0 : 1;
    }
    engines::Confirmations check;

    const b2PolygonShape bar = polygonOf({{-1, -1}, {1, -1}, {1, -0.7F}, {-1, -0.7F}});
    const b2PolygonShape spike = polygonOf({{0, 1}, {0.003F, -5}, {1, 0}});
    const b2PolygonShape bent = polygonOf({{0, 0}, {0, 1}, {0.003F, -5}, {1, 0}});
    check.agrees("contacts of a bar through a spike", manifoldOf(b2CollidePolygons, bar, spike).pointCount, 2,
                 0);
    check.differs("contacts once the spike has a nearly flat corner",
                  manifoldOf(b2CollidePolygons, bar, bent).pointCount, 2, 0);

    b2CircleShape circle;
    circle.m_radius = 1;
    const b2PolygonShape close = polygonOf({{0, 1e-3F}, {0, 1}, {-5, 1}});
    const b2PolygonShape closer = polygonOf({{0, 1e-7F}, {0, 1}, {-5, 1}});
    check.agrees("length of the normal, a circle 1e-3 from a corner",
                 normalOf(manifoldOf(b2CollidePolygonAndCircle, close, circle), close, circle).Length(), 1,
                 tolerance);
    check.differs("length of the normal, a circle 1e-7 from a corner",
                  normalOf(manifoldOf(b2CollidePolygonAndCircle, closer, circle), closer, circle).Length(), 1,
                  tolerance);

    b2EdgeShape edge;
    edge.SetTwoSided({1, 0}, {0, 0});
    check.differs("share of the normal that runs into the edge, a circle on its end",
                  b2Max(normalOf(manifoldOf(b2CollideEdgeAndCircle, edge, circle), edge, circle).x, 0.0F), 0,
                  tolerance);

    const b2PolygonShape collinear = polygonOf({{1.75F, -0.95F}, {-0.1F, 0.5F}, {-3.8F, 3.4F}, {0, 0}});
    check.differs("whether an edge meets a polygon that has three corners in line",
                  manifoldOf(b2CollideEdgeAndPolygon, edge, collinear).pointCount > 0 ? 1 : 0, 1, 0);

    const b2PolygonShape cut = polygonOf({{0, 0}, {0.99999994F, -3}, {2.0000002F, -6.000001F}, {-1, 0}});
    float top = -b2_maxFloat;
    for (int i = 0; i < cut.m_count; ++i) {
        top = b2Max(top, b2Dot(cut.m_vertices[i], {1, 1}));
    }
    check.differs("greatest x + y of a polygon that was given the origin", top, 0, tolerance);
    return check.exitStatus();
}

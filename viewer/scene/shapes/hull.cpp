#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {

ShapeType describe(const Hull<double>& /*tag*/) {
    using Type = Hull<double>;
    using enum Meaning;
    const auto outline = [](const Type& hull) -> HullSolid { return hull; };
    const auto random = [](RandomParts& parts, const Vec& through) -> Type {
        const Sphere<double> ball =
            parts.random().chance(0.25) ? parts.sphereThrough(through) : Sphere<double>{through, 0};
        const Segment<double> edge = parts.segmentThrough(ball.center);
        Type hull{{edge.a, edge.b}, ball.radius};
        for (int more = parts.random().whole(1, 6); more > 0; --more) {
            const Vec from = parts.random().among(hull.points);
            hull.points.push_back(from + parts.edge());
        }
        return hull;
    };
    const auto pasted = [](PastedParts& parts) -> Type {
        return {parts.vertices(), parts.has(Radius) ? parts.radius() : 0};
    };
    return shapeType<Type>(
        outline, random, pasted,
        {.names = {"hull", "hull", "polygon"},
         .dimension = 3,
         .bounded = true,
         .fields = {{"radius", "Radius", FieldRole::Radius, fieldAt<&Type::radius>, 0, true}},
         .sample = Type{{{-0.75, -0.5, 0.5},
                         {0.5, -0.5, 0.5},
                         {0.75, 0, -0.25},
                         {0.25, 0.75, 0},
                         {-0.5, 0.5, 0.25},
                         {-0.25, -0.5, -0.5}}},
         .words = " hull convex polyhedron polytope ",
         .forms = {{{Vertex, Radius, Place}, Form::Use::IfHinted, true},
                   {{Vertex, Radius}, Form::Use::IfHinted, true},
                   {{Vertex, Place}, Form::Use::IfHinted, true},
                   {{Vertex}, Form::Use::IfHinted, true}},
         .points = [](Geometry& geometry) -> std::vector<Vec>& {
             return std::get<Type>(geometry.shape).points;
         }});
}

} // namespace graze::viewer

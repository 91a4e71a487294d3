#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {
namespace {

Span rayOutline(const Ray<double>& ray) {
    return {ray.origin, ray.direction, 0, infinity};
}

Ray<double> randomRay(RandomParts& parts, const Vec& through) {
    const Vec direction = parts.edge();
    const double t = parts.parameter();
    const bool pointsAway = parts.random().chance(0.15);
    return {through + direction * (pointsAway ? t : -t), direction};
}

Ray<double> pastedRay(PastedParts& parts) {
    const auto [origin, direction] = parts.originAndDirection();
    return {origin, direction};
}

} // namespace

ShapeType describe(const Ray<double>& /*tag*/) {
    using Type = Ray<double>;
    using enum Meaning;
    return shapeType<Type, rayOutline, randomRay, pastedRay>(
        {.key = "ray",
         .name = "ray",
         .name2D = "ray",
         .dimension = 1,
         .bounded = false,
         .fields = {{"origin", "Origin", FieldRole::Position, fieldAt<&Type::origin>},
                    {"direction", "Direction", FieldRole::Direction, fieldAt<&Type::direction>}},
         .sample = Type{Vec(0), {1, 0, 0}},
         .words = " ray rays ",
         .forms = {{{Place, Direction}}, {{End, End}, Form::Use::IfAsked}}});
}

} // namespace graze::viewer

#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {

ShapeType describe(const Ray<double>& /*tag*/) {
    using Type = Ray<double>;
    using enum Meaning;
    const auto outline = [](const Type& ray) -> Span { return {ray.origin, ray.direction, 0, infinity}; };
    const auto random = [](RandomParts& parts, const Vec& through) -> Type {
        const Vec direction = parts.edge();
        const double t = parts.parameter();
        const bool pointsAway = parts.random().chance(0.15);
        return {through + direction * (pointsAway ? t : -t), direction};
    };
    const auto pasted = [](PastedParts& parts) -> Type {
        const auto [origin, direction] = parts.originAndDirection();
        return {origin, direction};
    };
    return shapeType<Type>(
        outline, random, pasted,
        {.names = {"ray", "ray", "ray"},
         .dimension = 1,
         .bounded = false,
         .fields = {{"origin", "Origin", FieldRole::Position, fieldAt<&Type::origin>},
                    {"direction", "Direction", FieldRole::Direction, fieldAt<&Type::direction>}},
         .sample = Type{Vec(0), {1, 0, 0}},
         .words = " ray rays ",
         .forms = {{{Place, Direction}}, {{End, End}, Form::Use::IfAsked}}});
}

} // namespace graze::viewer

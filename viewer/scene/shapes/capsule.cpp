#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {

ShapeType describe(const Capsule<double>& /*tag*/) {
    using Type = Capsule<double>;
    using enum Meaning;
    const auto outline = [](const Type& capsule) {
        return roundBetween(capsule.a, capsule.b, capsule.radius);
    };
    const auto random = [](RandomParts& parts, const Vec& through) -> Type {
        const Sphere<double> ball = parts.sphereThrough(through);
        const Segment<double> core = parts.segmentThrough(ball.center);
        return {core.a, core.b, ball.radius};
    };
    const auto pasted = [](PastedParts& parts) -> Type {
        const Segment<double> core = parts.axis(parts.radius());
        return {core.a, core.b, parts.radius()};
    };
    return shapeType<Type>(outline, random, pasted,
                           {.names = {"capsule", "capsule", "capsule"},
                            .dimension = 3,
                            .bounded = true,
                            .fields = {{"a", "End a", FieldRole::Position, fieldAt<&Type::a>},
                                       {"b", "End b", FieldRole::Position, fieldAt<&Type::b>},
                                       {"radius", "Radius", FieldRole::Radius, fieldAt<&Type::radius>}},
                            .sample = Type{{-0.75, 0, 0}, {0.75, 0, 0}, 0.375},
                            .words = " capsule ",
                            .forms = {{{Place, Direction, Height, Radius}},
                                      {{Place, Rotation, Height, Radius}},
                                      {{Vertex, Vertex, Radius}},
                                      {{Vertex, Vertex, Radius, Place, Rotation}, Form::Use::IfNamed},
                                      {{Transform, Height, Radius}},
                                      {{Place, Height, Radius}},
                                      {{Height, Radius}, Form::Use::AtOrigin}}});
}

} // namespace graze::viewer

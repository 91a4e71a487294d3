#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {

ShapeType describe(const Sphere<double>& /*tag*/) {
    using Type = Sphere<double>;
    using enum Meaning;
    const auto outline = [](const Type& sphere) -> RoundSolid {
        return {{.center = sphere.center, .radius = sphere.radius}};
    };
    const auto random = [](RandomParts& parts, const Vec& through) -> Type {
        return parts.sphereThrough(through);
    };
    const auto pasted = [](PastedParts& parts) -> Type { return {parts.place(), parts.radius()}; };
    return shapeType<Type>(
        outline, random, pasted,
        {.names = {"sphere", "sphere", "circle"},
         .dimension = 3,
         .bounded = true,
         .fields = {{"center", "Center", FieldRole::Position, fieldAt<&Type::center>},
                    {"radius", "Radius", FieldRole::Radius, fieldAt<&Type::radius>}},
         .sample = Type{Vec(0), 0.5},
         .words = " sphere circle ball spheres ",
         .forms = {{{Place, Radius}}, {{Transform, Radius}}, {{Radius}, Form::Use::AtOrigin}}});
}

} // namespace graze::viewer

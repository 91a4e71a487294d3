#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {
namespace {

RoundSolid sphereOutline(const Sphere<double>& sphere) {
    return {{.center = sphere.center, .radius = sphere.radius}};
}

Sphere<double> randomSphere(RandomParts& parts, const Vec& through) {
    return parts.sphereThrough(through);
}

Sphere<double> pastedSphere(PastedParts& parts) {
    return {parts.place(), parts.radius()};
}

} // namespace

ShapeType describe(const Sphere<double>& /*tag*/) {
    using Type = Sphere<double>;
    using enum Meaning;
    return shapeType<Type, sphereOutline, randomSphere, pastedSphere>(
        {.key = "sphere",
         .name = "sphere",
         .name2D = "circle",
         .dimension = 3,
         .bounded = true,
         .fields = {{"center", "Center", FieldRole::Position, fieldAt<&Type::center>},
                    {"radius", "Radius", FieldRole::Radius, fieldAt<&Type::radius>}},
         .sample = Type{Vec(0), 0.5},
         .words = " sphere circle ball spheres ",
         .forms = {{{Place, Radius}}, {{Transform, Radius}}}});
}

} // namespace graze::viewer

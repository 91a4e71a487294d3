#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {
namespace {

Plane<double> planeOutline(const Plane<double>& plane) {
    return plane;
}

Plane<double> randomPlane(RandomParts& parts, const Vec& through) {
    const Vec normal = parts.properEdge();
    return {normal, -glm::dot(normal, through)};
}

Plane<double> pastedPlane(PastedParts& parts) {
    return parts.equation();
}

} // namespace

ShapeType describe(const Plane<double>& /*tag*/) {
    using Type = Plane<double>;
    using enum Meaning;
    return shapeType<Type, planeOutline, randomPlane, pastedPlane>(
        {.key = "plane",
         .name = "plane",
         .name2D = "line (equation)",
         .dimension = 2,
         .bounded = false,
         .fields = {{"normal", "Normal", FieldRole::Normal, fieldAt<&Type::normal>},
                    {"w", "w, in n·p + w = 0", FieldRole::Offset, fieldAt<&Type::w>}},
         .sample = Type{{0, 1, 0}, 0},
         .words = " plane planes ",
         .forms = {{{Normal, Offset}}, {{Vertex, Vertex, Vertex}, Form::Use::IfAsked}, {{Place, Normal}}},
         .stems = {"line", "plane"}});
}

} // namespace graze::viewer

#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {

ShapeType describe(const Plane<double>& /*tag*/) {
    using Type = Plane<double>;
    using enum Meaning;
    const auto outline = [](const Type& plane) -> Type { return plane; };
    const auto random = [](RandomParts& parts, const Vec& through) -> Type {
        const Vec normal = parts.properEdge();
        return {normal, -glm::dot(normal, through)};
    };
    const auto pasted = [](PastedParts& parts) -> Type { return parts.equation(); };
    return shapeType<Type>(
        outline, random, pasted,
        {.names = {"plane", "plane", "line (equation)"},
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

#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {

ShapeType describe(const Halfspace<double>& /*tag*/) {
    using Type = Halfspace<double>;
    using enum Meaning;
    const auto outline = [](const Type& solid) -> HalfspaceSolid { return {{solid.normal, solid.w}}; };
    const auto random = [](RandomParts& parts, const Vec& through) -> Type {
        const Vec normal = parts.properEdge();
        return {normal, -glm::dot(normal, through)};
    };
    const auto pasted = [](PastedParts& parts) -> Type {
        const auto [normal, w] = parts.equation();
        return {normal, w};
    };
    return shapeType<Type>(
        outline, random, pasted,
        {.names = {"halfspace", "half-space", "half-plane"},
         .dimension = 3,
         .bounded = false,
         .fields = {{"normal", "Outward normal", FieldRole::Normal, fieldAt<&Type::normal>},
                    {"w", "w, in n·p + w ≤ 0", FieldRole::Offset, fieldAt<&Type::w>}},
         .sample = Type{{0, 1, 0}, 0},
         .words = " halfspace halfplane ",
         .forms = {{{Normal, Offset}, Form::Use::IfHinted}, {{Place, Normal}, Form::Use::IfHinted}}});
}

} // namespace graze::viewer

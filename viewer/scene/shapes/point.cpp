#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {

ShapeType describe(const Point<double>& /*tag*/) {
    using Type = Point<double>;
    using enum Meaning;
    const auto outline = [](const Type& point) -> Type { return point; };
    const auto random = [](RandomParts& /*parts*/, const Vec& through) -> Type { return {through}; };
    const auto pasted = [](PastedParts& parts) -> Type { return {parts.place()}; };
    return shapeType<Type>(
        outline, random, pasted,
        {.names = {"point", "point", "point"},
         .dimension = 0,
         .bounded = true,
         .fields = {{"position", "Position", FieldRole::Position, fieldAt<&Type::position>}},
         .sample = Type{Vec(0)},
         .words = " point ",
         .forms = {{{Place}}}});
}

} // namespace graze::viewer

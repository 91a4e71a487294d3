#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {

ShapeType describe(const Line<double>& /*tag*/) {
    using Type = Line<double>;
    using enum Meaning;
    const auto outline = [](const Type& line) -> Span {
        return {line.origin, line.direction, -infinity, infinity};
    };
    const auto random = [](RandomParts& parts, const Vec& through) -> Type {
        const Vec direction = parts.edge();
        const double t = parts.parameter();
        return {through + direction * (t * parts.random().oneOf({-1, 1})), direction};
    };
    const auto pasted = [](PastedParts& parts) -> Type { return parts.originAndDirection(); };
    return shapeType<Type>(
        outline, random, pasted,
        {.names = {"line", "line", "line"},
         .dimension = 1,
         .bounded = false,
         .fields = {{"origin", "Origin", FieldRole::Position, fieldAt<&Type::origin>},
                    {"direction", "Direction", FieldRole::Direction, fieldAt<&Type::direction>}},
         .sample = Type{Vec(0), {1, 0, 0}},
         .words = " line ",
         .forms = {{{Place, Direction}, Form::Use::Seldom}, {{End, End}, Form::Use::IfAsked}}});
}

} // namespace graze::viewer

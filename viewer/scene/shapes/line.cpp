#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {
namespace {

Span lineOutline(const Line<double>& line) {
    return {line.origin, line.direction, -infinity, infinity};
}

Line<double> randomLine(RandomParts& parts, const Vec& through) {
    const Vec direction = parts.edge();
    const double t = parts.parameter();
    return {through + direction * (t * parts.random().oneOf({-1, 1})), direction};
}

Line<double> pastedLine(PastedParts& parts) {
    return parts.originAndDirection();
}

} // namespace

ShapeType describe(const Line<double>& /*tag*/) {
    using Type = Line<double>;
    using enum Meaning;
    return shapeType<Type, lineOutline, randomLine, pastedLine>(
        {.key = "line",
         .name = "line",
         .name2D = "line",
         .dimension = 1,
         .bounded = false,
         .fields = {{"origin", "Origin", FieldRole::Position, fieldAt<&Type::origin>},
                    {"direction", "Direction", FieldRole::Direction, fieldAt<&Type::direction>}},
         .sample = Type{Vec(0), {1, 0, 0}},
         .words = " line ",
         .forms = {{{Place, Direction}, Form::Use::Seldom}, {{End, End}, Form::Use::IfAsked}}});
}

} // namespace graze::viewer

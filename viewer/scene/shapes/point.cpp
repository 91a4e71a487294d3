#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {
namespace {

Point<double> pointOutline(const Point<double>& point) {
    return point;
}

Point<double> randomPoint(RandomParts& /*parts*/, const Vec& through) {
    return {through};
}

Point<double> pastedPoint(PastedParts& parts) {
    return {parts.place()};
}

} // namespace

ShapeType describe(const Point<double>& /*tag*/) {
    using Type = Point<double>;
    using enum Meaning;
    return shapeType<Type, pointOutline, randomPoint, pastedPoint>(
        {.key = "point",
         .name = "point",
         .name2D = "point",
         .dimension = 0,
         .bounded = true,
         .fields = {{"position", "Position", FieldRole::Position, fieldAt<&Type::position>}},
         .sample = Type{Vec(0)},
         .words = " point ",
         .forms = {{{Place}}}});
}

} // namespace graze::viewer

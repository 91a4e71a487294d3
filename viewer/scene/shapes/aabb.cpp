#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {
namespace {

BoxSolid aabbOutline(const Aabb<double>& aabb) {
    return {{.center = aabb.min / 2.0 + aabb.max / 2.0, .halfExtents = aabb.max / 2.0 - aabb.min / 2.0},
            Bounds{aabb.min, aabb.max}};
}

Aabb<double> randomAabb(RandomParts& parts, const Vec& through) {
    const Vec lengths = parts.size();
    const Vec low = through - lengths * parts.weights();
    return {low, low + lengths};
}

Geometry pastedAabb(PastedParts& parts) {
    if (const auto corners = parts.corners(true)) {
        return Aabb<double>{corners->min, corners->max};
    }
    return typeOf(ShapeKind::Obb).fromPasted(parts);
}

} // namespace

ShapeType describe(const Aabb<double>& /*tag*/) {
    using Type = Aabb<double>;
    using enum Meaning;
    return shapeType<Type, aabbOutline, randomAabb, pastedAabb>(
        {.key = "aabb",
         .name = "box",
         .name2D = "rectangle",
         .dimension = 3,
         .bounded = true,
         .fields = {{"min", "Min", FieldRole::Position, fieldAt<&Type::min>},
                    {"max", "Max", FieldRole::Position, fieldAt<&Type::max>}},
         .sample = Type{Vec(-0.5), Vec(0.5)},
         .words = " aabb box bbox bounds rect ",
         .forms = {{{Min, Max}}, {{Place, Size}, Form::Use::IfNamed}}});
}

} // namespace graze::viewer

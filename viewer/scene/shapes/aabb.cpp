#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {

ShapeType describe(const Aabb<double>& /*tag*/) {
    using Type = Aabb<double>;
    using enum Meaning;
    const auto outline = [](const Type& aabb) -> BoxSolid {
        return {{.center = aabb.min / 2.0 + aabb.max / 2.0, .halfExtents = aabb.max / 2.0 - aabb.min / 2.0},
                Bounds{aabb.min, aabb.max}};
    };
    const auto random = [](RandomParts& parts, const Vec& through) -> Type {
        const Vec lengths = parts.size();
        const Vec low = through - lengths * parts.weights();
        return {low, low + lengths};
    };
    const auto pasted = [](PastedParts& parts) -> Geometry {
        if (const auto corners = parts.corners(true)) {
            return Aabb<double>{corners->min, corners->max};
        }
        return typeOf(ShapeKind::Obb).fromPasted(parts);
    };
    return shapeType<Type>(
        outline, random, pasted,
        {.names = {"aabb", "box", "rectangle"},
         .dimension = 3,
         .bounded = true,
         .fields = {{"min", "Min", FieldRole::Position, fieldAt<&Type::min>},
                    {"max", "Max", FieldRole::Position, fieldAt<&Type::max>}},
         .sample = Type{Vec(-0.5), Vec(0.5)},
         .words = " aabb box bbox bounds rect ",
         .forms = {{{Min, Max}}, {{Place, Size}, Form::Use::IfNamed}, {{Size}, Form::Use::AtOrigin}}});
}

} // namespace graze::viewer

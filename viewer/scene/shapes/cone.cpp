#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {

ShapeType describe(const Cone<double>& /*tag*/) {
    using Type = Cone<double>;
    using enum Meaning;
    const auto outline = [](const Type& cone) {
        static constexpr auto profile =
            std::to_array<Ring>({{-1, 0, -1, 2}, {1, 1, -1, 2}, {1, 1, 1, 0}, {1, 0, 1, 0}});
        return revolvedBetween(cone.apex, cone.base, cone.radius, profile);
    };
    const auto random = [](RandomParts& parts, const Vec& through) -> Type {
        const auto [axis, center, radius] = parts.discThrough(through);
        const double share = parts.weight(); // Of the way from the apex, at which the disc is the cone's cut.
        const Vec apex = share == 0 ? through : center - axis * share;
        return {apex, apex + axis, share == 0 ? radius : radius / share};
    };
    const auto pasted = [](PastedParts& parts) -> Type {
        const Segment<double> axis = parts.axis(0);
        const bool fromBase = parts.has(Height) || parts.mentions({"apex", "tip", "top"});
        return {fromBase ? axis.b : axis.a, fromBase ? axis.a : axis.b, parts.radius()};
    };
    return shapeType<Type>(
        outline, random, pasted,
        {.names = {"cone", "cone", "cone"},
         .dimension = 3,
         .bounded = true,
         .fields = {{"apex", "Apex", FieldRole::Position, fieldAt<&Type::apex>},
                    {"base", "Center of the base", FieldRole::Position, fieldAt<&Type::base>},
                    {"radius", "Radius", FieldRole::Radius, fieldAt<&Type::radius>}},
         .sample = Type{{0, 0.75, 0}, {0, -0.5, 0}, 0.5},
         .words = " cone ",
         .forms = axisForms()});
}

} // namespace graze::viewer

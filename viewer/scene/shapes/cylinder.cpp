#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {

ShapeType describe(const Cylinder<double>& /*tag*/) {
    using Type = Cylinder<double>;
    using enum Meaning;
    const auto outline = [](const Type& cylinder) {
        static constexpr auto profile = std::to_array<Ring>(
            {{-1, 0, -1, 0}, {-1, 1, -1, 0}, {-1, 1, 0, 1}, {1, 1, 0, 1}, {1, 1, 1, 0}, {1, 0, 1, 0}});
        return revolvedBetween(cylinder.a, cylinder.b, cylinder.radius, profile);
    };
    const auto random = [](RandomParts& parts, const Vec& through) -> Type {
        const auto [axis, center, radius] = parts.discThrough(through);
        const Vec start = center - axis * parts.weight();
        return {start, start + axis, radius};
    };
    const auto pasted = [](PastedParts& parts) -> Type {
        const Segment<double> axis = parts.axis(0);
        return {axis.a, axis.b, parts.radius()};
    };
    return shapeType<Type>(outline, random, pasted,
                           {.names = {"cylinder", "cylinder", "cylinder"},
                            .dimension = 3,
                            .bounded = true,
                            .fields = {{"a", "End a", FieldRole::Position, fieldAt<&Type::a>},
                                       {"b", "End b", FieldRole::Position, fieldAt<&Type::b>},
                                       {"radius", "Radius", FieldRole::Radius, fieldAt<&Type::radius>}},
                            .sample = Type{{0, -0.5, 0}, {0, 0.5, 0}, 0.5},
                            .words = " cylinder cyl ",
                            .forms = axisForms()});
}

} // namespace graze::viewer

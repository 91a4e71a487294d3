#include "scene/shapes/shape_type.hpp"

#include <algorithm>

namespace graze::viewer {

ShapeType describe(const Triangle<double>& /*tag*/) {
    using Type = Triangle<double>;
    using enum Meaning;
    const auto outline = [](const Type& triangle) -> Type { return triangle; };
    const auto random = [](RandomParts& parts, const Vec& through) -> Type {
        const Vec first = parts.edge();
        const Vec second = parts.edge();
        const double u = parts.weight();
        const double v = (1 - u) * parts.weight();
        const Vec start = through - first * u - second * v;
        std::array corners{start, start + first, start + second};
        std::ranges::rotate(corners, corners.begin() + parts.random().whole(0, 2));
        return {corners[0], corners[1], corners[2]};
    };
    const auto pasted = [](PastedParts& parts) -> Type {
        const std::vector<Vec> corners = parts.vertices();
        return {corners[0], corners[1], corners[2]};
    };
    return shapeType<Type>(outline, random, pasted,
                           {.names = {"triangle", "triangle", "triangle"},
                            .dimension = 2,
                            .bounded = true,
                            .fields = {{"a", "Vertex a", FieldRole::Position, fieldAt<&Type::a>},
                                       {"b", "Vertex b", FieldRole::Position, fieldAt<&Type::b>},
                                       {"c", "Vertex c", FieldRole::Position, fieldAt<&Type::c>}},
                            .sample = Type{{-1, -0.5, 0}, {1, -0.5, 0}, {0, 1, 0}},
                            .words = " triangle tri triangles tris ",
                            .forms = {{{Vertex, Vertex, Vertex}},
                                      {{Vertex, Vertex, Vertex, Place, Rotation}, Form::Use::IfNamed}}});
}

} // namespace graze::viewer

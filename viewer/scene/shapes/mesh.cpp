#include "scene/shapes/shape_type.hpp"

namespace graze::viewer {

BoxSolid MeshSurface::boxOf(std::size_t node) const {
    BoxSolid box{{offset}};
    if (const auto& nodes = dataOf(mesh).nodes; node < nodes.size()) {
        const auto& [low, high] = nodes[node].box;
        const Vec least = Vec(low[0], low[1], low[2]) / 2.0;
        const Vec most = Vec(high[0], high[1], high[2]) / 2.0;
        box.center += linear * (most + least);
        for (int i = 0; i < 3; ++i) {
            box.axes[i] = unit(linear[i]);
            box.halfExtents[i] = (most[i] - least[i]) * lengthOf(linear[i]);
        }
    }
    return box;
}

ShapeType describe(const Mesh<double>& /*tag*/) {
    using Type = Mesh<double>;
    const auto outline = [](const Type& mesh) { return MeshSurface{mesh}; };
    // Two triangles with a seam, or a tetrahedron.
    const auto random = [](RandomParts& parts, const Vec& through) -> Type {
        const Segment<double> seam = parts.segmentThrough(through);
        const std::vector<Vec> points{seam.a, seam.b, seam.a + parts.edge(), seam.b - parts.edge()};
        if (parts.random().chance(0.5)) {
            return {points, {{0, 1, 2}, {1, 0, 3}}};
        }
        return {points, {{0, 1, 2}, {1, 0, 3}, {2, 1, 3}, {0, 2, 3}}, parts.random().chance(0.5)};
    };
    const auto pasted = [](PastedParts& /*parts*/) { return Type(); }; // No form leads here.
    const Type octahedron(
        {{0.75, 0, 0}, {-0.75, 0, 0}, {0, 0.75, 0}, {0, -0.75, 0}, {0, 0, 0.75}, {0, 0, -0.75}},
        {{0, 2, 4}, {2, 1, 4}, {1, 3, 4}, {3, 0, 4}, {2, 0, 5}, {1, 2, 5}, {3, 1, 5}, {0, 3, 5}});
    return shapeType<Type>(outline, random, pasted,
                           {.names = {"mesh", "mesh", "mesh"},
                            .dimension = -1,
                            .bounded = true,
                            .sample = octahedron,
                            .words = " ",
                            .inToolRow = false});
}

} // namespace graze::viewer
